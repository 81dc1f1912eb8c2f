// What a program was seen to do, and whether a set of rules would do the same.

import type { Catalogue, NoAnswer } from "../core/catalogue.ts";
import { answersIn } from "./run.ts";
import {
  failsBeyondFormat,
  type Failure,
  type JudgedRun,
  type Tester,
} from "./tester.ts";

/** A run, with the answers picked out from among any debug prints. */
type Observation<Input> = JudgedRun<Input> & { answers?: string[] };

/** What a program with some rules prints, and why it stops short if it does. */
type Prediction = { lines: string[] } & Partial<NoAnswer>;

export class Evidence<Input> {
  /** The failure that is being diagnosed comes first. */
  readonly observations: Observation<Input>[] = [];

  constructor(
    readonly tester: Tester<Input>,
    readonly catalogue: Catalogue<Input>,
    readonly failure: Failure<Input>,
  ) {
    // The latest failures are the smallest: they rule out the most for the least work.
    const latestFirst = tester.seen.toReversed();
    this.#add(failure);
    for (const result of latestFirst) {
      if (failsBeyondFormat(result)) this.#add(result);
    }
    for (const result of latestFirst) {
      if (!failsBeyondFormat(result)) this.#add(result);
    }
  }

  /** Runs the program on one more input. It waits less if an endless loop is likely. */
  async observe(input: Input, rules: object): Promise<Observation<Input>> {
    const shortWait = this.failure.verdict === "neverEnds" ||
      this.predict(input, rules).noAnswer === "neverEnds";
    return this.#add(await this.tester.runSmall(input, shortWait));
  }

  predict(input: Input, rules: object): Prediction {
    const lines: string[] = [];
    for (const line of this.catalogue.predict(input, rules)) {
      if (typeof line !== "string") return { lines, ...line };
      lines.push(line);
    }
    return { lines };
  }

  /** Whether these rules predict every observation, from this index on. */
  fitsAll(rules: object, from = 0): boolean {
    return this.observations.every((one, i) =>
      i < from || this.fits(rules, one)
    );
  }

  /** It stops at the first wrong line, which is much quicker than `predict`. */
  fits(
    rules: object,
    { input, verdict, answers }: Observation<Input>,
  ): boolean {
    const finished = verdict !== "crash" && verdict !== "neverEnds";
    let i = 0;
    for (const line of this.catalogue.predict(input, rules)) {
      if (typeof line !== "string") {
        if (line.noAnswer !== "anything") return line.noAnswer === verdict;
        // Any numbers will do, but a program that finished must have printed some.
        return !finished || answers !== undefined;
      }
      if (finished && line !== answers?.[i++]) return false;
    }
    return finished;
  }

  #add(result: JudgedRun<Input>): Observation<Input> {
    const expected = this.tester.problem.answer(result.input);
    const answers = answersIn(result.run.output, expected);
    const observation = { ...result, answers };
    // Too much output proves nothing: it may be an endless loop, or only debug prints.
    if (result.run.stopped !== "output" || result === this.failure) {
      this.observations.push(observation);
    }
    return observation;
  }
}
