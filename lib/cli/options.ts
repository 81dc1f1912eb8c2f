// What the commands share in how they take their arguments.

import { type Command, Option } from "commander";
import { clip } from "../input/error.ts";
import type { Flag, Problem } from "../core/problem.ts";
import { PROBLEMS } from "../problems/list.ts";
import { UsageError } from "./io.ts";
import { say } from "./words.ts";

/** Gives a command one subcommand for each problem, for `define` to finish. */
export function forEachProblem(
  parent: Command,
  define: (command: Command, problem: Problem<unknown>) => void,
): void {
  for (const problem of PROBLEMS) {
    define(
      parent.command(problem.name).description(problem.help().summary),
      problem,
    );
  }
}

export function addFlags(command: Command, flags: Flag[]): Command {
  for (const { flag, help } of flags) {
    const option = new Option(flag, help);
    if (flag.endsWith("<n>")) {
      option.argParser((text) => {
        if (/^\d+$/.test(text)) return Number(text);
        throw new UsageError(say().notWhole(option.long!, clip(text)));
      });
    }
    command.addOption(option);
  }
  return command;
}
