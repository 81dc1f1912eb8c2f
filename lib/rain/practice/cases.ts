// Arguments on which to try a rule that a reader has written.

import type { Cases, Rule } from "../../display/grade.ts";
import { cellsWhere, makeGrid } from "../../core/grid.ts";
import { seeded } from "../../core/random.ts";
import { copyWater, makeClouds, move, rainfall } from "../rules.ts";

/** Small grids first, so that the case shown is easy to work by hand. */
function grids(): Record<string, unknown>[] {
  const random = seeded(1);
  return Array.from({ length: 200 }, (_, i) => {
    const size = 2 + Math.floor(i / 60);
    const isWet = makeGrid(size, () => random.chance(0.4));
    return {
      // Wet cells have been rained on, so they are never dry.
      water: makeGrid(
        size,
        ({ row, col }) => random.between(isWet[row][col] ? 1 : 0, 3),
      ),
      wet: cellsWhere(isWet, Boolean),
    };
  });
}

function moves(): Record<string, unknown>[] {
  return [1, 2, 5, 7, 50].flatMap((distance) =>
    [1, 2, 3, 4, 5, 6, 7, 8].flatMap((direction) =>
      [{ row: 2, col: 2 }, { row: 0, col: 4 }].map((cloud) => ({
        clouds: [cloud],
        wind: { direction, distance },
        size: 5,
      }))
    )
  );
}

export const CASES: [Rule, Cases][] = [
  [move, moves],
  [rainfall, grids],
  [copyWater, grids],
  [makeClouds, grids],
];
