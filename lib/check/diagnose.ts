// Names a mistake by behaviour. A wrong name is worse than none, so a model must
// predict the program on every probe: where it fails, and where it does not.

import type { Behaviour, Mistake, Model } from "../core/problem.ts";
import { linesOf, type Run, type Verdict } from "./run.ts";
import {
  type Examiner,
  failed,
  type Failure,
  randomInputs,
  smallExamples,
} from "./search.ts";

type Observed = { run: Run; verdict?: Verdict };

/** How many random inputs are looked through for probes. */
const POOL = 1500;
/** How many probes to run of each kind. One that never ends costs a wait. */
const QUOTA = { right: 30, wrong: 14, neverEnds: 4 };
/** The fewest probes on which the program must fail as predicted. */
const LEAST_EVIDENCE = 3;

/** The one mistake that explains the failure and all the probes, if there is one. */
export async function diagnose<Input>(
  examiner: Examiner<Input>,
  failure: Failure<Input>,
): Promise<Mistake<Input> | undefined> {
  if (failure.verdict === "wrongFormat") return;
  const { problem } = examiner;
  // The models are slow, so a large input goes only to those made for it.
  const large = problem.format(failure.input).length > 2000;
  const suspects = (problem.mistakes ?? []).filter(({ probes }) =>
    probes || !large
  )
    .flatMap((mistake) => mistake.models.map((model) => ({ mistake, model })))
    .filter(({ model }) =>
      fits(model(failure.input), failure, problem.answer(failure.input))
    );

  // Every probe is evidence about every suspect, so each is run once and kept.
  const seen = new Map<string, [Input, Observed]>();
  const observe = async (
    input: Input,
    large: boolean,
    hasty: boolean,
  ): Promise<Observed> => {
    const text = problem.format(input);
    if (seen.has(text)) return seen.get(text)![1];
    const result =
      await (large
        ? examiner.large({ input, share: examiner.share })
        : examiner.small(input, hasty));
    const observed = failed(result) ? result : { run: result };
    seen.set(text, [input, observed]);
    return observed;
  };

  const confirmed = [];
  for (const { mistake, model } of suspects) {
    let evidence = 0;
    for (const input of mistake.probes?.() ?? chooseProbes(examiner, model)) {
      const predicted = model(input);
      const observed = await observe(
        input,
        !!mistake.probes,
        predicted === "neverEnds",
      );
      if (!fits(predicted, observed, problem.answer(input))) {
        evidence = -Infinity;
      }
      if (evidence < 0) break;
      if (observed.verdict) evidence++;
    }
    if (evidence >= (mistake.probes ? 1 : LEAST_EVIDENCE)) {
      confirmed.push({ mistake, model });
    }
  }

  const survivors = new Set(
    confirmed.filter(({ model }) =>
      confirmed.length === 1 ||
      seen.values().every(([input, observed]) =>
        fits(model(input), observed, problem.answer(input))
      )
    ).map(({ mistake }) => mistake),
  );
  return survivors.size === 1 ? [...survivors][0] : undefined;
}

/** Inputs on which the model is right, mixed with those on which it is not. */
function* chooseProbes<Input>(
  { problem }: Examiner<Input>,
  model: Model<Input>,
): Generator<Input> {
  const left = { ...QUOTA };
  const pool = [smallExamples(problem), randomInputs(problem, 0).take(POOL)];
  for (const input of pool.values().flatMap((inputs) => inputs)) {
    const predicted = model(input);
    const isRight = `${predicted}` === `${problem.answer(input)}`;
    const kind = predicted === "neverEnds"
      ? predicted
      : isRight
      ? "right"
      : "wrong";
    if (left[kind]-- > 0) yield input;
    // Not each quota by itself: most models fail in only one of the two ways.
    const failures = QUOTA.wrong - left.wrong + QUOTA.neverEnds -
      left.neverEnds;
    if (left.right <= 0 && failures >= 2 * QUOTA.wrong) return;
  }
}

function fits(
  predicted: Behaviour,
  { run, verdict }: Observed,
  expected: string[],
): boolean {
  const lines = linesOf(run.output);
  const finished = !run.crash && !run.stopped && verdict !== "tooSlow";
  if (Array.isArray(predicted)) {
    return finished && `${lines}` === `${predicted}`;
  }
  // Whatever else it does, it must at least answer all that was asked.
  if (predicted === "anything") {
    return !finished || lines.length === expected.length;
  }
  if (predicted === "crashOrRight") return !verdict || verdict === "crash";
  return verdict === predicted;
}
