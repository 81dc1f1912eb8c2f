// The four rules of a round. None changes its arguments. The lesson shows
// these declarations word for word, so they are written to be read.

import { type Cell, inside, wrap } from "../core/grid.ts";

/** How much water each cell holds: `water[row][col]`. */
export type Water = number[][];

/** The world at one moment. */
export type State = { water: Water; clouds: Cell[] };

/** One gust of wind: a direction from 1 to 8, and how many cells it blows. */
export type Move = { direction: number; distance: number };

/** One input: the water at the start, and the moves to play. */
export type Puzzle = { water: Water; moves: Move[] };

/** What one step adds to a cell's row and column, by direction. */
export const DIRECTIONS: Record<number, Cell> = {
  1: { row: 0, col: -1 }, // ←
  2: { row: -1, col: -1 }, // ↖
  3: { row: -1, col: 0 }, // ↑
  4: { row: -1, col: 1 }, // ↗
  5: { row: 0, col: 1 }, // →
  6: { row: 1, col: 1 }, // ↘
  7: { row: 1, col: 0 }, // ↓
  8: { row: 1, col: -1 }, // ↙
};

/** The four clouds of the start, in the bottom-left corner. */
export function firstClouds(size: number): Cell[] {
  return [
    { row: size - 2, col: 0 },
    { row: size - 2, col: 1 },
    { row: size - 1, col: 0 },
    { row: size - 1, col: 1 },
  ];
}

/**
 * Rule 1: all clouds move together, and wrap around the edges.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { rain } from "gridbook";
 *
 * const left = { direction: 1, distance: 1 };
 * const moved = rain.move([{ row: 0, col: 0 }], left, 5);
 * assert.deepEqual(moved, [{ row: 0, col: 4 }]);
 * ```
 */
export function move(clouds: Cell[], wind: Move, size: number): Cell[] {
  const step = DIRECTIONS[wind.direction];
  return clouds.map(({ row, col }) => ({
    row: wrap(row + step.row * wind.distance, size),
    col: wrap(col + step.col * wind.distance, size),
  }));
}

/**
 * Rule 2: each cell under a cloud gains 1.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { rain } from "gridbook";
 *
 * const water = rain.rainfall([[0, 0], [0, 5]], [{ row: 1, col: 1 }]);
 * assert.deepEqual(water, [[0, 0], [0, 6]]);
 * ```
 */
export function rainfall(water: Water, clouds: Cell[]): Water {
  const next = water.map((row) => [...row]); // a copy of each row
  for (const { row, col } of clouds) next[row][col] += 1;
  return next;
}

/** The diagonal neighbours of a cell. These do not wrap. */
export function diagonals({ row, col }: Cell, size: number): Cell[] {
  return [
    { row: row - 1, col: col - 1 },
    { row: row - 1, col: col + 1 },
    { row: row + 1, col: col - 1 },
    { row: row + 1, col: col + 1 },
  ].filter((cell) => inside(cell, size));
}

/**
 * Rule 3: each wet cell gains 1 per diagonal neighbour that holds water.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { rain } from "gridbook";
 *
 * const water = rain.copyWater([[1, 0], [0, 5]], [{ row: 0, col: 0 }]);
 * assert.deepEqual(water, [[2, 0], [0, 5]]);
 * ```
 */
export function copyWater(water: Water, wet: Cell[]): Water {
  const next = water.map((row) => [...row]);
  for (const cell of wet) {
    for (const { row, col } of diagonals(cell, water.length)) {
      if (water[row][col] > 0) next[cell.row][cell.col] += 1;
    }
  }
  return next;
}

/**
 * Rule 4: each cell with 2 or more, unless it is wet, pays 2 for a cloud.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { rain } from "gridbook";
 *
 * assert.deepEqual(rain.makeClouds([[2, 1], [0, 5]], [{ row: 1, col: 1 }]), {
 *   water: [[0, 1], [0, 5]],
 *   clouds: [{ row: 0, col: 0 }],
 * });
 * ```
 */
export function makeClouds(water: Water, wet: Cell[]): State {
  const isWet = water.map((row) => row.map(() => false));
  for (const { row, col } of wet) isWet[row][col] = true;

  const next = water.map((row) => [...row]);
  const clouds: Cell[] = [];
  for (let row = 0; row < water.length; row++) {
    for (let col = 0; col < water.length; col++) {
      if (water[row][col] >= 2 && !isWet[row][col]) {
        next[row][col] -= 2;
        clouds.push({ row, col });
      }
    }
  }
  return { water: next, clouds };
}
