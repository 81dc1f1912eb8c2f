// Search, shrink, diagnose.

import type { Mistake, Problem } from "../core/problem.ts";
import { diagnose } from "./diagnose.ts";
import type { Program } from "./run.ts";
import { Examiner, type Failure, search } from "./search.ts";
import { shrink } from "./shrink.ts";

export type Stage = "search" | "shrink" | "diagnose";

/** How to check a program. */
export type ExamineOptions = {
  seed: number;
  /** The time for random inputs. By default 4, and 500 inputs at the most. */
  seconds?: number;
  onProgress?: (stage: Stage, runs: number) => void;
};

/** All that was found out. */
export type Findings<Input> = {
  seed: number;
  /** How many inputs the search tried. */
  tried: number;
  /** The judge's time limit for this program. */
  limit: number;
  /** The first failure, then each simpler one. Empty if none was found. */
  failures: Failure<Input>[];
  mistake?: Mistake<Input>;
  slowWhenContrived?: boolean;
};

/** Tries a program until it fails, then makes the failure small and names it. */
export async function examine<Input>(
  problem: Problem<Input>,
  program: Program<Input>,
  { seed, seconds, onProgress }: ExamineOptions,
): Promise<Findings<Input>> {
  const examiner = new Examiner(problem, program);
  let stage: Stage = "search";
  examiner.onRun = () => onProgress?.(stage, examiner.runs);
  const { failure, slowWhenContrived } = await search(examiner, {
    seed,
    seconds: seconds ?? 4,
    inputs: seconds === undefined ? 500 : Infinity,
  });
  const findings = { seed, tried: examiner.runs, limit: examiner.limit };
  if (!failure) return { ...findings, failures: [], slowWhenContrived };

  stage = "shrink";
  const failures = await shrink(examiner, failure);
  stage = "diagnose";
  return {
    ...findings,
    failures,
    mistake: await diagnose(examiner, failures.at(-1)!),
  };
}
