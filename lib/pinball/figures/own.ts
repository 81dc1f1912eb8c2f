// Boards played by a learner's own rules, for as long as a cell can wait.

import type { Ball, Board, Pairs } from "../rules.ts";
import { starts as everyStart, type Step } from "../trace.ts";
import { fits } from "./drawable.ts";
import type { Game } from "./scores.ts";

/** Your own functions, under the library's names or in place of them. */
export type OwnRules = {
  /** Your `trace`. The others count only with this one. */
  play?: (board: Board, start: Ball, pairs?: Pairs) => Iterable<Step>;
  starts?: (board: Board) => Ball[];
  /** If given, `play` gets its result as a third argument. */
  pairWormholes?: (board: Board) => Pairs;
  /** Gives the answer. By default, it is the best score that `play` makes. */
  solve?: (board: Board) => number;
};

/** What the rules make of one board. */
export type Played = {
  answer: number;
  games: Game[];
  best?: Ball;
  steps: Step[];
};

/** Plays every start, unless the board is too large or the deadline passes. */
export function playOwn(
  board: Board,
  rules: OwnRules,
  deadline: number,
): Played | undefined {
  const { play, starts = everyStart, pairWormholes, solve } = rules;
  if (!play || !fits(board) || performance.now() > deadline) return;
  const pairs = pairWormholes?.(board);
  const games: Game[] = [];
  let [best, count]: [Game | undefined, number] = [undefined, 0];
  for (const start of starts(board)) {
    const game = {
      row: start.row,
      col: start.col,
      heading: start.heading,
      score: 0,
    };
    for (const { score } of play(board, start, pairs)) {
      game.score = score;
      if (++count % 256 === 0 && performance.now() > deadline) return;
    }
    games.push(game);
    if (!best || game.score > best.score) best = game;
  }
  return {
    answer: solve ? solve(board) : best?.score ?? 0,
    games,
    best,
    steps: best ? [...play(board, best, pairs)] : [],
  };
}
