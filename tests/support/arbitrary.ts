import * as fc from "fast-check";
import { pinball, rain } from "gridbook";

const seed = fc.nat();

export const puzzles = fc.record({
  seed,
  size: fc.integer({ min: 2, max: 8 }),
  moves: fc.integer({ min: 0, max: 12 }),
  water: fc.constantFrom(0, 1, 2, 5, 100),
}).map((options) => rain.generate(options));

export const boardSets = fc.record({
  seed,
  size: fc.integer({ min: 1, max: 9 }),
  boards: fc.integer({ min: 1, max: 3 }),
  blocks: fc.constantFrom(0, 5, 15, 40, 80, 100),
}).map((options) => pinball.generate(options));

/** Slopes that face the middle make loops and crossings, which are rare by chance. */
function faceInward(board: pinball.Board) {
  const half = board.length / 2;
  return board.map((tiles, row) =>
    tiles.map((tile, col) =>
      tile < 1 || tile > 5
        ? tile
        : [[2, 3], [1, 4]][+(row >= half)][+(col >= half)]
    )
  );
}

export const boards = fc.tuple(boardSets, fc.boolean())
  .map(([[board], inward]) => inward ? faceInward(board) : board);
