// What a ball does next. The lesson shows these declarations word for word,
// so they are written to be read.

import {
  AHEAD,
  type Cell,
  type Heading,
  inside,
  sameCell,
} from "../core/grid.ts";

/** -1 is a black hole, 0 empty, 1 to 5 a block, 6 to 10 a wormhole. */
export type Board = number[][];

/** Where the ball is, and which way it is going. */
export type Ball = { row: number; col: number; heading: Heading };

/** The heading after a hit: `BOUNCE[block][heading before]`. */
export const BOUNCE: Record<number, Record<Heading, Heading>> = {
  1: { up: "down", down: "right", left: "up", right: "left" }, // ◣
  2: { up: "right", down: "up", left: "down", right: "left" }, // ◤
  3: { up: "left", down: "up", left: "right", right: "down" }, // ◥
  4: { up: "down", down: "left", left: "right", right: "up" }, // ◢
  5: { up: "down", down: "up", left: "right", right: "left" }, // ■
};

/**
 * The heading of a ball after it hits a block.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { pinball } from "gridbook";
 *
 * assert.equal(pinball.bounce(1, "down"), "right");
 * ```
 */
export function bounce(block: number, heading: Heading): Heading {
  return BOUNCE[block][heading];
}

/** What is in a cell. Beyond the edge, it is all block 5. */
export function tileAt(board: Board, cell: Cell): number {
  return inside(cell, board.length) ? board[cell.row][cell.col] : 5;
}

/** The two ends of each wormhole, by its number. */
export type Pairs = Map<number, Cell[]>;

/**
 * Finds the two ends of each wormhole.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { pinball } from "gridbook";
 *
 * const pairs = pinball.pairWormholes([[6, 0], [0, 6]]);
 * assert.deepEqual(pairs.get(6), [{ row: 0, col: 0 }, { row: 1, col: 1 }]);
 * ```
 */
export function pairWormholes(board: Board): Pairs {
  const pairs: Pairs = new Map();
  for (let row = 0; row < board.length; row++) {
    for (let col = 0; col < board.length; col++) {
      const tile = board[row][col];
      if (tile < 6) continue;
      if (!pairs.has(tile)) pairs.set(tile, []);
      pairs.get(tile)!.push({ row, col }); // "!" tells TypeScript: it is there
    }
  }
  return pairs;
}

/** The end of a wormhole that the ball did not go in by. */
export function otherEnd([first, second]: Cell[], entry: Cell): Cell {
  return sameCell(entry, first) ? second : first;
}

/** One step: the cell entered, what happened there, and the ball after it. */
export type Outcome = {
  at: Cell;
  event: "roll" | "block" | "wall" | "wormhole" | "blackHole";
  ball: Ball;
};

/** Moves the ball one cell ahead, and applies whatever is there. */
export function step(board: Board, pairs: Pairs, ball: Ball): Outcome {
  const { heading } = ball;
  const at = {
    row: ball.row + AHEAD[heading].row,
    col: ball.col + AHEAD[heading].col,
  };
  const tile = tileAt(board, at);
  if (tile === 0) return { at, event: "roll", ball: ballAt(at, heading) };
  if (tile === -1) return { at, event: "blackHole", ball: ballAt(at, heading) };
  if (tile >= 6) {
    const exit = otherEnd(pairs.get(tile)!, at);
    return { at, event: "wormhole", ball: ballAt(exit, heading) };
  }
  // Only the pictures care whether it was a block or the wall.
  const event = inside(at, board.length) ? "block" : "wall";
  return { at, event, ball: ballAt(at, bounce(tile, heading)) };
}

/** A ball on a cell. */
export function ballAt({ row, col }: Cell, heading: Heading): Ball {
  return { row, col, heading };
}

/** Whether an event scores. */
export function isHit(event: Outcome["event"]): event is "block" | "wall" {
  return event === "block" || event === "wall";
}
