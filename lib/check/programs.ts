import type { Problem } from "../core/problem.ts";
import { examine, type ExamineOptions, type Findings } from "./examine.ts";
import { processProgram, type Target } from "./process/mod.ts";
import { Workspace } from "./process/workspace.ts";

/** Checks a program that reads standard input. */
export async function examineProcess<Input>(
  problem: Problem<Input>,
  target: Target,
  options: ExamineOptions,
): Promise<Findings<Input> & { notes: string[] }> {
  using workspace = new Workspace();
  const { notes, ...program } = await processProgram(
    workspace,
    problem,
    target,
  );
  return { ...await examine(problem, program, options), notes };
}
