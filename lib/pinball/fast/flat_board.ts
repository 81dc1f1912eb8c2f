// The board as the fast solvers want it: one flat array with a ring of block 5
// around it, and headings as the numbers 0 to 3, in the order of HEADINGS.
// So `heading ^ 1` is the opposite heading.

import { type Cell, HEADINGS } from "../../core/grid.ts";
import { checkBoard, JUDGE, LIMITS } from "../input.ts";
import { type Board, bounce } from "../rules.ts";

export type FlatBoard = {
  /** N + 2. The cell at `row, col` has the index `(row + 1) * width + col + 1`. */
  width: number;
  tiles: Int8Array;
  /** By heading, what one step adds to an index. */
  strides: Int32Array;
  /** By wormhole, the sum of its two indexes: take one away to get the other. */
  endSums: Int32Array;
  /** The index of every cell that is not empty, the ring left out. */
  obstacles: Int32Array;
  // Room for the solvers' notes, with stale values in it.
  /** A number for each cell. */
  cellNotes: Int32Array;
  /** A number for each cell and heading, at `4 * cell + heading`. */
  stateNotes: Int32Array;
};

/** A black hole is stored as 11, so that a tile can index `TURN`. */
export const BLACK_HOLE = 11;

/**
 * The heading after entering a tile: `TURN[4 * tile + heading]`. A black hole
 * turns the ball around here, which closes every orbit into a cycle.
 */
export const TURN: Uint8Array = Uint8Array.from({ length: 4 * 12 }, (_, i) => {
  const [tile, heading] = [i >> 2, i & 3];
  if (tile === BLACK_HOLE) return heading ^ 1;
  if (tile < 1 || tile > 5) return heading;
  return HEADINGS.indexOf(bounce(tile, HEADINGS[heading]));
});

type Memory = Pick<
  FlatBoard,
  "tiles" | "obstacles" | "cellNotes" | "stateNotes"
>;

function allocate(width: number): Memory {
  return {
    tiles: new Int8Array(width * width),
    obstacles: new Int32Array(width * width),
    cellNotes: new Int32Array(width * width),
    stateNotes: new Int32Array(4 * width * width),
  };
}

/** Allocating takes longer than solving, so boards of the judge's size share. */
const shared = allocate(JUDGE.size + 2);

/** Lays a board out flat. The result is good until the next call. */
export function flatten(board: Board): FlatBoard {
  const size = board?.length;
  // `checkBoard` is slow, so it is called only to throw when a quick test fails.
  if (!(size > 0 && size <= LIMITS.size)) checkBoard(board);
  const width = size + 2;
  const { tiles, obstacles, cellNotes, stateNotes } = size <= JUDGE.size
    ? shared
    : allocate(width);
  tiles.fill(0, 0, width * width);
  for (let i = 0; i < width; i++) {
    tiles[i] = tiles[i * width] = 5;
    tiles[width * width - 1 - i] = tiles[i * width + width - 1] = 5;
  }

  const endSums = new Int32Array(BLACK_HOLE);
  const endCounts = new Int32Array(BLACK_HOLE);
  let count = 0;
  for (let row = 0; row < size; row++) {
    const values = board[row];
    if (values?.length !== size) checkBoard(board);
    const first = (row + 1) * width + 1;
    for (let col = 0; col < size; col++) {
      const tile = values[col];
      if (tile === 0) continue;
      if ((tile | 0) !== tile || tile < -1 || tile > 10) checkBoard(board);
      tiles[first + col] = tile < 0 ? BLACK_HOLE : tile;
      obstacles[count++] = first + col;
      if (tile < 6) continue;
      endSums[tile] += first + col;
      endCounts[tile]++;
    }
  }
  if (endCounts.some((n) => n !== 0 && n !== 2)) {
    checkBoard(board);
  }

  const strides = Int32Array.of(-width, width, -1, 1);
  return {
    width,
    tiles,
    strides,
    endSums,
    obstacles: obstacles.subarray(0, count),
    cellNotes,
    stateNotes,
  };
}

/** The row and column of an index. */
export function cellAt({ width }: FlatBoard, index: number): Cell {
  return { row: Math.floor(index / width) - 1, col: index % width - 1 };
}
