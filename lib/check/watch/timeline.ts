// Lines up the grids that a program held with the scenes of the right run.
//
//   scene       0       1       2       3       4
//   right run   A       B       C       D       E
//   program     A   a           C   c   X   x   Y
//   moment      0   1           2   3   4   5   6
//
// This program merges two phases, so it never holds B, which is no fault. The
// last scene that it holds is 2. Small letters are work in progress. X is its
// wrong result for scene 3, and Y is what the next phase made of that.
// compare.ts picks out X.

import type { Watching } from "../../core/check_data.ts";
import { type Grid, shapeOf } from "../../core/grid.ts";
import type { Scene } from "../../core/scene.ts";
import { gridsIn, type Moment } from "./moments.ts";

/** A grid that the program held, and the index of that moment. */
export type Sighting = { grid: Grid; moment: number };

/** How many cells differ. */
export function distance(a: Grid, b: Grid): number {
  const cells = b.flat();
  return a.flat().filter((value, i) => value !== cells[i]).length;
}

export function sameGrid(a: Grid, b: Grid): boolean {
  return a.every((row, r) => row.every((value, c) => value === b[r][c]));
}

/** One run of a program on one input. A `scene` here is an index into `scenes`. */
export class Timeline<Input> {
  /** Every grid that it held, just as it stored it. */
  readonly sightings: Sighting[];
  /** The moment at which it first held each scene. It may have skipped some. */
  readonly heldAt: (number | undefined)[] = [];
  /** The last scene that it held, and when. */
  readonly lastHeld = { scene: 0, moment: -1 };
  readonly finalScene: number;
  #normalised: Sighting[][] = [];

  /** `answer` is what the program printed, if it ran to an end. */
  constructor(
    readonly watching: Watching<Input>,
    readonly input: Input,
    readonly scenes: Scene[],
    readonly moments: Moment[],
    readonly answer?: number,
  ) {
    const shape = shapeOf(scenes[0].grid);
    this.finalScene = scenes.length - 1;
    this.sightings = moments.flatMap(({ tables }, moment) =>
      tables.flatMap((table) => gridsIn(table, shape))
        .map((grid) => ({ grid, moment }))
    );
    for (const [scene, { grid }] of scenes.entries()) {
      const moment = this.find(grid, scene, this.lastHeld.moment);
      this.heldAt.push(moment);
      if (moment !== undefined) this.lastHeld = { scene, moment };
    }
  }

  /** The right scenes that it held, except those that change nothing. */
  heldScenes(): Scene[] {
    return this.scenes.filter((_, scene) =>
      scene > 0 && this.heldAt[scene] !== undefined && !this.isIdle(scene)
    );
  }

  /** Whether the right run leaves the grid as it was, in this scene. */
  isIdle(scene: number): boolean {
    return 0 < scene && scene <= this.finalScene &&
      sameGrid(this.scenes[scene].grid, this.scenes[scene - 1].grid);
  }

  /** Its grids from some moment on, each normalised as a result of this scene. */
  since(from: number, scene: number): Sighting[] {
    this.#normalised[scene] ??= this.sightings.map(({ grid, moment }) => ({
      grid: this.watching.normalise(grid, this.scenes[scene]),
      moment,
    }));
    return this.#normalised[scene].filter(({ moment }) => moment >= from);
  }

  /** The first moment, from this one on, at which it held a grid. */
  find(wanted: Grid, scene: number, from: number): number | undefined {
    return this.since(from, scene)
      .find(({ grid }) => sameGrid(grid, wanted))?.moment;
  }

  /** The wrong grids that came in time to be its result for a scene. */
  wrongGrids(scene: number): Sighting[] {
    const { round, grid: right } = this.scenes[scene];
    const perRound = this.moments.length / this.scenes[this.finalScene].round;
    const neverHeld = scene > this.lastHeld.scene;
    return this.since(this.lastHeld.moment, scene).filter(
      ({ grid, moment }) => {
        if (sameGrid(grid, right)) return false;
        const { turn } = this.moments[moment];
        const wait = moment - this.lastHeld.moment;
        // Prints have no turns, but each round has about as many of them.
        if (turn === undefined) {
          return 0 < wait && wait < (neverHeld ? perRound + 1 : perRound);
        }
        // The tracer does not show a grid again if the phase leaves it as it was.
        return wait === 0 ? neverHeld : turn === round;
      },
    );
  }

  /** What the right next phase may make of its result for a scene. */
  nextGrids(
    scene: number,
    grid: Grid,
    before = this.scenes[scene - 1].grid,
  ): Grid[] {
    return this.watching.nextGrids(
      this.input,
      this.scenes[scene],
      before,
      grid,
    );
  }

  /** Whether its answer is this grid's total. */
  addsUpTo(grid: Grid): boolean {
    return this.watching.totals(grid).includes(this.answer!);
  }
}
