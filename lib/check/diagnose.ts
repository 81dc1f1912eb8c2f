// Names a program's mistake without reading its code. It looks in the problem's
// catalogue for one mistake, or else two, that predict all that the program has
// done. A wrong diagnosis is worse than none, so that candidate must then
// predict new runs too.

import {
  type Mistake,
  type RuleMistake,
  withMistakes,
} from "../core/catalogue.ts";
import { type Random, seeded } from "../core/random.ts";
import { type Candidate, confirm, MOST_TINY_INPUTS } from "./confirm.ts";
import { Evidence } from "./evidence.ts";
import { numberIn, sameLines } from "./run.ts";
import {
  failsBeyondFormat,
  type Failure,
  LEEWAY,
  type Tester,
} from "./tester.ts";

/** The mistakes that a program behaves like. A `ScaleMistake` has no `rules`. */
export type Diagnosis = { mistakes: Mistake[]; rules?: object };

/** We give up when this many candidates have failed to be confirmed. */
const MOST_REFUTED = 5;
/** The time for finding candidates. Trying every pair of mistakes can take half of it. */
const MOST_SECONDS = 15;
/** In characters. Playing every mistake on a longer input would take too long. */
const LONGEST_INPUT = 1500;

/** The diagnoses that fit equally well: none, one or several. */
export async function diagnose<Input>(
  tester: Tester<Input>,
  failure: Failure<Input>,
): Promise<{ diagnoses: Diagnosis[]; outOfTime?: boolean }> {
  const { catalogue, format } = tester.problem;
  if (!catalogue || !failsBeyondFormat(failure)) return { diagnoses: [] };
  for (const mistake of catalogue.scaleMistakes) {
    const seconds = LEEWAY * tester.share * tester.limit;
    const results = [];
    for (const input of mistake.inputsToTry(failure.input, failure.verdict)) {
      results.push(await tester.runLarge(input, seconds));
    }
    if (results.length > 0 && mistake.fits(results)) {
      return { diagnoses: [{ mistakes: [mistake] }] };
    }
  }
  if (format(failure.input).length > LONGEST_INPUT) return { diagnoses: [] };

  const isLate = tester.timer(MOST_SECONDS);
  const evidence = new Evidence(tester, catalogue, failure);
  if (await printsOneAnswer(evidence)) return { diagnoses: [] };
  const random = seeded(1);
  const singles = catalogue.mistakes.map((mistake) => [mistake]);
  for (const sets of [singles, pairs(evidence)]) {
    const candidates: Candidate[] = [];
    for (const mistakes of sets) {
      if (isLate()) return { diagnoses: [], outOfTime: true };
      for (const style of catalogue.rightVariants) {
        const rules = withMistakes(style, mistakes);
        if (evidence.fitsAll(rules)) candidates.push({ mistakes, rules });
      }
    }
    const diagnoses = await narrowDown(candidates, evidence, random, isLate);
    if (diagnoses.length > 0) return { diagnoses };
  }
  return { diagnoses: [], outOfTime: isLate() };
}

/**
 * Whether it prints one answer whatever the input, as an unfinished program may.
 * Thousands of pairs of mistakes would fit that, and none could be confirmed.
 */
async function printsOneAnswer<Input>(
  evidence: Evidence<Input>,
): Promise<boolean> {
  const { observations, catalogue, tester } = evidence;
  const allSame = (): boolean =>
    observations.every(({ answers, run }) =>
      answers && !run.stopped && !run.crash
    ) &&
    new Set(observations.flatMap(({ answers }) => answers!.map(numberIn)))
        .size === 1;
  for (const input of tester.problem.fixedInputs()) {
    if (!allSame()) return false;
    await evidence.observe(input, catalogue.rightVariants[0]);
  }
  return allSame();
}

/** The pairs of mistakes of which at least one spoils the failing input by itself. */
function* pairs<Input>(evidence: Evidence<Input>): Generator<RuleMistake[]> {
  const { tester, catalogue, failure: { input } } = evidence;
  const answer = tester.problem.answer(input);
  const all = catalogue.mistakes.filter(({ alone }) => !alone);
  const spoils = all.map((mistake) =>
    catalogue.rightVariants.some((style) => {
      const rules = withMistakes(style, [mistake]);
      return !sameLines(evidence.predict(input, rules).lines, answer);
    })
  );
  for (let i = 0; i < all.length; i++) {
    for (let j = i + 1; j < all.length; j++) {
      if (all[i].rare && all[j].rare) continue;
      if (spoils[i] || spoils[j]) yield [all[i], all[j]];
    }
  }
}

/** Runs the program until the candidates that are left agree, and one is confirmed. */
async function narrowDown<Input>(
  candidates: Candidate[],
  evidence: Evidence<Input>,
  random: Random,
  isLate: () => boolean,
): Promise<Candidate[]> {
  let refuted = 0;
  while (candidates.length > 0 && refuted < MOST_REFUTED && !isLate()) {
    const checked = evidence.observations.length;
    const stillFits = ({ rules }: Candidate): boolean =>
      evidence.fitsAll(rules, checked);
    const best = mostDefinite(candidates, evidence);
    const input = disputedInput(best, evidence, random);
    if (input !== undefined) {
      await evidence.observe(input, best[0].rules);
    } else if (await confirm(best[0], evidence, random)) {
      return best.filter(stillFits);
    } else {
      refuted++;
      candidates = candidates.filter((candidate) => candidate !== best[0]);
    }
    candidates = candidates.filter(stillFits);
  }
  return [];
}

/** The candidates that least often predict "anything", which fits too easily. */
function mostDefinite<Input>(
  candidates: Candidate[],
  evidence: Evidence<Input>,
): Candidate[] {
  const sample = evidence.observations.slice(0, 8);
  const counts = candidates.map(({ rules }) =>
    sample.filter(({ input }) =>
      evidence.predict(input, rules).noAnswer === "anything"
    ).length
  );
  const least = counts.reduce((a, b) => Math.min(a, b));
  return candidates.filter((_, i) => counts[i] === least);
}

/** An input on which two candidates disagree, so that a run rules one out. */
function disputedInput<Input>(
  candidates: Candidate[],
  evidence: Evidence<Input>,
  random: Random,
): Input | undefined {
  if (candidates.length < 2) return;
  const stride = Math.ceil(candidates.length / 16);
  const sample = candidates.filter((_, i) => i % stride === 0);
  for (let i = 0; i < 2 * MOST_TINY_INPUTS / sample.length; i++) {
    const input = evidence.catalogue.tinyInput(random);
    const outcomes = sample.map(({ rules }) => evidence.predict(input, rules))
      .map(({ lines, noAnswer }) => noAnswer ?? lines.join("\n"))
      .filter((outcome) => outcome !== "anything");
    if (new Set(outcomes).size > 1) return input;
  }
}
