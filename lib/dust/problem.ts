// All that the commands know of dust.

import type { Problem } from "../core/problem.ts";
import { stepsText } from "../core/scene.ts";
import { flagsOf } from "../input/options.ts";
import { solve } from "./fast/solve.ts";
import { format, parse } from "./input.ts";
import { OPTIONS } from "./options.ts";
import { type Puzzle, total } from "./rules.ts";
import { scenes } from "./scenes.ts";
import { say } from "./words.ts";

export const problem: Problem<Puzzle, Puzzle> = {
  name: "dust",
  help: () => ({ summary: say().summary, generate: flagsOf(OPTIONS) }),
  parse,
  format,
  answer: (puzzle, own = solve) => [`${own(puzzle)}`],
  scenes,
  steps: (puzzle) => stepsText(scenes(puzzle), total),
  // Baekjoon's usual allowance for Python is three times the limit, plus two seconds.
  judge: { seconds: 1, pythonSeconds: 5 },
  generate: async (options) =>
    (await import("./generate.ts")).generate(options),
  checkData: async () => (await import("./check/mod.ts")).CHECK_DATA,
};
