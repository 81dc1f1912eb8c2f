// Does the search find mistakes that nobody has catalogued? Change one token of
// a right solution at a time, and search with no help from the catalogue.

import assert from "node:assert/strict";
import { join } from "node:path";
import { build, BuildError } from "../../lib/check/process/build.ts";
import { Examiner, failed, randomInputs } from "../../lib/check/search.ts";
import { Workspace } from "../../lib/check/process/workspace.ts";
import { PROBLEMS } from "../../lib/problems/list.ts";
import { edited } from "../support/solutions.ts";

/** About as many as a slow-starting interpreter gets through by default. */
const INPUTS = 60;

const SWAPS: Record<string, string> = {
  "<": "<=",
  "<=": "<",
  ">": ">=",
  ">=": ">",
  "==": "!=",
  "+": "-",
  "-": "+",
  "+=": "-=",
  "-=": "+=",
  "*": "+",
  "and": "or",
  "or": "and",
  "max": "min",
  "True": "False",
  "False": "True",
  "UP": "LEFT",
  "LEFT": "DOWN",
  "DOWN": "RIGHT",
  "RIGHT": "UP",
};

function* mutants(code: string) {
  for (
    const { 0: token, index } of code.matchAll(
      /""".*"""|(?<!")#.*|[<>=+-]=|\w+|\S/g,
    )
  ) {
    const swap = /^\d+$/.test(token) ? `${Number(token) + 1}` : SWAPS[token];
    if (!swap) continue;
    const mutant = code.slice(0, index) + swap +
      code.slice(index + token.length);
    const line = code.slice(0, index).split("\n").length;
    yield { mutant, change: mutant.split("\n")[line - 1].trim() };
  }
}

Deno.test(
  "random inputs alone catch the mutants of the Python solutions",
  async (t) => {
    for (const problem of PROBLEMS) {
      const { name } = problem;
      await t.step(name, async () => {
        const survivors: string[] = [];
        let count = 0;
        for (const { mutant, change } of mutants(edited(`${name}.py`))) {
          using workspace = new Workspace();
          const path = join(workspace.folder, "mutant.py");
          await Deno.writeTextFile(path, mutant);
          const built = await build(workspace, path).catch((error) =>
            assert.ok(error instanceof BuildError)
          );
          if (!built) continue;
          const examiner = new Examiner(problem, {
            run: (input, seconds) =>
              workspace.run(built, problem.format(input), seconds),
          });
          let caught = false;
          for (const input of randomInputs(problem, 1).take(INPUTS)) {
            if ((caught = failed(await examiner.small(input)))) break;
          }
          count++;
          if (!caught) survivors.push(change);
        }
        console.log(`${name}: caught ${count - survivors.length} of ${count}`);
        assert.ok(count > 50);
        assert.deepEqual(survivors, STILL_RIGHT[name]);
      });
    }
  },
);

/** The mutants that no input can catch, because they are right programs. */
const STILL_RIGHT: Record<string, string[]> = {
  rain: [],
  pinball: ["wall = [5] * (n + 3)"],
};
