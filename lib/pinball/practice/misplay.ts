// The game of trace.ts, with a place to change each of its decisions.

import { cellsWhere, HEADINGS, sameCell } from "../../core/grid.ts";
import {
  type Ball,
  ballAt,
  type Board,
  bounce,
  isHit,
  type Outcome,
  type Pairs,
  pairWormholes,
  step,
} from "../rules.ts";
import type { End, Step } from "../trace.ts";

/** How a program departs from the rules. What is left out, it does rightly. */
export type Slips = {
  /** Turns a right step into the program's own. Undefined is a crash. */
  step?(
    right: Outcome,
    before: Ball,
    board: Board,
    pairs: Pairs,
  ): Outcome | undefined;
  scores?(event: Outcome["event"]): boolean;
  isHome?(ball: Ball, start: Ball): boolean;
  startsOn?(tile: number): boolean;
  /** Whether it tests for home before it scores, which matters on a block. */
  homeFirst?: boolean;
  /** Whether it stops at the first reversal, with 2k + 1. That alone is right. */
  shortcut?: boolean;
  /** Whether it skips a start that a game has passed through, or ended in too. */
  skipsSeen?: "passed" | "ended";
};

/** One game. A game that crashes stops with no `end`. */
export function* misplay(
  board: Board,
  start: Ball,
  slips: Slips,
  pairs = pairWormholes(board),
): Generator<Step> {
  const { scores = isHit, isHome = sameCell } = slips;
  const cap = 4 * (board.length + 4) ** 2;
  let [ball, score] = [start, 0];
  for (let count = 1, end: End | undefined; !end; count++) {
    const right = step(board, pairs, ball);
    const outcome = slips.step ? slips.step(right, ball, board, pairs) : right;
    if (!outcome) return;
    const turnsBack = outcome.ball.heading === bounce(5, ball.heading);
    if (slips.shortcut && turnsBack) [score, end] = [2 * score, "home"];
    ball = outcome.ball;
    if (scores(outcome.event) && !(slips.homeFirst && isHome(ball, start))) {
      score++;
    }
    if (outcome.event === "blackHole") end = "blackHole";
    else if (isHome(ball, start)) end = "home";
    else if (count === cap) end ??= "stepCap";
    yield { at: outcome.at, event: outcome.event, ball, score, end };
  }
}

/** The starts that such a program tries. */
function startsOf(board: Board, slips: Slips): Ball[] {
  return cellsWhere(board, slips.startsOn ?? ((tile) => tile === 0))
    .flatMap((cell) => HEADINGS.map((heading) => ballAt(cell, heading)));
}

/** The best score that such a program finds, unless it fails first. */
export function misplayEveryStart(
  board: Board,
  slips: Slips,
): number | "crash" | "neverEnds" {
  const pairs = pairWormholes(board);
  const seen = new Set<string>();
  const key = ({ row, col, heading }: Ball): string =>
    `${row} ${col} ${heading}`;
  let best = 0;
  for (const start of startsOf(board, slips)) {
    if (seen.has(key(start))) continue;
    let last: Step | undefined;
    for (last of misplay(board, start, slips, pairs)) {
      if (slips.skipsSeen === "ended" || (slips.skipsSeen && !last.end)) {
        seen.add(key(last.ball));
      }
    }
    if (!last?.end) return "crash";
    if (last.end === "stepCap") return "neverEnds";
    best = Math.max(best, last.score);
  }
  return best;
}
