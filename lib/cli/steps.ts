import type { Command } from "commander";
import { readInput, writeLines } from "./io.ts";
import { addFlags, forEachProblem } from "./options.ts";
import { say } from "./words.ts";

export function addSteps(program: Command): void {
  forEachProblem(
    program.command("steps").description(say().steps),
    (command, problem) =>
      addFlags(command, problem.help().steps)
        .argument("[file]", say().file)
        .action(async (file, options) => {
          const input = problem.parse(await readInput(file));
          writeLines(problem.steps(input, options));
        }),
  );
}
