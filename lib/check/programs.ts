// The three things that can be checked: a file, a command, a function.

import { createContext, Script } from "node:vm";
import { printable } from "../input/error.ts";
import type { Problem } from "../core/problem.ts";
import { build, BuildError, type Built } from "./build.ts";
import { examine, type ExamineOptions, type Findings } from "./examine.ts";
import type { Program, Run } from "./run.ts";
import { say } from "./words.ts";
import { Workspace } from "./workspace.ts";

/** A file's full path, or a command and the folder to run it in. */
export type Target = { path: string } | { command: string[]; cwd: string };

/** Checks a program that reads standard input. */
export async function examineProcess<Input>(
  problem: Problem<Input>,
  target: Target,
  options: ExamineOptions,
): Promise<Findings<Input> & { notes: string[] }> {
  using workspace = new Workspace();
  const { notes, ...program } = await processProgram(
    workspace,
    problem,
    target,
  );
  return { ...await examine(problem, program, options), notes };
}

export async function processProgram<Input>(
  workspace: Workspace,
  problem: Problem<Input>,
  target: Target,
): Promise<Program<Input> & { notes: string[] }> {
  const built: Built = "path" in target
    ? await build(workspace, target.path, problem.judge.stackKb)
    : {
      ...target,
      python: /python|pypy|\bpy\b/i.test(target.command.join(" ")),
      notes: [],
    };
  const run = (input: Input, seconds: number): Promise<Run> =>
    workspace.run(built, problem.format(input), seconds).catch((error) => {
      throw new BuildError(
        say().cannotStart(printable(built.command[0]), error.message),
      );
    });
  return { run, python: built.python, notes: built.notes };
}

/** A function of this very process, as a program. */
export function functionProgram<Input, Case>(
  problem: Problem<Input, Case>,
  solve: (one: Case) => unknown,
): Program<Input> {
  // Only a script's time-out can stop a loop that never yields.
  const [script, context] = [new Script("call()"), createContext()];
  const run = (input: Input, seconds: number): Promise<Run> => {
    const start = performance.now();
    context.call = (): string =>
      problem.answer(structuredClone(input), solve).join("\n");
    const result: Run = { output: "", errors: "", seconds: 0 };
    try {
      result.output = script.runInContext(context, {
        timeout: Math.ceil(1000 * seconds),
      });
    } catch (error) {
      if (/Script execution timed out/.test(`${error}`)) {
        result.stopped = "time";
      } else [result.crash, result.errors] = ["throw", `${error}`];
    }
    return Promise.resolve({
      ...result,
      seconds: (performance.now() - start) / 1000,
    });
  };
  return { run };
}
