// What a problem gives `check`: inputs to try, all within the judge's limits,
// and the means to explain a failure.

import type { Catalogue } from "./catalogue.ts";
import type { Grid } from "./grid.ts";
import type { Random } from "./random.ts";
import type { Scene } from "./scene.ts";

export type CheckData<Input> = {
  /** Tried first, and always. Every mistake in the catalogue fails on one of them. */
  fixedInputs(): Input[];
  /** An input that is quick to run. `growth` goes from 0, the smallest, to 1. */
  randomInput(random: Random, growth: number): Input;
  /** The slowest inputs, cut down to about this share of their work if they can be. */
  fullSizeInputs(random: Random, share: number): FullSizeInput<Input>[];
  /** Simpler inputs to try, the simplest first. Of several parts, each half comes first. */
  simpler(input: Input): Iterable<Input>;
  /** The options of `steps` that show the run behind this line of the answer, from 1. */
  stepsOptions?(line: number): string[];
  /** Without one, `check` finds failures but names no mistake. */
  catalogue?: Catalogue<Input>;
  watching?: Watching<Input>;
};

/** How to follow a program's own grid through the problem's scenes. */
export type Watching<Input> = {
  /** The phases of a round that change the grid, in order. */
  phases: string[];
  /** Small inputs on which every phase changes the grid. */
  inputs(): Input[];
  /** Undoes what a right program may store in its own way, such as a sign for "wet". */
  normalise(grid: Grid, scene: Scene): Grid;
  /**
   * The grids that the right next phase could make of `grid`, which is a program's
   * result for `scene`, made from `before`. There are several if a grid does not
   * show all of the state, such as where the clouds are.
   */
  nextGrids(input: Input, scene: Scene, before: Grid, grid: Grid): Grid[];
  /** What a program that ends with this grid may answer, by the usual ways of adding up. */
  totals(grid: Grid): number[];
  /** Words on where else to look, if a wrong grid here may come from another phase. */
  otherCauses(scene: Scene): string | undefined;
  /** What the problem calls its grid and its rounds. */
  names(): { grid: string; round(number: number): string };
  /**
   * The function with the mistake, if inputs that try one rule alone can tell.
   * `answerTo` runs the program, and gives NaN if that prints no answer.
   */
  isolate?(
    failing: Input,
    answerTo: (input: Input) => Promise<number>,
  ): Promise<string | undefined>;
};

/** An input of the judge's full size, to time a program on. */
export type FullSizeInput<Input> = {
  input: Input;
  /** With a fifth of the judge's work, it is 0.2, and gets a fifth of the time. */
  share: number;
  /** Built to be slow. Accepted solutions are slow on it too, so that is no failure. */
  contrived?: boolean;
};
