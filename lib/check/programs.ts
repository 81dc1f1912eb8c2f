// The three things that can be checked: a file, a command, a function.

import { runInNewContext } from "node:vm";
import { printable } from "../input/error.ts";
import type { Subject } from "../core/subject.ts";
import { build, BuildError, type Built } from "./build.ts";
import { examine, type ExamineOptions, type Findings } from "./examine.ts";
import type { Run } from "./run.ts";
import { say } from "./words.ts";
import { Workspace } from "./workspace.ts";

/** A file's full path, or a command and the folder to run it in. */
export type Target = { path: string } | { command: string[]; cwd: string };

/** Checks a program that reads standard input. */
export async function examineProcess<Input>(
  subject: Subject<Input>,
  target: Target,
  options: ExamineOptions,
): Promise<Findings<Input> & { notes: string[] }> {
  using workspace = new Workspace();
  const built: Built = "path" in target
    ? await build(workspace, target.path, subject.limits.stackKb)
    : {
      ...target,
      python: /python|pypy|\bpy\b/i.test(target.command.join(" ")),
      notes: [],
    };
  const run = (input: Input, seconds: number): Promise<Run> =>
    workspace.run(built, subject.format(input), seconds).catch((error) => {
      throw new BuildError(
        say().cannotStart(printable(built.command[0]), error.message),
      );
    });
  const findings = await examine(
    subject,
    { run, python: built.python },
    options,
  );
  return { ...findings, notes: built.notes };
}

/** Checks a function of this very process. */
export function examineFunction<Input>(
  subject: Subject<Input>,
  solve: (input: never) => unknown,
  options: ExamineOptions,
): Promise<Findings<Input>> {
  const run = (input: Input, seconds: number): Promise<Run> => {
    const result = { output: "", errors: "" };
    const start = performance.now();
    const call = (): string =>
      subject.answerWith(solve, structuredClone(input)).join("\n");
    let ending: Partial<Run>;
    try {
      // Only a script's time-out can stop a loop that never yields.
      ending = {
        output: runInNewContext("call()", { call }, {
          timeout: Math.ceil(1000 * seconds),
        }),
      };
    } catch (error) {
      const timedOut = /Script execution timed out/.test(`${error}`);
      ending = timedOut
        ? { stopped: "time" }
        : { crash: "throw", errors: `${error}` };
    }
    return Promise.resolve({
      ...result,
      ...ending,
      seconds: (performance.now() - start) / 1000,
    });
  };
  return examine(subject, { run }, options);
}
