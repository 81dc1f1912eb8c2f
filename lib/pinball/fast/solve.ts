// The best score, without scoring every start.
//
// A game that meets no slope scores 1 at most, so the orbits that matter (see
// orbits.ts) all pass a slope. No game scores more than one lap of its orbit,
// and a lap can be counted in jumps from obstacle to obstacle, over the empty
// cells. Only an orbit whose lap beats the best so far is walked cell by cell.

import { withProgress } from "../../core/progress.ts";
import { eachStart, walkOrbit } from "./orbits.ts";
import type { Board } from "../rules.ts";
import { BLACK_HOLE, flatten, type Table, TURN } from "./table.ts";

const UP = 0, DOWN = 1, LEFT = 2, RIGHT = 3;

/**
 * The best score over all starts, or 0 if no cell is empty. O(N²).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { pinball } from "gridbook";
 *
 * assert.equal(pinball.solve([[0, 3], [0, 0]]), 3);
 * ```
 */
export function solve(board: Board): number {
  const table = flatten(board);
  const { tiles, obstacles } = table;
  const jumps = linkObstacles(table);
  let best = 0;
  const keepBest = (_cell: number, _heading: number, score: number): void => {
    if (score > best) best = score;
  };
  withProgress((tell) => {
    for (let i = 0; i < obstacles.length; i++) {
      if (i % 4096 === 4095) tell(i / obstacles.length);
      const cell = obstacles[i];
      if (tiles[cell] > 4) continue;
      // One way off the slope is enough: a game scores the same run backwards.
      const heading = tiles[cell] <= 2 ? RIGHT : LEFT;
      if (countLap(table, jumps, 4 * cell + heading) <= best) continue;
      walkOrbit(table, cell, heading, keepBest);
    }
    // No slope is in play, so the answer is 0 or 1.
    if (best === 0) eachStart(table, keepBest);
  });
  return best;
}

/** Finds the next obstacle or wall from each, as `jumps[4 * cell + heading]`. */
function linkObstacles({ width, obstacles, scratch }: Table): Int32Array {
  const jumps = scratch.subarray(width * width);
  const link = (from: number, heading: number, to: number): void => {
    jumps[4 * from + heading] = to;
    jumps[4 * to + (heading ^ 1)] = from;
  };
  // By column, the last obstacle seen. The top wall is the first.
  const above = scratch;
  for (let col = 0; col < width; col++) above[col] = col;
  let i = 0;
  for (let wall = width; wall < width * (width - 1); wall += width) {
    let left = wall;
    for (; i < obstacles.length && obstacles[i] < wall + width; i++) {
      const cell = obstacles[i];
      link(cell, LEFT, left);
      link(cell, UP, above[cell - wall]);
      left = above[cell - wall] = cell;
    }
    link(left, RIGHT, wall + width - 1);
  }
  for (let col = 1; col < width - 1; col++) {
    link(above[col], DOWN, width * (width - 1) + col);
  }
  return jumps;
}

/** The bounces in one lap. It erases its jumps, so a second count gives 0. */
function countLap(table: Table, jumps: Int32Array, state: number): number {
  const { tiles, ends } = table;
  let bounces = 0;
  for (let cell = jumps[state]; cell !== 0; cell = jumps[state]) {
    jumps[state] = 0;
    const tile = tiles[cell];
    if (tile <= 5) bounces++;
    else if (tile !== BLACK_HOLE) cell = ends[tile] - cell;
    state = 4 * cell + TURN[4 * tile + (state & 3)];
  }
  return bounces;
}
