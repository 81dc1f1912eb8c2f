// All that the commands know of rain.

import { total } from "../core/grid.ts";
import type { Problem } from "../core/problem.ts";
import { stepsText } from "../core/scene.ts";
import { flagsOf } from "../input/options.ts";
import { solve } from "./fast/solve.ts";
import { format, parse } from "./input.ts";
import { OPTIONS } from "./options.ts";
import type { Puzzle } from "./rules.ts";
import { scenes } from "./scenes.ts";
import { say } from "./words.ts";

export const problem: Problem<Puzzle, Puzzle> = {
  name: "rain",
  help: () => ({ summary: say().summary, generate: flagsOf(OPTIONS) }),
  parse,
  format,
  answer: (puzzle, own = solve) => [`${own(puzzle)}`],
  scenes,
  steps: (puzzle) => stepsText(scenes(puzzle), total, ["clouds"]),
  judge: { seconds: 1, pythonSeconds: 1 },
  generate: async (options) =>
    (await import("./generate.ts")).generate(options),
  checkData: async () => (await import("./check/mod.ts")).CHECK_DATA,
};
