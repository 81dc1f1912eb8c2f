// Looks for an input that a program gets wrong.

import { seeded } from "../core/random.ts";
import type { Problem, Trial } from "../core/problem.ts";
import { type Program, type Run, type Verdict, verdictOf } from "./run.ts";

/** An input, and how a program went wrong on it. */
export type Failure<Input> = {
  input: Input;
  run: Run;
  verdict: Verdict;
  allowed?: number;
};

/** No right program, in any language, needs this long for a small input. */
const PATIENCE = 2;
/** The longest that one full-size trial is given, if it can be cut down. */
const TRIAL_SECONDS = 3;

/** Runs one program on one problem's inputs, and learns how quick it is. */
export class Examiner<Input> {
  readonly problem: Problem<Input>;
  readonly program: Program<Input>;
  /** The judge's limit for this program. */
  readonly limit: number;
  /** How much of a full input it is given, so that a check stays quick. */
  readonly share: number;
  /** Its quickest run so far, which is about what it takes to start. */
  startUp = Infinity;
  runs = 0;
  onRun: () => void = () => {};

  constructor(problem: Problem<Input>, program: Program<Input>) {
    this.problem = problem;
    this.program = program;
    this.limit = problem.judge[program.python ? "pythonSeconds" : "seconds"];
    this.share = Math.min(1, TRIAL_SECONDS / this.limit);
  }

  /** Gives a function that tells whether this many seconds have passed since. */
  timer(seconds: number): () => boolean {
    const { clock = () => performance.now() / 1000 } = this.program;
    const deadline = clock() + seconds;
    return () => clock() >= deadline;
  }

  /** Runs a small input. `hasty` waits less, when many runs may never end. */
  async small(input: Input, hasty = false): Promise<Failure<Input> | Run> {
    const known = Number.isFinite(this.startUp);
    const seconds = hasty
      ? (known ? 0.15 + 3 * this.startUp : 0.5)
      : PATIENCE + (known ? 5 * this.startUp : 1);
    const run = await this.#run(input, seconds);
    const verdict = verdictOf(run, this.problem.answer(input));
    return verdict ? { input, run, verdict } : run;
  }

  /** Runs a large input against its share of the judge's time. */
  async large(
    { input, share, contrived }: Trial<Input>,
  ): Promise<Failure<Input> | Run> {
    const allowed = share * this.limit;
    const grace = allowed + Math.min(this.startUp, 1);
    // A little longer than it may take, to be able to say by how much it missed.
    const wait = contrived ? Math.min(grace, PATIENCE) : grace + 1;
    let run = await this.#run(input, wait);
    // A near miss may be the machine's fault.
    if (!run.stopped && run.seconds > grace) run = await this.#run(input, wait);
    const verdict = run.stopped === "time"
      ? "tooSlow"
      : verdictOf(run, this.problem.answer(input)) ??
        (run.seconds > grace ? "tooSlow" : undefined);
    return verdict ? { input, run, verdict, allowed } : run;
  }

  async #run(input: Input, seconds: number): Promise<Run> {
    const run = await this.program.run(input, seconds);
    if (!run.stopped) this.startUp = Math.min(this.startUp, run.seconds);
    this.runs++;
    this.onRun();
    return run;
  }
}

export function failed<Input>(
  result: Failure<Input> | Run,
): result is Failure<Input> {
  return "verdict" in result;
}

/** The examples of known mistakes. Those that need large ones are met in the trials. */
export function smallExamples<Input>(
  { mistakes = [] }: Problem<Input>,
): Input[] {
  return mistakes.filter(({ probes }) => !probes).map(({ example }) =>
    example()
  );
}

/** An endless, seeded series of small inputs. They grow, then stay mixed. */
export function* randomInputs<Input>(
  problem: Problem<Input>,
  seed: number,
): Generator<Input> {
  const random = seeded(seed);
  for (let i = 0;; i++) {
    yield problem.randomInput(
      random,
      i < 40 ? i / 40 : random.between(0, 10) / 10,
    );
  }
}

/** How far to search. */
export type SearchOptions = {
  seed: number;
  /** The random inputs stop at whichever of these two comes first. */
  inputs: number;
  seconds: number;
};

/** The first failure, or else whether a contrived input was slow. */
export async function search<Input>(
  examiner: Examiner<Input>,
  { seed, inputs, seconds }: SearchOptions,
): Promise<{ failure?: Failure<Input>; slowWhenContrived?: boolean }> {
  const { problem } = examiner;
  for (const input of smallExamples(problem)) {
    const result = await examiner.small(input);
    if (failed(result)) return { failure: result };
  }
  const isLate = examiner.timer(seconds);
  for (const input of randomInputs(problem, seed).take(inputs)) {
    if (isLate()) break;
    const result = await examiner.small(input);
    if (failed(result)) return { failure: result };
  }
  for (const trial of problem.trials(seeded(seed), examiner.share)) {
    const result = await examiner.large(trial);
    if (!failed(result)) continue;
    if (trial.contrived && result.verdict === "tooSlow") {
      return { slowWhenContrived: true };
    }
    return { failure: result };
  }
  return {};
}
