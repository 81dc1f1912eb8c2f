// Makes a failing input as small as it will go.

import { type Failure, isFailure, type Tester } from "./tester.ts";

const MOST_SECONDS = 3;
/** These are run however long they take, so a short shrink is the same on any machine. */
const LEAST_RUNS = 15;

/**
 * Keeps any simpler input that fails in the same way, until none does or time
 * is up. Gives each failure that it kept, the smallest last.
 */
export async function shrink<Input>(
  tester: Tester<Input>,
  first: Failure<Input>,
): Promise<{ failures: Failure<Input>[]; outOfTime: boolean }> {
  const kept = [first];
  // A smaller input would not be too slow.
  if (first.verdict === "tooSlow") return { failures: kept, outOfTime: false };
  const { problem } = tester;
  const shortWait = first.verdict === "neverEnds";
  const isLate = tester.timer(MOST_SECONDS);
  const tried = new Set([problem.format(first.input)]);
  let outOfTime = false;

  for (let improved = true; improved;) {
    improved = false;
    for (const input of problem.simpler(kept.at(-1)!.input)) {
      const text = problem.format(input);
      if (tried.has(text)) continue;
      outOfTime = tried.size > LEAST_RUNS && isLate();
      if (outOfTime) break;
      tried.add(text);
      const result = await tester.runSmall(input, shortWait);
      if (!isFailure(result) || result.verdict !== first.verdict) continue;
      kept.push(result);
      improved = true;
      break;
    }
  }

  if (!shortWait || kept.length === 1) return { failures: kept, outOfTime };
  // A run that was given a short wait may only have been slow, so the last is run again with a full wait.
  const result = await tester.runSmall(kept.at(-1)!.input);
  const failures = isFailure(result) && result.verdict === first.verdict
    ? kept.with(-1, result)
    : [first];
  return { failures, outOfTime };
}
