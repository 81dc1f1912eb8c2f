// A file or a command, as a program that reads standard input.

import type { Problem } from "../../core/problem.ts";
import { printable } from "../../core/text.ts";
import type { Program, Run } from "../run.ts";
import { build, BuildError, type Built } from "./build.ts";
import { say } from "./words.ts";
import type { Workspace } from "./workspace.ts";

/** A file's full path, or a command and the folder to run it in. */
type Target = { path: string } | { command: string[]; cwd: string };

/** Whether a program is Python or PyPy itself, by its own name. */
function isPython(program: string): boolean {
  return /(^|[\\/])(py|python|pypy)[\d.]*[tw]?(\.exe)?$/i.test(program);
}

export async function processProgram<Input>(
  workspace: Workspace,
  problem: Problem<Input>,
  target: Target,
): Promise<Program<Input> & { notes: string[] }> {
  const built: Built = "path" in target
    ? await build(workspace, target.path, problem.judge.stackKb)
    : { ...target, python: isPython(target.command[0]), notes: [] };
  const run = (input: Input, seconds: number): Promise<Run> =>
    workspace.run(built, problem.format(input), seconds).catch((error) => {
      throw new BuildError(
        say().cannotStart(printable(built.command[0]), error.message),
      );
    });
  const { python, notes, warnings, source, traced } = built;
  const trace: Program<Input>["trace"] = traced &&
    (async (input, { rows, cols }, seconds) => {
      const { output } = await workspace.run(
        { ...built, command: [...traced, `${rows}`, `${cols}`] },
        problem.format(input),
        seconds,
      );
      try {
        return JSON.parse(output);
      } catch {
        // It was killed, or ended the tracer with itself, as `os._exit` does.
      }
    });
  return { run, trace, source, canPrint: true, python, notes, warnings };
}
