/**
 * Checks a reader's own solution from a notebook, and draws the input that it
 * fails on. A file that is checked runs with all your rights: this is no sandbox.
 *
 * @module
 */

import { resolve } from "node:path";
import { gradeFunctions } from "./check/process/grade_file.ts";
import {
  type Checked,
  checkInCell,
  type CheckOptions,
} from "./check/in_cell.ts";
import { processProgram } from "./check/process/mod.ts";
import { Workspace } from "./check/process/workspace.ts";
import { type Output, show } from "./display/output.ts";
import { exercisesOf } from "./problems/exercises.ts";
import { figuresOf } from "./problems/figures.ts";
import type { ProblemName } from "./problems/list.ts";

export { checkFunction } from "./check/in_cell.ts";
export type { Checked, CheckOptions };

/**
 * Builds and checks a .py, .c, .cpp, .java, .js or .ts file.
 *
 * @throws {InputError} If it cannot be read or compiled.
 */
export async function checkFile(
  problem: ProblemName,
  path: string,
  options: CheckOptions = {},
): Promise<Checked> {
  const found = figuresOf(problem).problem;
  using workspace = new Workspace();
  const program = await processProgram(workspace, found, {
    path: resolve(path),
  });
  return await checkInCell(problem, program, options);
}

/**
 * Grades the lesson's functions in a Python file, and shows the first case that
 * each gets wrong. A file that does not exist is written, with their stubs.
 *
 * @throws {InputError} If it is not Python that can be read, or Python is missing.
 */
export async function gradeFile(
  problem: ProblemName,
  path: string,
): Promise<Output> {
  const { grades, closing } = await gradeFunctions(exercisesOf(problem), path);
  const parts = [...grades].flatMap(([name, { textAbovePicture, picture }]) => [
    `${name}: ${textAbovePicture}`,
    ...picture ? [picture()] : [],
  ]);
  return show(...parts, closing);
}
