import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { examine } from "../../lib/check/examine.ts";
import { processProgram } from "../../lib/check/process/mod.ts";
import { toReport } from "../../lib/check/report.ts";
import type { Program } from "../../lib/check/run.ts";
import { Workspace } from "../../lib/check/process/workspace.ts";
import type { Problem } from "../../lib/core/problem.ts";
import { serpentine } from "../../lib/pinball/generate.ts";
import { PROBLEMS } from "../../lib/problems/list.ts";
import { keptPython } from "./kept_python.ts";
import { gridbook, ROOT, tempFolder } from "./mod.ts";

/** One of our solutions, with each `from` replaced by the `to` after it. */
export function edited(file: string, ...edits: string[]) {
  let code = Deno.readTextFileSync(join(ROOT, "data/solutions", file));
  for (let i = 0; i < edits.length; i += 2) {
    assert.ok(code.includes(edits[i]), `${file} has no ${edits[i]}`);
    code = code.replace(edits[i], () => edits[i + 1]);
  }
  return code;
}

/** What `check --json` makes of a file. */
export async function checked(
  problem: string,
  file: string,
  code: string | Uint8Array,
  ...options: string[]
) {
  await using folder = await tempFolder();
  await Deno.writeFile(
    join(folder.path, file),
    typeof code === "string" ? new TextEncoder().encode(code) : code,
  );
  const result = await gridbook([
    "check",
    problem,
    file,
    "--json",
    "--seed",
    "1",
    ...options,
  ], { cwd: folder.path });
  return { ...result, ...result.out && JSON.parse(result.out) };
}

/** How a test's program says that it would never end. */
export const ENDLESS = 99;

/**
 * A program on a simulated clock, so that no verdict rests on this machine's
 * speed. Each run takes 20 ms, and what `cost` adds.
 */
export function onClock<Input>(
  program: Program<Input>,
  cost: (input: Input) => number = () => 0,
): Program<Input> {
  let now = 0;
  return {
    ...program,
    clock: () => now,
    trace: program.trace && ((input, shape) => {
      now += 0.02 + cost(input);
      return program.trace!(input, shape, 120);
    }),
    async run(input, allowed) {
      const needed = 0.02 + cost(input);
      // The real time-out only keeps a broken test from hanging.
      const run = needed > allowed ? undefined : await program.run(input, 120);
      const ended = run && run.crash !== `exit ${ENDLESS}`;
      const seconds = ended ? needed : allowed;
      now += seconds;
      return ended
        ? { ...run, seconds, cpuSeconds: seconds }
        : { output: "", errors: "", seconds, stopped: "time" };
    },
  };
}

export async function reportOf<Input>(
  problem: Problem<Input>,
  program: Program<Input>,
  seconds?: number,
  seed = 1,
) {
  return toReport(
    await examine(problem, program, { seed, seconds }),
  );
}

const SERPENTINE = serpentine(100);

/**
 * What `check` makes of a file, on the simulated clock. `onePython` is for tests
 * of the diagnosis, where starting Python for each input is most of the work.
 */
export async function examined(
  name: string,
  file: string,
  code: string | Uint8Array,
  seconds?: number,
  { onePython = false } = {},
) {
  const problem = PROBLEMS.find((problem) => problem.name === name)!;
  await using folder = await tempFolder();
  const path = join(folder.path, file);
  writeFileSync(path, code);
  using workspace = new Workspace();
  const program = await processProgram(workspace, problem, { path });
  await using python = onePython && file.endsWith(".py")
    ? keptPython(path)
    : null;
  if (python) program.run = (input) => python.run(problem.format(input));
  const startUp = /\.(py|java)$/.test(file) ? 0.05 : 0;
  // As on a real clock, the search does not wait for Python on the largest serpentine.
  const isLong = (input: unknown) =>
    program.python && isDeepStrictEqual(input, [SERPENTINE]);
  return await reportOf(
    problem,
    onClock(program, (input) => isLong(input) ? 3 : startUp),
    seconds,
  );
}

/** Makes a game that is longer than any true one say so, in place of looping. */
export const capped = (code: string) =>
  code.replace(
    "while (true) {",
    `for (int steps = 0;; steps++) { if (steps > 5e4) exit(${ENDLESS});`,
  )
    .replace(
      /( +)while True:/,
      `$1for steps in range(99_999):\n$1    if steps > 5e4: raise SystemExit(${ENDLESS})`,
    );
