// Calls a Python function on a whole input, and shows its result ungraded.

import type { Exercises, PythonCall } from "../exercises.ts";
import type { Output } from "../../display/output.ts";
import {
  type Grade,
  inWords,
  notCalled,
  topLevelOf,
  whereThrown,
} from "./grade.ts";
import { callFunction, type Python, type Source } from "./runner.ts";
import { explainThrow } from "./traceback.ts";
import { Misfit, read, typeOf } from "./values.ts";
import { say } from "./words.ts";

/** `name` is one of the functions that the problem lists as `shown`. */
export async function showPython(
  exercises: Exercises,
  name: string,
  input: unknown,
  sources: Source[],
  python: Python,
): Promise<Grade> {
  const { functions, shown = [] } = exercises.python;
  const { call, returns, show } = shown.find((one) => one.name === name)!;
  const given: PythonCall = Reflect.apply(call, undefined, [input]);
  const graded = [...functions, ...shown].map(({ name }) => name);
  const reply = await callFunction(python, { sources, name, graded }, [given]);
  if (!reply.parameters) {
    return notCalled(reply, name, sources, say().isStub(name));
  }
  const [attempt] = reply.attempts;
  const rest = {
    printed: attempt.printed,
    topLevel: topLevelOf(reply, sources),
  };
  if ("thrown" in attempt) {
    const grade = inWords("wrong", ...explainThrow(attempt.thrown, sources));
    return { ...grade, ...whereThrown(attempt.thrown, sources), ...rest };
  }
  try {
    const result = read(returns, attempt.result, say().result);
    const picture = (): Output => Reflect.apply(show, undefined, [result]);
    return { ...inWords("right"), picture, ...rest };
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    const isNone = typeOf(attempt.result) === "NoneType";
    const cause = isNone ? say().noResult : error.message;
    return { ...inWords("wrong", cause), ...rest };
  }
}
