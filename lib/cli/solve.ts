import type { Problem } from "../core/problem.ts";
import { readInput, writeLines } from "./io.ts";

export function solve(problem: Problem, file?: string): void {
  writeLines(problem.answer(problem.parse(readInput(file))));
}
