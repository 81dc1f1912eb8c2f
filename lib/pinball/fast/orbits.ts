// The score of every start in O(N²), where playing them all takes O(N⁴).
//
// A step can be undone, so no two states (cell, heading) lead to the same one,
// and the states fall into separate cycles: orbits. Every game is a stretch of
// one orbit. So go round each orbit with a running score, and note at each cell
// what the score was. On coming to a cell again, the difference is the score of
// the game that starts there facing backwards: it runs the same stretch in
// reverse, and ends at that earlier visit, or at a black hole if one was nearer.

import { type Heading, HEADINGS, makeGrid } from "../../core/grid.ts";
import { withProgress } from "../../core/progress.ts";
import { type Ball, ballAt, type Board } from "../rules.ts";
import {
  BLACK_HOLE,
  cellAt,
  type FlatBoard,
  flatten,
  TURN,
} from "./flat_board.ts";

/** The score of each start, as `scores[heading][row][col]`; null if none. */
export type Scores = Record<Heading, (number | null)[][]>;

/** Is called with the score of a start. The cell is an index into the flat board. */
type Visit = (cell: number, heading: number, score: number) => void;

/** Goes round one orbit, and scores the start that faces backwards at each empty cell. */
export function walkOrbit(
  flat: FlatBoard,
  firstCell: number,
  firstHeading: number,
  visit: Visit,
): void {
  const { tiles, strides, endSums, cellNotes: scoreAt } = flat;
  let cell = firstCell;
  let heading = firstHeading;
  let score = 0;
  let scoreAtHole = 0;
  // The first lap only takes notes, for the games that reach back past its start.
  for (let lap = 0; lap < 2; lap++) {
    do {
      cell += strides[heading];
      const tile = tiles[cell];
      if (tile === 0) {
        if (lap === 1) {
          const scoreAtEnd = Math.max(scoreAt[cell], scoreAtHole);
          visit(cell, heading ^ 1, score - scoreAtEnd);
        }
        scoreAt[cell] = score;
      } else if (tile <= 5) score++;
      else if (tile === BLACK_HOLE) scoreAtHole = score;
      else cell = endSums[tile] - cell;
      heading = TURN[4 * tile + heading];
    } while (cell !== firstCell || heading !== firstHeading);
  }
}

/** Tells `visit` the score of every start, in no particular order. */
export function eachStart(flat: FlatBoard, visit: Visit): void {
  const { width, tiles } = flat;
  const done = new Uint8Array(width * width); // a bit to each heading
  const record: Visit = (cell, heading, score) => {
    done[cell] |= 1 << heading;
    visit(cell, heading, score);
  };
  withProgress((tell) => {
    for (let cell = 0; cell < done.length; cell++) {
      if (cell % width === 0) tell(cell / done.length);
      for (let heading = 0; heading < 4 && tiles[cell] === 0; heading++) {
        if (done[cell] & (1 << heading)) continue;
        walkOrbit(flat, cell, heading ^ 1, record);
      }
    }
  });
}

/**
 * The score of every start, in O(N²) time and memory.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { pinball } from "gridbook";
 *
 * const scores = pinball.scores([[0, 3], [0, 0]]);
 * assert.deepEqual(scores.right, [[3, null], [1, 1]]);
 * ```
 */
export function scores(board: Board): Scores {
  const flat = flatten(board);
  const grids = HEADINGS.map(() =>
    makeGrid<number | null>(board.length, () => null)
  );
  eachStart(flat, (cell, heading, score) => {
    const { row, col } = cellAt(flat, cell);
    grids[heading][row][col] = score;
  });
  const [up, down, left, right] = grids;
  return { up, down, left, right };
}

/**
 * The start with the best score: the first in reading order if there is a tie,
 * and undefined if no cell is empty. O(N²).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { pinball } from "gridbook";
 *
 * const start = pinball.bestStart([[0, 3], [0, 0]]);
 * assert.deepEqual(start, { row: 0, col: 0, heading: "right" });
 * ```
 */
export function bestStart(board: Board): Ball | undefined {
  const flat = flatten(board);
  let [best, bestState] = [-1, 0];
  eachStart(flat, (cell, heading, score) => {
    const state = 4 * cell + heading;
    if (score < best || (score === best && state > bestState)) return;
    [best, bestState] = [score, state];
  });
  if (best < 0) return;
  return ballAt(cellAt(flat, bestState >> 2), HEADINGS[bestState & 3]);
}
