// Boards played by a learner's own rules, for as long as a cell can wait.

import type { Ball, Board, Pairs } from "../rules.ts";
import { starts as everyStart, type Step } from "../trace.ts";
import { fits } from "./drawable.ts";
import type { ScoredStart } from "./scores.ts";

/** Your own functions, under the library's names or in place of them. */
export type OwnRules = {
  /** Your `trace`. The others count only with this one. */
  play?: (board: Board, start: Ball, pairs?: Pairs) => Iterable<Step>;
  starts?: (board: Board) => Iterable<Ball>;
  /** If given, `play` gets its result as a third argument. */
  pairWormholes?: (board: Board) => Pairs;
  /** Gives the answer. By default, it is the best score that `play` makes. */
  solve?: (board: Board) => number;
};

/** What the rules make of one board. If `best` never ends, the answer is Infinity. */
export type Played = {
  answer: number;
  games: ScoredStart[];
  best?: Ball;
  steps: Step[];
};

/**
 * For all the boards together: a second or two of work. It counts steps and not
 * time, so that a slow machine shows the same output as a fast one.
 */
const MOST_STEPS = 20_000_000;

/** Plays the boards in order. It skips any too large to draw, and stops at `MOST_STEPS`. */
export function playOwn(
  boards: Iterable<Board>,
  { play, starts = everyStart, pairWormholes, solve }: OwnRules,
): Map<Board, Played> {
  const played = new Map<Board, Played>();
  if (!play) return played;
  let count = 0;
  for (const board of boards) {
    if (!fits(board)) continue;
    const pairs = pairWormholes?.(board);
    const games: ScoredStart[] = [];
    let best: ScoredStart | undefined;
    for (const { row, col, heading } of starts(board)) {
      const game = { row, col, heading, score: 0 };
      for (const { score, end } of play(board, { row, col, heading }, pairs)) {
        game.score = end === "stepCap" ? Infinity : score;
        if (++count > MOST_STEPS) return played;
      }
      games.push(game);
      if (!best || game.score > best.score) best = game;
      if (game.score === Infinity) break;
    }
    const top = best?.score ?? 0;
    played.set(board, {
      answer: solve && top < Infinity ? solve(board) : top,
      games,
      best,
      steps: best ? [...play(board, best, pairs)] : [],
    });
  }
  return played;
}
