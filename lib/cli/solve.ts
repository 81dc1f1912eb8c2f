import type { Command } from "commander";
import { readInput, writeLines } from "./io.ts";
import { forEachProblem } from "./options.ts";
import { say } from "./words.ts";

export function addSolve(program: Command): void {
  forEachProblem(
    program.command("solve").description(say().solve),
    (command, problem) =>
      command.argument("[file]", say().file).action(async (file) => {
        writeLines(problem.answer(problem.parse(await readInput(file))));
      }),
  );
}
