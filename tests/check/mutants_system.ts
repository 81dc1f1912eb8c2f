// Does `check` catch mistakes that nobody chose, and name the right function?
// Change one token of a right solution at a time.

import assert from "node:assert/strict";
import { BuildError } from "../../lib/check/process/build.ts";
import { capped, edited, examined } from "../support/solutions.ts";

/** All of them take minutes, so that is asked for by ALL_MUTANTS=1. */
const EVERY = Deno.env.get("ALL_MUTANTS") ? 1 : 4;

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
    const [change, was] = [mutant, code].map((text) =>
      text.split("\n")[line - 1].trim()
    );
    const def = code.slice(0, index).match(/^\S.*/gm)!.at(-1)!;
    yield { mutant, change, was, def };
  }
}

/** The function that a line belongs to: by the first of these that the line, or its `def`, matches. */
const OWNERS: Record<string, [RegExp, string[]][]> = {
  rain: [
    [/DIRECTIONS|def move/, ["move"]],
    [/def rainfall/, ["rainfall"]],
    [/def copy_water/, ["copyWater"]],
    [/def make_clouds/, ["makeClouds"]],
    [/def first_clouds/, ["firstClouds"]],
  ],
  pinball: [
    [/ = start_r, start_c|score \+?-?= |return \d/, ["score"]],
    [/r == start_r|c == start_c/, ["ending"]],
    [/tile >=? [67]|first, second|second if|def pair_wormholes/, ["wormhole"]],
    [/BOUNCE|bounce|^\[[A-Z]|^UP|elif tile|AHEAD|dr/, ["bounce"]],
    [/def read_board/, ["wall"]],
    [/best/, ["score"]],
    [/def solve/, ["starts"]],
  ],
};

Deno.test("the mutants of the Python solutions are caught, and no wrong function is named", async () => {
  const [survivors, misnamed]: string[][] = [[], []];
  const count = { all: 0, running: 0, named: 0 };
  await Promise.all(
    Object.entries(OWNERS).map(async ([name, owners]) => {
      for (
        const { mutant, change, was, def } of mutants(edited(`${name}.py`))
          .filter((_, i) => i % EVERY === 0)
      ) {
        const report = await examined(name, "mutant.py", capped(mutant), 0, {
          onePython: true,
        })
          .catch((error) => assert.ok(error instanceof BuildError));
        if (!report) continue;
        count.all++;
        const { verdict, suspects } = report;
        const [, right = []] = owners.find(([pattern]) =>
          pattern.test(was) || pattern.test(def)
        ) ?? [];
        if (verdict === "noFailure") survivors.push(change);
        if (suspects.some((suspect) => !right.includes(suspect))) {
          misnamed.push(`${change}: ${suspects}`);
        }
        if (verdict === "crash" || verdict === "noFailure") continue;
        count.running++;
        if (suspects.length > 0) count.named++;
      }
    }),
  );
  console.log(count);
  assert.deepEqual([
    survivors.filter((change) => change !== STILL_RIGHT),
    misnamed,
  ], [[], []]);
  assert.ok(count.running > 50 / EVERY && count.named >= 0.85 * count.running);
});

/** No input can catch this mutant, because it is a right program. */
const STILL_RIGHT = "wall = [5] * (n + 3)";
