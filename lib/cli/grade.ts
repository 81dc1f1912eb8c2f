// The `grade` command: grades the functions of a Python file.

import { gradeFunctions } from "../check/process/grade_file.ts";
import type { Problem } from "../core/problem.ts";
import { exercisesOf } from "../problems/exercises.ts";
import { write } from "./io.ts";
import { exitOnSignals } from "./signals.ts";

export async function grade(problem: Problem, file: string): Promise<void> {
  exitOnSignals();
  const exercises = exercisesOf(problem.name);
  const { grades, closing } = await gradeFunctions(exercises, file);
  for (const [name, { status, text }] of grades) {
    if (status !== "right") Deno.exitCode = 1;
    write(`${name}: ${text}\n\n`);
  }
  write(`${closing}\n`);
}
