// Puts a diagnosis to the test. It fits the runs so far, but it was chosen to.
// So it must now predict more: the fixed inputs, and new ones that fail and pass.

import type { RuleMistake } from "../core/catalogue.ts";
import type { Random } from "../core/random.ts";
import type { Evidence } from "./evidence.ts";
import { numberIn, sameLines } from "./run.ts";
import { randomInputs } from "./search.ts";
import { failsBeyondFormat } from "./tester.ts";

/** A diagnosis that has yet to be confirmed. */
export type Candidate = { mistakes: RuleMistake[]; rules: object };

/** Predicting is cheap and running is not, so we choose among this many inputs. */
export const MOST_TINY_INPUTS = 2500;
/** How many new runs to make, for each kind of prediction. An endless one is slow. */
const QUOTA = { right: 14, wrong: 10, neverEnds: 3, anything: 8 };
/** A candidate must predict this many failures, and as many different answers. */
const LEAST_PREDICTED = 3;

export async function confirm<Input>(
  { mistakes, rules }: Candidate,
  evidence: Evidence<Input>,
  random: Random,
): Promise<boolean> {
  const { problem } = evidence.tester;
  const hasAnswer = (input: Input): boolean =>
    !evidence.predict(input, rules).noAnswer;
  // A vague mistake, such as "keeps something from the board before", fits any
  // failure on several boards. So each half of the input must pass by itself.
  const isVague = mistakes.some(({ vague }) => vague);
  const simpler = Iterator.from(problem.simpler(evidence.failure.input));
  const halves = isVague ? [...simpler.take(2)] : [];
  if (!halves.every(hasAnswer)) return false;

  const test = new PredictionTest(rules, evidence);
  const alwaysRun = [
    ...halves,
    ...problem.fixedInputs(),
    ...randomInputs(problem, 0).take(6),
  ].filter(hasAnswer).reverse();
  for (const input of alwaysRun) {
    if (!await test.comesTrue(input)) return false;
  }
  const left = { ...QUOTA };
  for (let i = alwaysRun.length; i < MOST_TINY_INPUTS; i++) {
    if (left.right <= 0 && test.exactFailures >= QUOTA.wrong) break;
    const input = evidence.catalogue.tinyInput(random);
    const isNeeded = left[test.kindOf(input)]-- > 0;
    if (isNeeded && !await test.comesTrue(input)) return false;
  }

  // "Anything" supports a candidate only if the program nearly always fails there.
  const predictsFailures = test.exactFailures >= LEAST_PREDICTED ||
    test.anythingFailures >= QUOTA.anything - 1;
  return (predictsFailures || isVague) && test.answers.size >= LEAST_PREDICTED;
}

/** Runs the program, and counts what some rules have predicted rightly. */
class PredictionTest<Input> {
  /** Failures that were predicted exactly, and those predicted only as "anything". */
  exactFailures = 0;
  anythingFailures = 0;
  readonly answers = new Set<string>();

  constructor(private rules: object, private evidence: Evidence<Input>) {}

  /** What the rules say that the program will do on an input. */
  kindOf(input: Input): keyof typeof QUOTA {
    const { lines, noAnswer } = this.evidence.predict(input, this.rules);
    if (noAnswer && noAnswer !== "crash") return noAnswer;
    const expected = this.evidence.tester.problem.answer(input);
    return sameLines(lines, expected) ? "right" : "wrong";
  }

  async comesTrue(input: Input): Promise<boolean> {
    const seen = await this.evidence.observe(input, this.rules);
    if (seen.run.stopped === "output") return true; // A flood of prints proves nothing.
    if (!this.evidence.fits(this.rules, seen)) return false;

    const { lines, noAnswer } = this.evidence.predict(input, this.rules);
    if (failsBeyondFormat(seen)) {
      if (noAnswer === "anything") this.anythingFailures++;
      else this.exactFailures++;
    }
    if (!noAnswer) {
      lines.forEach((line) => this.answers.add(numberIn(line)));
    }
    return true;
  }
}
