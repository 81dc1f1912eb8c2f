// A whole check: search for a failing input, shrink it, and look for the mistake.

import type { Problem } from "../core/problem.ts";
import { diagnose, type Diagnosis } from "./diagnose.ts";
import { type Failure, Tester } from "./tester.ts";
import type { Program } from "./run.ts";
import { search, type SearchOutcome } from "./search.ts";
import { shrink } from "./shrink.ts";
import { watch, type WatchFindings } from "./watch/mod.ts";

type Stage = "search" | "shrink" | "diagnose";

/** How to check a program. */
type ExamineOptions = {
  seed: number;
  /** The time for random inputs. By default 4, and 500 inputs at the most. */
  seconds?: number;
  onProgress?: (stage: Stage, runs: number) => void;
};

/** All that was found out. */
export type Findings<Input> = Omit<SearchOutcome<Input>, "failure"> & {
  tester: Tester<Input>;
  seed: number;
  /** How many inputs the search tried. */
  tried: number;
  /** The first failure, then each simpler one. Empty if none was found. */
  failures: Failure<Input>[];
  diagnoses: Diagnosis[];
  watchFindings?: WatchFindings<Input>;
  /** The stages that were stopped before they had finished. */
  outOfTime?: { shrink?: boolean; diagnose?: boolean };
};

/** Tries a program until it fails, then makes the failure small and explains it. */
export async function examine<Input>(
  problem: Problem<Input>,
  program: Program<Input>,
  { seed, seconds, onProgress }: ExamineOptions,
): Promise<Findings<Input>> {
  const tester = new Tester(
    { ...problem, ...await problem.checkData() },
    program,
  );
  let stage: Stage = "search";
  tester.onRun = () => onProgress?.(stage, tester.runs);
  const { failure, ...found } = await search(tester, {
    seed,
    seconds: seconds ?? 4,
    inputs: seconds === undefined ? 500 : Infinity,
  });
  const findings = { ...found, tester, seed, tried: tester.runs };
  if (!failure) return { ...findings, failures: [], diagnoses: [] };

  stage = "shrink";
  const shrunk = await shrink(tester, failure);
  stage = "diagnose";
  const diagnosed = await diagnose(tester, shrunk.failures.at(-1)!);
  return {
    ...findings,
    failures: shrunk.failures,
    diagnoses: diagnosed.diagnoses,
    watchFindings: await watch(tester, shrunk.failures),
    outOfTime: { shrink: shrunk.outOfTime, diagnose: diagnosed.outOfTime },
  };
}
