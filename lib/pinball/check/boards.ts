// Boards on which a wrong rule is likely to change the answer. The answer is a
// maximum, so on an ordinary board one good game hides all the wrong ones.

import {
  AHEAD,
  type Cell,
  HEADINGS,
  inside,
  makeGrid,
  sameCell,
} from "../../core/grid.ts";
import { JUDGE } from "../input.ts";
import type { Random } from "../../core/random.ts";
import { randomBoard } from "../generate.ts";
import { type Board, bounce } from "../rules.ts";

/** Marks a cell whose tile is not yet chosen. */
const UNSET = 99;

/** The statement gives no answer for a board without one, so the judge sends none. */
export function hasEmptyCell(board: Board): boolean {
  return board.some((row) => row.includes(0));
}

/** One of several kinds of board, within the judge's limits. */
export function trickyBoard(random: Random, size: number): Board {
  const board = anyBoard(random, size);
  return hasEmptyCell(board) ? board : trickyBoard(random, size);
}

function anyBoard(random: Random, size: number): Board {
  const kind = random.between(0, 3);
  if (kind > 1) return onePathBoard(random, size);
  const rates = kind === 0 ? [0, 0.03, 0.1, 0.3, 0.6, 0.9, 0.95] : [0.1, 0.3];
  const board = randomBoard(random, size, random.pick(rates));
  return kind === 0 ? board : faceInward(board);
}

/** Turns every block's slope to the middle, which makes loops and crossings. */
export function faceInward(board: Board): Board {
  const half = board.length / 2;
  return makeGrid(board.length, ({ row, col }) => {
    const tile = board[row][col];
    if (tile < 1 || tile > 5) return tile;
    if (row < half) return col < half ? 2 : 3;
    return col < half ? 1 : 4;
  });
}

/**
 * Follows one ball and lays a random piece on each cell that it comes to. The
 * other cells are then filled, so that very few other games can be played.
 */
function onePathBoard(random: Random, size: number): Board {
  const board = makeGrid(size, () => UNSET);
  const anywhere = (): Cell => ({
    row: random.between(0, size - 1),
    col: random.between(0, size - 1),
  });
  const isUnset = (cell: Cell): boolean =>
    inside(cell, size) && board[cell.row][cell.col] === UNSET;
  const wormholes = [6, 7, 8, 9, 10];
  const emptyRate = random.pick([0, 0.2, 0.5]);

  let at = anywhere();
  let heading = random.pick(HEADINGS);
  board[at.row][at.col] = 0;
  for (let left = random.between(1, 3 * size); left > 0; left--) {
    at = { row: at.row + AHEAD[heading].row, col: at.col + AHEAD[heading].col };
    if (board[at.row]?.[at.col] === 0) continue;
    if (!isUnset(at)) break;
    const exit = anywhere();
    if (random.chance(emptyRate)) board[at.row][at.col] = 0;
    else if (left === 1) {
      board[at.row][at.col] = random.pick([-1, 1, 2, 3, 4, 5]);
    } else if (
      random.chance(0.25) && wormholes.length > 0 && isUnset(exit) &&
      !sameCell(at, exit)
    ) {
      const index = random.between(0, wormholes.length - 1);
      const [tile] = wormholes.splice(index, 1);
      board[at.row][at.col] = board[exit.row][exit.col] = tile;
      at = exit;
    } else {
      // One of the two slopes that turn the ball, and do not send it back.
      const slopes = [1, 2, 3, 4].filter((block) =>
        bounce(block, heading) !== bounce(5, heading)
      );
      board[at.row][at.col] = random.pick(slopes);
      heading = bounce(board[at.row][at.col], heading);
    }
  }
  const filler = random.pick([[5], [1, 2, 3, 4, 5]]);
  const holes = random.between(0, JUDGE.blackHoles - 1);
  for (let i = 0; i < holes; i++) {
    const cell = anywhere();
    if (isUnset(cell)) board[cell.row][cell.col] = -1;
  }
  return board.map((tiles) =>
    tiles.map((tile) => tile === UNSET ? random.pick(filler) : tile)
  );
}
