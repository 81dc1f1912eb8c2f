// The best score, without scoring every start.
//
// A game that meets no slope scores 1 at most, so the orbits that matter (see
// orbits.ts) all pass a slope. No game scores more than one lap of its orbit,
// and a lap can be counted in jumps from obstacle to obstacle, over the empty
// cells. Only an orbit whose lap beats the best so far is walked cell by cell.

import { withProgress } from "../../core/progress.ts";
import { eachStart, walkOrbit } from "./orbits.ts";
import type { Board } from "../rules.ts";
import { BLACK_HOLE, type FlatBoard, flatten, TURN } from "./flat_board.ts";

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
  const flat = flatten(board);
  const { tiles, obstacles } = flat;
  const nextObstacle = linkObstacles(flat);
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
      if (countLap(flat, nextObstacle, 4 * cell + heading) <= best) continue;
      walkOrbit(flat, cell, heading, keepBest);
    }
    // No slope is in play, so the answer is 0 or 1.
    if (best === 0) eachStart(flat, keepBest);
  });
  return best;
}

/** Finds the next obstacle or wall from each, as `nextObstacle[4 * cell + heading]`. */
function linkObstacles(flat: FlatBoard): Int32Array {
  const { width, obstacles, cellNotes, stateNotes: nextObstacle } = flat;
  const link = (from: number, heading: number, to: number): void => {
    nextObstacle[4 * from + heading] = to;
    nextObstacle[4 * to + (heading ^ 1)] = from;
  };
  // By column, the last obstacle seen. The top wall is the first.
  const above = cellNotes;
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
  return nextObstacle;
}

/** The bounces in one lap. It erases its jumps, so a second count gives 0. */
function countLap(
  flat: FlatBoard,
  nextObstacle: Int32Array,
  state: number,
): number {
  const { tiles, endSums } = flat;
  let bounces = 0;
  for (let cell = nextObstacle[state]; cell !== 0; cell = nextObstacle[state]) {
    nextObstacle[state] = 0;
    const tile = tiles[cell];
    if (tile <= 5) bounces++;
    else if (tile !== BLACK_HOLE) cell = endSums[tile] - cell;
    state = 4 * cell + TURN[4 * tile + (state & 3)];
  }
  return bounces;
}
