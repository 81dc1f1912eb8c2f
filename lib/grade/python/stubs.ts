// Stubs, answers and whole programs, all cut from a problem's Python solution.

import type { PythonExercises, PythonFunction } from "../exercises.ts";

/** A statement of the top level, the names that it defines, and all that it mentions. */
type SolutionPart = { code: string; defines: string[]; uses: string[] };

/** Its comments, its first line, and the lines that go on from it. Enough for our files. */
const STATEMENT = /^(?:#.*\n)*([^\s#"].*\n(?:[ \]].*\n)*)/gm;

function statements({ solution }: PythonExercises): SolutionPart[] {
  return [...solution.matchAll(STATEMENT)].map(([code, bare]) => ({
    code,
    defines: /(?<=^def )\w+|^[\w, ]+(?= = )/.exec(bare)?.[0].split(", ") ?? [],
    uses: bare.replace(/# .*|""".*"""/g, "").match(/\w+/g)!,
  }));
}

/** The statements that define some names, in the solution's order. */
function defining(exercises: PythonExercises, names: string[]): SolutionPart[] {
  return statements(exercises).filter(({ defines }) =>
    defines.some((name) => names.includes(name))
  );
}

/** Some names and all that they need in turn, but for the functions that are graded. */
function needed(exercises: PythonExercises, names: string[]): string[] {
  const found = new Set(names);
  for (const name of found) {
    if (exercises.functions.some((one) => one.name === name)) {
      found.delete(name);
    } else {
      const uses = defining(exercises, [name]).flatMap(({ uses }) => uses);
      uses.forEach((used) => found.add(used));
    }
  }
  return [...found];
}

function joined(parts: { code: string }[]): string {
  return parts.map(({ code }) => code.trimEnd() + "\n").join("\n\n");
}

export function functionNamed(
  { functions }: PythonExercises,
  name: string,
): PythonFunction {
  const found = functions.find((one) => one.name === name);
  if (!found) throw new RangeError(`No Python function is called "${name}".`);
  return found;
}

/** The names of a function's arguments in the solution. */
export function parametersOf(
  exercises: PythonExercises,
  name: string,
): string[] {
  return /\((.*)\)/.exec(
    defining(exercises, [name])[0].code.match(/^def .*/m)![0],
  )![1]
    .split(", ");
}

/** A function that is still to be written, after the constants that it needs. */
export function stubOf(exercises: PythonExercises, name: string): string {
  const { about, constants = [] } = functionNamed(exercises, name);
  const code = [
    `def ${name}(${parametersOf(exercises, name).join(", ")}):`,
    ...`"""${about()}"""`.split("\n"),
    "pass",
  ].join("\n    ");
  return joined([...defining(exercises, constants), { code }]);
}

/** A file of all the stubs. */
export function stubsOf(exercises: PythonExercises): string {
  return joined(
    exercises.functions.map(({ name }) => ({ code: stubOf(exercises, name) })),
  );
}

/** The solution's function, after the constants that it needs. */
export function answerOf(exercises: PythonExercises, name: string): string {
  const [{ uses }] = defining(exercises, [name]);
  return joined(defining(exercises, [...needed(exercises, uses), name]));
}

/** A learner's functions, and then the solution's code that reads the input and calls them. */
export function wholeProgram(
  exercises: PythonExercises,
  codes: string[],
): string {
  const start = statements(exercises).at(-1)!;
  const rest = defining(exercises, needed(exercises, start.uses));
  return joined([...codes.map((code) => ({ code })), ...rest, start]);
}
