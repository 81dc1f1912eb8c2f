// Grades a function written in Python, on the cases of the library's rule. It
// starts no process, so it runs in a browser too. runner.py makes the calls,
// faults.ts says what is wrong with one, and describe.ts puts that into words.

import type { Exercise, Exercises, PythonCall } from "../exercises.ts";
import { say as gradeWords } from "../words.ts";
import {
  describeCall,
  describePrints,
  indented,
  parameterHint,
} from "./describe.ts";
import { caveats, findFault, type GradedFunction } from "./faults.ts";
import {
  type Grade,
  inWords,
  notCalled,
  topLevelOf,
  whereThrown,
} from "./grade.ts";
import {
  type Attempt,
  callFunction,
  type Python,
  type Reply,
  type Source,
  type Thrown,
} from "./runner.ts";
import { functionNamed, parametersOf } from "./stubs.ts";
import { say } from "./words.ts";

/** How many cases are tried before the rest. */
const FIRST_CASES = 10;

/** Grades one function of some sources, which may hold the others that it calls. */
export async function gradePython(
  exercises: Exercises,
  name: string,
  sources: Source[],
  python: Python,
): Promise<Grade> {
  const found = functionNamed(exercises.python, name);
  const exercise = exercises.rules.find(({ rule }) => rule === found.rule)!;
  const parameters = parametersOf(exercises.python, name);
  const graded: GradedFunction = { ...found, parameters, sources };
  const names = exercises.python.functions.map(({ name }) => name);
  const callOn = (calls: PythonCall[]): Promise<Reply> =>
    callFunction(python, { sources, name, graded: names }, calls);

  const cases = exercise.cases();
  const calls: PythonCall[] = cases.map((given) =>
    Reflect.apply(found.call, undefined, [given])
  );
  const firstWrong = ({ attempts }: Reply): number =>
    attempts.findIndex((attempt, i) => findFault(graded, calls[i], attempt));
  // Most wrong code fails at once, and need not wait for the large cases.
  let reply = await callOn(calls.slice(0, FIRST_CASES));
  if (reply.parameters && firstWrong(reply) < 0) reply = await callOn(calls);
  if (!reply.parameters) return notCalled(reply, name, sources);
  const topLevel = topLevelOf(reply, sources);

  const at = firstWrong(reply);
  if (at < 0) return { ...rightGrade(graded, reply.attempts), topLevel };
  const failed = {
    given: cases[at],
    call: calls[at],
    attempt: reply.attempts[at],
  };
  const thrown = thrownBy(failed.attempt);
  if (thrown?.kind === "Unwritten") {
    return { ...inWords("wrong", say().callsStub(thrown.name)), topLevel };
  }

  const hints = parameterHint(graded, reply.parameters, thrown);
  // If it is right when called alone, it keeps something from call to call.
  if (at > 0 && thrown?.kind !== "Endless") {
    const [alone] = (await callOn([failed.call])).attempts;
    if (!findFault(graded, failed.call, alone)) {
      hints.unshift(gradeWords().unsteady);
    }
  }
  const heading = gradeWords().wrong(at + 1, cases.length);
  return { ...wrongGrade(graded, exercise, failed, heading, hints), topLevel };
}

function rightGrade(graded: GradedFunction, attempts: Attempt[]): Grade {
  const right = gradeWords().right(attempts.length);
  const printed = attempts.find(({ printed }) => printed)?.printed;
  return { ...inWords("right", right, ...caveats(graded, attempts)), printed };
}

/** The failing case in words, and as a picture if the exercise has one. */
function wrongGrade(
  graded: GradedFunction,
  { draw }: Exercise,
  { given, call, attempt }: {
    given: unknown;
    call: PythonCall;
    attempt: Attempt;
  },
  heading: string,
  hints: string[],
): Grade {
  const fault = findFault(graded, call, attempt)!;
  const describe = (isDrawn: boolean): string =>
    indented([
      heading,
      ...describeCall(graded, call, fault, isDrawn),
      ...hints,
      ...describePrints(attempt.printed),
    ]);
  const yours = fault.subject === "result" ? fault.got : undefined;
  const thrown = thrownBy(attempt);
  return {
    status: "wrong",
    text: describe(false),
    textAbovePicture: describe(draw !== undefined),
    picture: draw &&
      (() => Reflect.apply(draw, undefined, [given, call.result, yours])),
    ...thrown && whereThrown(thrown, graded.sources),
  };
}

function thrownBy(attempt: Attempt): Thrown | undefined {
  return "thrown" in attempt ? attempt.thrown : undefined;
}
