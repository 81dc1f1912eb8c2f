// Grades the functions of a Python file, with the Python that is installed.

import { statSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import type { Exercises } from "../../grade/exercises.ts";
import { type Grade, inWords } from "../../grade/python/grade.ts";
import { InputError } from "../../input/error.ts";
import { printable } from "../../core/text.ts";
import { findPython } from "./build.ts";
import { textOf } from "./streams.ts";
import { Workspace } from "./workspace.ts";
import { gradePython } from "../../grade/python/mod.ts";
import { type Python, RUNNER } from "../../grade/python/runner.ts";
import { stubsOf } from "../../grade/python/stubs.ts";
import { say } from "../../grade/python/words.ts";

/** Only for what no count of steps can stop, such as `sum(itertools.count())`. */
const SECONDS = 60;

/**
 * The learner's folder goes last on the path, so that their modules are found
 * and their "queue.py" does not hide Python's. The reply has a file to itself,
 * since their code may write to any stream.
 */
const MAIN = `import sys, runner
sys.path.append(sys.argv.pop())
reply = runner.run(sys.stdin.read())
with open("reply.json", "w") as file:
    file.write(reply)
`;

/** Python ended without a reply. */
class Stopped extends Error {}

export type FileGrades = {
  /** By the functions' names. There are none if the file was new. */
  grades: Map<string, Grade>;
  /** What to say after them. */
  closing: string;
};

/** @throws {InputError} If the file cannot be graded at all. */
export async function gradeFunctions(
  exercises: Exercises,
  path: string,
): Promise<FileGrades> {
  const shown = printable(path);
  const grades = new Map<string, Grade>();
  const names = exercises.python.functions.map(({ name }) => name);
  const code = readOrCreate(path, stubsOf(exercises.python));
  if (code === undefined) {
    return { grades, closing: say().created(shown, names.join(", ")) };
  }

  using workspace = new Workspace();
  const python = await pythonIn(workspace, dirname(resolve(path)));
  const sources = [{ name: basename(path), code }];
  for (const name of names) {
    const grade = await gradePython(exercises, name, sources, python)
      .catch((error): Grade => {
        if (!(error instanceof Stopped)) throw error;
        return inWords("wrong", error.message);
      });
    if (grade.status === "syntaxError") {
      throw new InputError(`${shown}: ${grade.text}`);
    }
    grades.set(name, grade);
  }
  const all = [...grades.values()];
  const right = all.filter(({ status }) => status === "right").length;
  const closing = [
    all.find(({ topLevel }) => topLevel)?.topLevel?.error,
    code.trim() === "" && say().empty(shown),
    say().tally(right, all.length),
  ];
  return { grades, closing: closing.filter(Boolean).join("\n\n") };
}

/** A file's code. If there is no such file, it is written with the stubs. */
function readOrCreate(path: string, stubs: string): string | undefined {
  const refusal = (cause: string): InputError =>
    new InputError(`${printable(path)}: ${cause}`);
  let code: string;
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory()) throw refusal(say().folder);
    if (extname(path).toLowerCase() !== ".py") throw refusal(say().notPython);
    if (!found) {
      Deno.writeTextFileSync(path, stubs, { createNew: true });
      return;
    }
    code = textOf(Deno.readFileSync(path));
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw refusal(say().fileErrors[`${error.code}`] ?? error.message);
  }
  if (code.includes("\0")) throw refusal(say().notText);
  return code;
}

/** Each request has a process of its own, so one that dies takes no other with it. */
async function pythonIn(workspace: Workspace, folder: string): Promise<Python> {
  const python = await findPython(workspace);
  workspace.save("runner.py", RUNNER);
  const command = [python, "-X", "utf8", "-c", MAIN, folder];
  // No __pycache__ in the learner's folder, and sets in the same order each time.
  const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" };
  return async (request) => {
    workspace.save("reply.json", "");
    const run = await workspace.run({ command, env }, request, SECONDS);
    const reply = Deno.readTextFileSync(
      resolve(workspace.folder, "reply.json"),
    );
    if (reply) return reply;
    throw new Stopped(say().ended[run.stopped ?? "crash"]);
  };
}
