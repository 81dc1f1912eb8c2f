// What runner.py is asked, and what it answers.

import type { PythonCall } from "../exercises.ts";
import runner from "./runner.py" with { type: "text" };

/** Python source that defines `run(request: str) -> str`. */
export const RUNNER: string = runner;

/** Calls runner.py's `run`, in a process or in Pyodide. */
export type Python = (request: string) => string | Promise<string>;

/** A learner's file, or one exercise of a page. Its name appears in tracebacks. */
export type Source = { name: string; code: string };
export type SourceLine = { file: string; line: number };

type Request = {
  /** Run in order, with their globals in common. */
  sources: Source[];
  /** The function to call, and all those that may still be stubs. */
  name: string;
  graded: string[];
  /** A cell in `args` becomes a tuple. A step is a call, or a turn of a loop. */
  cases: { args: unknown[]; steps: number }[];
};

/** An int, a list, or anything else by its type. A dict's items are pairs. */
export type PythonValue =
  | number
  | PythonValue[]
  | { type: string; items?: PythonValue[]; text?: string };

export type Thrown = {
  /**
   * The error's class, or one of the runner's own: "Endless" (out of steps),
   * "ReadsInput", "Unset" (a global that needs input) or "Unwritten" (a stub).
   */
  kind: string;
  text: string;
  /** The variable or function that it is about, if any. */
  name: string;
  /** The learner's lines that led to it, the outermost first. */
  places: SourceLine[];
};

/** One call. `args` are the arguments after it. */
export type Attempt =
  & { printed: string }
  & ({ result: PythonValue; args: PythonValue[] } | { thrown: Thrown });

export type Reply = {
  syntaxError?: Pick<Thrown, "text" | "places">;
  /** What the top level of the last source printed, and the errors of its statements. */
  printed: string;
  topLevelErrors: Thrown[];
  /** There is no such function. This holds a name like it, if there is one. */
  missing?: string[];
  isStub?: true;
  parameters?: string[];
  /** They end at the first that throws. */
  attempts: Attempt[];
};

/** Has runner.py call a function on each of some cases. */
export async function callFunction(
  python: Python,
  target: Omit<Request, "cases">,
  calls: PythonCall[],
): Promise<Reply> {
  const cases = calls.map((call) => ({
    args: call.args,
    steps: stepsFor(call),
  }));
  const request: Request = { ...target, cases };
  return JSON.parse(await python(JSON.stringify(request)));
}

/**
 * Enough steps for right code in any style, even one that searches a list of
 * cells for each cell. The first cases are small, so an endless loop ends soon.
 */
function stepsFor({ args, rounds = 1 }: PythonCall): number {
  return 100_000 + args.flat(2).length * (2000 + 100 * rounds);
}
