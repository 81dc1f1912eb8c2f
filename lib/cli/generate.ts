import type { Command } from "commander";
import { write } from "./io.ts";
import { addFlags, forEachProblem } from "./options.ts";
import { say } from "./words.ts";

export function addGenerate(program: Command): void {
  forEachProblem(
    program.command("generate").description(say().generate),
    (command, problem) =>
      addFlags(command, [
        { flag: "--seed <n>", help: say().seed },
        ...problem.help().generate,
        { flag: "--worst", help: say().worst },
      ]).action((options) => write(problem.format(problem.generate(options)))),
  );
}
