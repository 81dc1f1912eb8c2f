import type { Problem } from "../../core/problem.ts";
import { subject } from "./inputs.ts";
import { generate } from "../generate.ts";
import { parse } from "../input.ts";
import type { Board } from "../rules.ts";
import { steps } from "./steps.ts";
import { say } from "../words.ts";

export const problem: Problem<Board[]> = {
  ...subject,
  help: () => ({
    summary: say().summary,
    steps: [
      { flag: "--board <n>", help: say().boardHelp },
      { flag: "--start <row,col,heading>", help: say().startHelp },
    ],
    generate: [
      { flag: "--size <n>", help: say().sizeHelp },
      { flag: "--boards <n>", help: say().boardsHelp },
      { flag: "--blocks <n>", help: say().blocksHelp },
    ],
  }),
  parse,
  steps,
  generate,
};
