// Finds what is wrong with one call of a Python function.

import type { PythonCall, PythonFunction, ValueForm } from "../exercises.ts";
import { difference, type Mismatch } from "../values.ts";
import type { Attempt, PythonValue, Source } from "./runner.ts";
import { explainThrow } from "./traceback.ts";
import { isGrid, Misfit, read, typeOf, write } from "./values.ts";
import { say } from "./words.ts";

/** What the problem says of a function, and the learner's code for it. */
export type GradedFunction = PythonFunction & {
  parameters: string[];
  sources: Source[];
};

/** What is wrong with one call. `subject` is "result", or the name of an argument. */
export type WrongCall = {
  subject: string;
  form?: ValueForm;
  expected: unknown;
  /** What it was instead, if that could be read, and where it first differs. */
  got?: unknown;
  mismatch?: Mismatch;
  causes: string[];
};

/** What is wrong with a call, if anything. Only what other functions would use counts. */
export function findFault(
  graded: GradedFunction,
  call: PythonCall,
  attempt: Attempt,
): WrongCall | undefined {
  const { returns, changes, mustNotChange, parameters } = graded;
  if ("thrown" in attempt) {
    const causes = explainThrow(attempt.thrown, graded.sources);
    return returns
      ? { subject: "result", form: returns, expected: call.result, causes }
      : { subject: changes!, expected: call.changed, causes };
  }
  if (changes) {
    const i = parameters.indexOf(changes);
    const wrong = differs(changes, "grid", call.changed, attempt.args[i]);
    if (wrong && !differs(changes, "grid", call.args[i], attempt.args[i])) {
      wrong.causes.push(say().notInPlace(changes));
    }
    if (wrong) return wrong;
  }
  if (returns) {
    const wrong = differs("result", returns, call.result, attempt.result);
    if (wrong && typeOf(attempt.result) === "NoneType") {
      wrong.causes = [say().noResult];
    }
    if (wrong) return wrong;
  }
  if (mustNotChange) {
    const i = parameters.indexOf(mustNotChange);
    const form = isGrid(call.args[i]) ? "grid" : "cells";
    const wrong = differs(mustNotChange, form, call.args[i], attempt.args[i]);
    wrong?.causes.push(say().notKept(mustNotChange));
    return wrong;
  }
}

function differs(
  subject: string,
  form: ValueForm,
  expected: unknown,
  value: PythonValue,
): WrongCall | undefined {
  try {
    const got = read(
      form,
      value,
      subject === "result" ? say().result : subject,
    );
    const mismatch = difference(expected, got, form !== "path");
    return mismatch && { subject, form, expected, got, mismatch, causes: [] };
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    return { subject, form, expected, causes: [error.message] };
  }
}

/** Results that are right, but that the solution's other functions need in another form. */
export function caveats(
  { returns }: GradedFunction,
  attempts: Attempt[],
): string[] {
  const results = attempts.flatMap((one) =>
    "result" in one ? [one.result] : []
  );
  if (
    returns === "cells" && results.some((one) => typeOf(one) === "generator")
  ) {
    return [say().readOnce];
  }
  const hasLists = (result: PythonValue): boolean =>
    /\[\d+, \d+\]/.test(write(result));
  return returns === "groups" && results.some(hasLists)
    ? [say().listIsNoTuple]
    : [];
}
