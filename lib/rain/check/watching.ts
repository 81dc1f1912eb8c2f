// What `check` needs in order to follow a program's own grid.

import { type Cell, makeGrid, total } from "../../core/grid.ts";
import type { Watching } from "../../core/check_data.ts";
import { TOTAL_PHASE } from "../../core/scene.ts";
import { generate } from "../generate.ts";
import {
  copyWater,
  makeClouds,
  move,
  type Puzzle,
  rainfall,
} from "../rules.ts";
import { say } from "./words.ts";

export const watching: Watching<Puzzle> = {
  phases: ["rainfall", "copyWater", "makeClouds"],
  totals: (water) => [total(water)],
  names: () => say().watched,

  /** Short runs, and long ones in which every direction is used. */
  inputs: () =>
    [1, 1, 2, 2, 3, 3, 8, 8].map((moves, i) => {
      const size = 4 + i % 2;
      const puzzle = generate({ seed: i, size, moves, water: 3 + i % 3 });
      return {
        water: puzzle.water,
        moves: puzzle.moves.map(({ distance }, round) => ({
          direction: 1 + (i + 3 * round) % 8,
          distance,
        })),
      };
    }),

  /** Some programs mark a wet cell by its sign, until the clouds are made. */
  normalise(water, { phase, marks }) {
    const isMarked = phase !== "makeClouds" &&
      marks.wet.every(({ row, col }) => water[row][col] < 0);
    return isMarked ? water.map((row) => row.map(Math.abs)) : water;
  },

  /**
   * The grid does not show a program's clouds. They may be the right ones, or
   * lie where it has changed, and some cells may have several.
   */
  nextGrids({ moves }, { phase, round, marks }, before, water) {
    const size = water.length;
    const gain = ({ row, col }: Cell): number =>
      water[row][col] - before[row][col];
    const changed = makeGrid(size, (cell) => cell).flat()
      .filter((cell) => gain(cell) !== 0);
    if (phase === "rainfall") {
      // Each changed cell, once for every cloud that must have rained on it.
      const stacked = changed.flatMap((cell) =>
        Array.from({ length: Math.min(gain(cell), size ** 2) }, () => cell)
      );
      return [marks.wet, changed, stacked].map((wet) => copyWater(water, wet));
    }
    if (phase === "copyWater") return [makeClouds(water, marks.wet).water];
    const nextWind = moves[round]; // Rounds count from 1, and moves from 0.
    return [marks.clouds, changed]
      .map((clouds) => rainfall(water, move(clouds, nextWind, size)));
  },

  otherCauses({ phase, round }) {
    if (phase === "rainfall") return say().watched.rainfall(round);
    if (phase !== TOTAL_PHASE && round > 1) return say().watched.later;
  },
};
