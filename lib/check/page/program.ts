// A whole Python program, run by whole.py in the interpreter of a web page.

import type { Problem } from "../../core/problem.ts";
import { InputError } from "../../input/error.ts";
import { clip } from "../../core/text.ts";
import { RUNNER, type Thrown } from "../../grade/python/runner.ts";
import { lineToMark, traceback } from "../../grade/python/traceback.ts";
import { say as gradeWords } from "../../grade/python/words.ts";
import { adapt } from "../process/source.ts";
import { say as processWords } from "../process/words.ts";
import type { Program, Run } from "../run.ts";
import TRACER from "../watch/tracer.py" with { type: "text" };
import WHOLE from "./whole.py" with { type: "text" };
import { say } from "./words.ts";

/** Makes a module of some Python source, and gives its functions. */
type LoadModule = (
  name: string,
  source: string,
) => Record<string, (...args: string[]) => string>;

/** What whole.py's `run` gives. */
type Ending = Pick<Run, "output" | "errors" | "stopped"> & {
  thrown?: Thrown;
  exit?: string;
};

export type PageProgram<Input> = Program<Input> & {
  /** The line at which it crashed or was stopped on an input. */
  lineOn(input: string): number | undefined;
};

/** What the learner's text is called in messages. */
const FILE = "my.py";

/** Signs of other languages, by the extension that `check` knows each by. */
const LANGUAGES = {
  cpp: /^\s*#\s*include\b|^\s*int\s+main\s*\(/m,
  java: /\bstatic\s+void\s+main\b|^import\s+java\./m,
  js: /\bconsole\.log\s*\(/,
};

/** Throws an InputError if Python cannot read the source. */
export function pageProgram<Input>(
  problem: Problem<Input>,
  source: string,
  loadModule: LoadModule,
): PageProgram<Input> {
  loadModule("runner", RUNNER);
  loadModule("tracer", TRACER);
  const whole = loadModule("whole", WHOLE);
  // With "windows", "/dev/stdin" becomes a file of ours, which a page needs too.
  const { code, files, use } = adapt(source, ".py", "windows");
  const sources = [{ name: FILE, code: source }];

  const syntaxError = JSON.parse(whole.load(code, JSON.stringify(files)));
  if (syntaxError) {
    const [other] = Object.entries(LANGUAGES)
      .find(([, sign]) => sign.test(source)) ?? [];
    if (other) {
      const command = `deno task check ${problem.name} my.${other}`;
      throw new InputError(say().notPython(command));
    }
    const place = traceback([{ file: FILE, line: syntaxError.line }], sources);
    const words = [gradeWords().syntaxError, ...place, syntaxError.text];
    throw Object.assign(new InputError(words.join("\n")), {
      line: syntaxError.line,
    });
  }

  const notes = use
    ? [processWords().usesFile(FILE, use.line, clip(use.snippet, 60))]
    : [];
  /** The line at which each input, as text, crashed or was stopped. */
  const failedLines = new Map<string, number | undefined>();

  function run(input: Input, allowed: number): Run {
    const text = problem.format(input);
    const start = performance.now();
    const { thrown, exit, ...ending }: Ending = JSON.parse(
      whole.run(text, `${allowed}`),
    );
    const result = { ...ending, seconds: (performance.now() - start) / 1000 };
    if (exit) return { ...result, crash: `exit ${clip(exit, 60)}` };
    if (!thrown) return result;
    for (const place of thrown.places) place.file = FILE;
    failedLines.set(text, lineToMark(thrown, sources)?.line);
    const places = traceback(thrown.places, sources);
    if (result.stopped) {
      return { ...result, stoppedAt: [say().stoppedAt, ...places].join("\n") };
    }
    if (thrown.kind === "ModuleNotFoundError") notes[0] = say().noPackages;
    const errors = result.errors.slice(-2000) +
      [...places, thrown.text].map((line) => line.trim()).join("\n");
    return { ...result, crash: thrown.kind, errors };
  }

  return {
    source,
    notes,
    python: true,
    canPrint: true,
    untimed: true,
    // Pyodide has about half of CPython's speed, so each stage gets twice as long.
    clock: () => performance.now() / 2000,
    run: (input, seconds) => Promise.resolve(run(input, seconds)),
    trace(input, { rows, cols }, seconds) {
      const args = [problem.format(input), rows, cols, seconds].map(String);
      try {
        return Promise.resolve(JSON.parse(whole.trace(...args)));
      } catch (error) {
        // The tracer can run out of memory, and that must not cost the verdict.
        if (Object(error).type !== "MemoryError") throw error;
        return Promise.resolve(undefined);
      }
    },
    lineOn: (input) => failedLines.get(input),
  };
}
