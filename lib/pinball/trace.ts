// Steps, composed into games. The lesson shows these word for word.

import { cellsWhere, HEADINGS, sameCell } from "../grid.ts";
import {
  type Ball,
  ballAt,
  type Board,
  type Outcome,
  type Pairs,
  pairWormholes,
  step,
} from "./rules.ts";

/** A step of a game, with the score so far. The last one says why it ended. */
export type Step = Outcome & {
  score: number;
  end?: "home" | "blackHole" | "stepCap";
};

/** Yields the steps of one game. */
export function* trace(
  board: Board,
  start: Ball,
  pairs: Pairs = pairWormholes(board),
): Generator<Step> {
  // The true rules never get this far, but rules that you have edited may.
  const cap = 4 * (board.length + 2) ** 2;
  let ball = start;
  let score = 0;
  for (let count = 1;; count++) {
    const { at, event, ball: next } = step(board, pairs, ball);
    ball = next;
    if (event === "block" || event === "wall") score += 1;

    let end: Step["end"];
    if (event === "blackHole") end = "blackHole";
    else if (sameCell(ball, start)) end = "home";
    else if (count === cap) end = "stepCap";

    yield { at, event, ball, score, end };
    if (end) return;
  }
}

/** Every way to begin: each empty cell, with each heading. */
export function starts(board: Board): Ball[] {
  return cellsWhere(board, (tile) => tile === 0)
    .flatMap((cell) => HEADINGS.map((heading) => ballAt(cell, heading)));
}

/** Plays every start to its end, and keeps the best score. */
export function playEveryStart(board: Board): number {
  const pairs = pairWormholes(board);
  let best = 0;
  for (const start of starts(board)) {
    for (const { score } of trace(board, start, pairs)) {
      best = Math.max(best, score);
    }
  }
  return best;
}
