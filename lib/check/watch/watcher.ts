// Gets a program's grids on an input, from the tracer or from its prints.

import { type Shape, shapeOf } from "../../core/grid.ts";
import type { Watching } from "../../core/check_data.ts";
import type { Scene } from "../../core/scene.ts";
import { answersIn } from "../run.ts";
import type { Failure, Tester } from "../tester.ts";
import { findWrongPhase, type WrongPhase } from "./compare.ts";
import { printedMoments, type Trace } from "./moments.ts";
import { Timeline } from "./timeline.ts";

const MOST_SECONDS = 3;
/** For one run of an endless program, so that several fit into that time. */
const LONGEST_WAIT = 0.7;
/** The most cells, in all the scenes of an input, that are worth following. */
const MOST_CELLS = 2500;

/** What was seen of a program on one input. */
export type WatchedRun<Input> = {
  input: Input;
  /** The right scenes that it held, except those that change nothing. */
  held: Scene[];
  wrongPhase?: WrongPhase;
  /** If its answer is right, a "wrong" phase may be only another way to do the work. */
  answeredRight?: boolean;
  /** It crashed or never ended. */
  didNotFinish?: boolean;
};

/** Runs one program, for as long as there is time. */
export class Watcher<Input> {
  #tester: Tester<Input>;
  #watching: Watching<Input>;
  #failure: Failure<Input>;
  #deadline: number;
  #printsGrids: boolean;
  outOfTime = false;

  constructor(
    tester: Tester<Input>,
    watching: Watching<Input>,
    failure: Failure<Input>,
  ) {
    [this.#tester, this.#watching, this.#failure] = [tester, watching, failure];
    this.#deadline = tester.now() + MOST_SECONDS;
    const [start] = tester.problem.scenes!(failure.input);
    this.#printsGrids = [failure.run.output, failure.run.errors].some((text) =>
      printedMoments(text, shapeOf(start.grid)).length > 0
    );
  }

  /** Follows the program on one input, by its trace or else by its prints. */
  async follow(input: Input, known?: WrongPhase): Promise<WatchedRun<Input>> {
    const scenes = this.#scenes(input);
    if (!scenes) return { input, held: [] };
    const [right] = this.#tester.problem.answer(input).map(Number);
    for await (const trace of this.#traces(input, shapeOf(scenes[0].grid))) {
      const answer = this.#answer(input, trace);
      const timeline = new Timeline(
        this.#watching,
        input,
        scenes,
        trace.moments,
        answer,
      );
      const held = timeline.heldScenes();
      const wrongPhase = findWrongPhase(timeline, known);
      if (!wrongPhase && held.length === 0) continue;
      const didNotFinish = !!(trace.crash || trace.stopped);
      return {
        input,
        held,
        wrongPhase,
        answeredRight: answer === right,
        didNotFinish,
      };
    }
    return { input, held: [] };
  }

  /** The function that the answers alone single out. */
  async isolate(): Promise<string | undefined> {
    if (this.#failure.verdict !== "wrongAnswer") return;
    const suspect = await this.#watching.isolate?.(
      this.#failure.input,
      async (input) => {
        const run = await this.#inTime((seconds) =>
          this.#tester.program.run(input, seconds)
        );
        return (run && this.#answer(input, run)) ?? NaN;
      },
    );
    return this.outOfTime ? undefined : suspect;
  }

  /** The tracer's trace, and then one from each stream that may have printed grids. */
  async *#traces(input: Input, shape: Shape): AsyncGenerator<Trace> {
    const { program, shortSeconds } = this.#tester;
    const trace = program.trace &&
      await this.#inTime((seconds) => program.trace!(input, shape, seconds));
    const failure = this.#failure;
    // The tracer's count of lines may also stop a program that is only slow.
    if (trace && (!trace.stopped || failure.verdict === "neverEnds")) {
      yield trace;
    }

    if (!this.#printsGrids) return;
    const patience = failure.verdict === "neverEnds"
      ? Math.min(shortSeconds, LONGEST_WAIT)
      : Infinity;
    const run = input === failure.input
      ? failure.run
      : await this.#inTime((seconds) =>
        program.run(input, Math.min(seconds, patience))
      );
    if (!run) return;
    for (const text of [run.output, run.errors]) {
      yield { ...run, moments: printedMoments(text, shape) };
    }
  }

  /** Does one run in the time that is left. One that is cut short is no evidence. */
  async #inTime<T>(
    run: (seconds: number) => Promise<T>,
  ): Promise<T | undefined> {
    const left = (): number => this.#deadline - this.#tester.now();
    const result = left() > 0 ? await run(left()) : undefined;
    if (left() > 0) return result;
    this.outOfTime = true;
  }

  /** The start and each phase that is watched, or nothing if that is too much. */
  #scenes(input: Input): Scene[] | undefined {
    const scenes = [];
    for (const scene of this.#tester.problem.scenes!(input)) {
      if (scene.round === 0 || this.#watching.phases.includes(scene.phase)) {
        scenes.push(scene);
      }
      if (scenes.length * scene.grid.flat().length > MOST_CELLS) return;
    }
    return scenes;
  }

  #answer(input: Input, run: Omit<Trace, "moments">): number | undefined {
    if (run.crash || run.stopped) return;
    const expected = this.#tester.problem.answer(input);
    return answersIn(run.output, expected)?.map(Number)[0];
  }
}
