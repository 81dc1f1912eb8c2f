// Runs one program on one problem's inputs, and gives each run its verdict.

import type { CheckData } from "../core/check_data.ts";
import type { Problem } from "../core/problem.ts";
import {
  type Program,
  type Run,
  timeOf,
  type Verdict,
  verdictOf,
} from "./run.ts";

/** What a program did on an input. */
export type JudgedRun<Input> = { input: Input; run: Run; verdict?: Verdict };

export type Failure<Input> = JudgedRun<Input> & {
  verdict: Verdict;
  /** For a large input, its share of the judge's time. */
  allowed?: number;
};

/** No right program, in any language, needs this long for a small input. */
const SMALL_SECONDS = 2;
/** In seconds, until a run has ended and shown the true figure. */
const GUESSED_START_UP = 0.2;
/** The longest that one full-size input should need, if it can be cut down. */
const FULL_SIZE_SECONDS = 3;
/** Machines differ, so only this many times the judge's limit is a failure. */
export const LEEWAY = 2;

export class Tester<Input> {
  /** The judge's time limit for this program, in seconds. */
  readonly limit: number;
  /** How much of a full input it is given, so that a check stays quick. */
  readonly share: number;
  /** Its quickest run so far, which is about what it takes to start. */
  startUp?: number;
  /** Every result on a small input. */
  readonly seen: JudgedRun<Input>[] = [];
  runs = 0;
  onRun: () => void = () => {};

  constructor(
    readonly problem: Problem<Input> & CheckData<Input>,
    readonly program: Program<Input>,
  ) {
    this.limit = problem.judge[program.python ? "pythonSeconds" : "seconds"];
    this.share = Math.min(1, FULL_SIZE_SECONDS / this.limit);
  }

  /** The time in seconds, on the program's clock. */
  now(): number {
    return this.program.clock?.() ?? performance.now() / 1000;
  }

  /** Gives a function that tells whether this many seconds have passed since. */
  timer(seconds: number): () => boolean {
    const deadline = this.now() + seconds;
    return () => this.now() >= deadline;
  }

  /** A short wait for a small input, for when many runs may never end. */
  get shortSeconds(): number {
    return 0.1 + 3 * (this.startUp ?? GUESSED_START_UP);
  }

  async runSmall(input: Input, shortWait = false): Promise<JudgedRun<Input>> {
    const usual = SMALL_SECONDS + 5 * (this.startUp ?? GUESSED_START_UP);
    const run = await this.#run(input, shortWait ? this.shortSeconds : usual);
    const verdict = verdictOf(run, this.problem.answer(input));
    const result = { input, run, verdict };
    // One that was stopped after a short wait may only have been slow, so it is no evidence.
    if (!shortWait || !run.stopped) this.seen.push(result);
    return result;
  }

  /** The result's `seconds` is the time that the run took, less its start-up. */
  async runLarge(
    input: Input,
    allowed: number,
  ): Promise<JudgedRun<Input> & { seconds: number }> {
    const startUp = Math.min(this.startUp ?? 1, 1);
    const run = await this.#run(input, allowed + startUp + 0.2);
    const seconds = Math.max(0, timeOf(run) - startUp);
    const verdict = run.stopped === "time"
      ? "tooSlow"
      : verdictOf(run, this.problem.answer(input)) ??
        (seconds > allowed ? "tooSlow" : undefined);
    return { input, run, verdict, seconds };
  }

  async #run(input: Input, allowed: number): Promise<Run> {
    let run = await this.program.run(input, allowed);
    // On a busy machine it gets only part of the processor, so it is tried again
    // for longer. One that used next to none is waiting for something.
    const part = timeOf(run) / allowed;
    if (run.stopped === "time" && part > 0.05 && part < 0.75) {
      run = await this.program.run(input, 1.2 * allowed / part);
    }
    if (!run.stopped) {
      this.startUp = Math.min(this.startUp ?? Infinity, timeOf(run));
    }
    this.runs++;
    this.onRun();
    return run;
  }
}

export function isFailure<Input>(
  result: JudgedRun<Input>,
): result is Failure<Input> {
  return result.verdict !== undefined;
}

/** Whether a run failed by more than how its answer was written. */
export function failsBeyondFormat<Input>(
  { verdict }: JudgedRun<Input>,
): boolean {
  return verdict !== undefined && verdict !== "wrongFormat";
}
