import type { Problem } from "../../core/problem.ts";
import { subject } from "./inputs.ts";
import { generate } from "../generate.ts";
import { parse } from "../input.ts";
import type { Puzzle } from "../rules.ts";
import { steps } from "./steps.ts";
import { say } from "../words.ts";

export const problem: Problem<Puzzle> = {
  ...subject,
  help: () => ({
    summary: say().summary,
    steps: [],
    generate: [
      { flag: "--size <n>", help: say().sizeHelp },
      { flag: "--moves <n>", help: say().movesHelp },
      { flag: "--water <n>", help: say().waterHelp },
    ],
  }),
  parse,
  steps,
  generate,
};
