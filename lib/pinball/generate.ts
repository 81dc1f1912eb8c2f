import * as z from "zod";
import { makeGrid } from "../core/grid.ts";
import { MOST_BYTES } from "../input/decode.ts";
import { option, validate } from "../input/schema.ts";
import { JUDGE, LIMITS } from "./input.ts";
import { mapWithProgress } from "../core/progress.ts";
import { MAX_SEED, type Random, seeded } from "../core/random.ts";
import type { Board } from "./rules.ts";

/** What to generate. */
export type GenerateOptions = {
  /** The same seed gives the same boards. The default is 1. */
  seed?: number;
  /** N. The default is 10, or the judge's 100 for the worst case. */
  size?: number;
  /** T. The default is 1, or the judge's 50 for the worst case. */
  boards?: number;
  /** The percentage of cells that are blocks. The default is 10. */
  blocks?: number;
  /** Whether to make the board that is slowest to play from every start. */
  worst?: boolean;
};

/**
 * Makes valid boards, at random or as the worst case for time.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { pinball } from "gridbook";
 *
 * const boards = pinball.generate({ seed: 7, size: 20, boards: 3 });
 * assert.deepEqual(boards.map((board) => board.length), [20, 20, 20]);
 * ```
 */
export function generate(options: GenerateOptions = {}): Board[] {
  const { worst } = options;
  const { seed, size, blocks } = validate(
    z.object({
      seed: option("seed", 0, MAX_SEED).default(1),
      size: option("size", 1, LIMITS.size)
        .default(worst ? JUDGE.size : 10),
      blocks: option("blocks", 0, 100).default(10),
    }),
    options,
  );
  // No more than can be read back, at two characters to a cell and to spare.
  const most = Math.floor(MOST_BYTES / (2 * size * size + 48));
  const count = validate(
    option("boards", 1, most)
      .default(worst ? Math.min(most, JUDGE.boards) : 1),
    options.boards,
  );
  const random = seeded(seed);
  return mapWithProgress(
    Array.from({ length: count }),
    () => worst ? serpentine(size) : randomBoard(random, size, blocks / 100),
  );
}

/** Blocks at the given rate, then some wormholes and black holes. */
export function randomBoard(random: Random, size: number, rate: number): Board {
  const board = makeGrid(
    size,
    () => random.chance(rate) ? random.between(1, 5) : 0,
  );
  const drop = (tile: number): void => {
    const row = random.pick(board);
    const col = random.between(0, size - 1);
    if (row[col] < 0 || row[col] > 5) drop(tile);
    else row[col] = tile;
  };
  // Few enough to leave most of a small board alone.
  const most = Math.min(JUDGE.blackHoles, Math.floor(size * size / 9));
  const first = random.between(0, 4);
  for (let pair = random.between(0, most); pair > 0; pair--) {
    drop(6 + (first + pair) % 5);
    drop(6 + (first + pair) % 5);
  }
  for (let hole = random.between(0, most); hole > 0; hole--) drop(-1);
  return board;
}

/** Mirrors that lead one path along every row: half of all games run it. */
export function serpentine(size: number): Board {
  const board = makeGrid(size, () => 0);
  for (let row = 0; row + 1 < size; row++) {
    const [col, top, bottom] = row % 2 === 0 ? [size - 1, 3, 4] : [0, 2, 1];
    board[row][col] = top;
    board[row + 1][col] = bottom;
  }
  return board;
}
