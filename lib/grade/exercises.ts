// What a problem gives `grade`: the rules that a reader may write, the cases to
// try each on, and how Python's versions of them are called.

import type { Output } from "../display/output.ts";

export type Exercises = { rules: Exercise[]; python: PythonExercises };

/** Any function. */
export type Rule = (...args: never[]) => unknown;

/** Sets of arguments to try a rule on, the simplest first, by their names. */
export type Cases = () => Record<string, unknown>[];

/** Draws a case that fails: its arguments by name, the right result, and the reader's. */
export type DrawCase = (given: never, expected: never, got: never) => Output;

/** A rule that `grade` takes. */
export type Exercise = {
  rule: Rule;
  cases: Cases;
  /** Whether a list of cells must be in the rule's order. Only `draw` can show it. */
  orderMatters?: boolean;
  draw?: DrawCase;
};

export type PythonExercises = {
  /** The text of its file in data/solutions. */
  solution: string;
  functions: PythonFunction[];
  shown?: ShownFunction[];
};

/** A function that a page calls on a whole input. Its result is shown, and not graded. */
export type ShownFunction = {
  name: string;
  /** For one that the solution does not have. */
  stub?(): string;
  returns: ValueForm;
  call(input: never): PythonCall;
  show(result: never): Output;
};

/**
 * What a result must be. "cells" are in any order, and a "path" in its own.
 * A "row" is a list of ints, and "groups" is a dict from numbers to cells.
 */
export type ValueForm = "int" | "row" | "grid" | "cells" | "path" | "groups";

export type PythonFunction = {
  /** Its name in the solution, which also names its arguments. */
  name: string;
  /** The rule whose cases it is tried on. */
  rule: Rule;
  /** The docstring of its stub. */
  about(): string;
  /** The solution's constants that its stub comes with. */
  constants?: string[];
  /** Without one, what it returns is not used. */
  returns?: ValueForm;
  /** The argument that it must change in place. */
  changes?: string;
  /** An argument that the rest of the program needs to stay as it was. */
  mustNotChange?: string;
  /** Names for the numbers of an argument, or of the "result". */
  labels?: Record<string, string[]>;
  /** One of the rule's cases, in Python's terms. */
  call(given: never): PythonCall;
};

export type PythonCall = {
  args: unknown[];
  /** The right result, and the right state of the argument that `changes`. */
  result?: unknown;
  changed?: unknown;
  /** How many times the work goes over the grid, if more than once. */
  rounds?: number;
};
