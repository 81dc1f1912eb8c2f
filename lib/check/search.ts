// Looks for an input that a program gets wrong.

import type { CheckData } from "../core/check_data.ts";
import { seeded } from "../core/random.ts";
import { type Failure, isFailure, LEEWAY, type Tester } from "./tester.ts";

/** An endless, seeded series of small inputs. They grow, then stay mixed. */
export function* randomInputs<Input>(
  data: CheckData<Input>,
  seed: number,
): Generator<Input> {
  const random = seeded(seed);
  for (let i = 0;; i++) {
    const growth = i < 20 ? i / 20 : random.between(0, 10) / 10;
    yield data.randomInput(random, growth);
  }
}

type SearchOptions = {
  seed: number;
  /** The random inputs stop at whichever of these two comes first. */
  inputs: number;
  seconds: number;
};

export type SearchOutcome<Input> = {
  failure?: Failure<Input>;
  /** It was over its share of the judge's time, but not by enough to be sure. */
  nearLimit?: { seconds: number; allowed: number };
  slowWhenContrived?: boolean;
  /** An untimed program was stopped on a large input, so its answer there is unknown. */
  unfinished?: boolean;
};

/** How long to wait on an input that was built to be slow. */
const CONTRIVED_SECONDS = 1.5;
/** And on any other, where only the answer counts. */
const UNTIMED_SECONDS = 3;

/** Tries the fixed inputs, then random ones, then those of full size. */
export async function search<Input>(
  tester: Tester<Input>,
  { seed, inputs, seconds }: SearchOptions,
): Promise<SearchOutcome<Input>> {
  const { problem } = tester;
  function* small(): Generator<Input> {
    yield* problem.fixedInputs();
    const isLate = tester.timer(seconds);
    for (const input of randomInputs(problem, seed).take(inputs)) {
      if (isLate()) return;
      yield input;
    }
  }
  // A right number among other output may be luck, so "wrong format" is the
  // verdict only if no input gets a wrong answer. Debug prints may then flood.
  let misprinted: Failure<Input> | undefined;
  for (const input of small()) {
    const result = await tester.runSmall(input);
    if (!isFailure(result) || (misprinted && result.run.stopped === "output")) {
      continue;
    }
    if (result.verdict !== "wrongFormat") return { failure: result };
    misprinted ??= result;
  }
  if (misprinted) return { failure: misprinted };

  let nearLimit: SearchOutcome<Input>["nearLimit"];
  const fullSizeInputs = problem.fullSizeInputs(seeded(seed), tester.share);
  for (const { input, share, contrived } of fullSizeInputs) {
    const allowed = share * tester.limit;
    const usual = tester.program.untimed ? UNTIMED_SECONDS : LEEWAY * allowed;
    const wait = contrived ? CONTRIVED_SECONDS : usual;
    const result = await tester.runLarge(input, wait);
    if (tester.program.untimed) {
      if (result.run.stopped === "time") return { unfinished: !contrived };
      if (!isFailure(result) || result.verdict === "tooSlow") continue;
    }
    if (contrived && result.verdict === "tooSlow") {
      return { nearLimit, slowWhenContrived: true };
    }
    if (isFailure(result)) return { failure: { ...result, allowed } };
    if (result.seconds > allowed) {
      nearLimit = { seconds: result.seconds, allowed };
    }
  }
  return { nearLimit };
}
