// All that the commands know of pinball.

import type { Problem } from "../core/problem.ts";
import { mapWithProgress } from "../core/progress.ts";
import { flagsOf } from "../input/options.ts";
import { solve } from "./fast/solve.ts";
import { answerLines, format, parse } from "./input.ts";
import { OPTIONS } from "./options.ts";
import type { Board } from "./rules.ts";
import { steps } from "./steps.ts";
import { say } from "./words.ts";

export const problem: Problem<Board[], Board> = {
  name: "pinball",
  help: () => ({
    summary: say().summary,
    steps: [
      { flag: "--board <n>", help: say().boardHelp },
      { flag: "--start <row,col,heading>", help: say().startHelp },
    ],
    generate: flagsOf(OPTIONS),
  }),
  parse,
  isFallback: true, // With T and N optional, a board can open in any way.
  format,
  answer: (boards, own) =>
    answerLines(
      own ? boards.map((board) => own(board)) : mapWithProgress(boards, solve),
    ),
  steps,
  judge: { seconds: 3, pythonSeconds: 15, stackKb: 1024 },
  generate: async (options) =>
    (await import("./generate.ts")).generate(options),
  checkData: async () => (await import("./check/mod.ts")).CHECK_DATA,
};
