// A second copy of ../rules.ts, as an exam solution plays them. `Rules` has a
// field for each thing that one can get wrong, and `check` swaps in wrong ones to
// predict a program.

import {
  AHEAD,
  type Cell,
  cellsWhere,
  gridText,
  type Heading,
  HEADINGS,
  inside,
  nearGrid,
  sameCell,
} from "../../core/grid.ts";
import type { NoAnswer } from "../../core/catalogue.ts";
import {
  type Ball,
  ballAt,
  type Board,
  BOUNCE,
  isHit,
  otherEnd,
  type Outcome,
  type Pairs,
  pairWormholes,
} from "../rules.ts";
import type { End, Step } from "../trace.ts";

type Bounces = Record<Heading, Heading>;

export type Rules = {
  ahead: Record<Heading, Cell>;
  /** How each block turns the ball. One that is missing here is rolled over. */
  bounce: Record<number, Bounces | undefined>;
  wall: Bounces;
  /** Rightly, the ball steps into the wall, and back out onto the border cell. */
  atWall?: "ends" | "staysInside";
  /** Where a wormhole lets the ball out. Undefined is a crash. */
  exit(entry: Ball, ends: Cell[], pairs: Pairs, tile: number): Ball | undefined;
  points(event: Outcome["event"], tile: number): number;
  firstScore: number;
  /**
   * A ball that is sent straight back retraces its path, so many programs stop
   * there and work out the score from the turns so far. Rightly it is 2k + 1.
   */
  shortcut?(turns: number): number;
  /** What the shortcut takes to be "straight back". */
  back: Bounces;
  isHole(tile: number): boolean;
  /** The final score of a ball that falls into a black hole with this one. */
  atHole(score: number): number;
  isHome(ball: Ball, start: Ball): boolean;
  /** Whether `isHome` is asked before a block or wormhole acts, or after. */
  homeFirst: boolean;
  /** Whether a game is played from this start. */
  tries(start: Ball, board: Board): boolean;
  /**
   * Wrong ways to save work: skip a start that an earlier game "passed" or
   * "ended" in, or drop a game that is "behind" an earlier one in the same state.
   */
  memo?: "passed" | "ended" | "behind";
  /** The best score before any game is played. */
  firstBest: number;
  /** What is not reset between boards: the best score, or something unknown. */
  leftOver?: "best" | "something";
};

export const RIGHT_RULES: Rules = {
  ahead: AHEAD,
  bounce: BOUNCE,
  wall: BOUNCE[5],
  exit: (entry, ends) => ballAt(otherEnd(ends, entry), entry.heading),
  points: (event) => isHit(event) ? 1 : 0,
  firstScore: 0,
  back: BOUNCE[5],
  isHole: (tile) => tile === -1,
  atHole: (score) => score,
  isHome: sameCell,
  homeFirst: true,
  tries: ({ row, col }, board) => board[row][col] === 0,
  firstBest: 0,
  // Listed so that all records have the same fields, which V8 runs twice as fast.
  atWall: undefined,
  shortcut: undefined,
  memo: undefined,
  leftOver: undefined,
};

/** What the games on one board share. `seen` is the memo: a score for each state. */
type Shared = { board: Board; pairs: Pairs; seen: Map<string, number> };

const key = ({ row, col, heading }: Ball): string => `${row} ${col} ${heading}`;

/** One game's score. If `steps` is given, each step is added to it. */
function play(
  shared: Shared,
  start: Ball,
  rules: Rules,
  steps?: Step[],
): number | NoAnswer {
  const { board, seen } = shared;
  let ball = start;
  let score = rules.firstScore;
  // With more steps than there are states, a game is going round in a circle.
  const cap = 4 * (board.length + 2) ** 2;
  for (let count = 1; count <= cap; count++) {
    if (rules.memo === "behind" && seen.get(key(ball))! >= score) return score;
    if (rules.memo) seen.set(key(ball), score);

    const { heading } = ball;
    const by = rules.ahead[heading];
    const at = { row: ball.row + by.row, col: ball.col + by.col, heading };
    const isWall = !inside(at, board.length);
    const isPastWall = isWall && !sameCell(at, nearGrid(at, board.length));
    if (isPastWall) return { noAnswer: "anything" };

    const tile = isWall ? 5 : board[at.row][at.col];
    const bounces = isWall ? rules.wall : rules.bounce[tile];
    let event: Outcome["event"] = "roll";
    let next: Ball | undefined = at;
    let end: End | undefined;
    if (rules.isHole(tile)) {
      event = end = "blackHole";
      score = rules.atHole(score);
    } else if (rules.homeFirst && rules.isHome(at, start)) {
      end = "home";
    } else if (tile >= 6) {
      event = "wormhole";
      next = rules.exit(at, shared.pairs.get(tile)!, shared.pairs, tile);
    } else if (bounces) {
      event = isWall ? "wall" : "block";
      const staysInside = isWall && rules.atWall === "staysInside";
      next = ballAt(staysInside ? ball : at, bounces[heading]);
      if (isWall && rules.atWall === "ends") end = "home";
    }
    if (!next) {
      steps?.push({ at, event, ball: at, score });
      return { noAnswer: "crash" };
    }

    const isSentBack = bounces && !end && next.heading === rules.back[heading];
    if (rules.shortcut && isSentBack) {
      end = "home";
      // 2k + 1 includes this last hit. Take it off, since it is added just below.
      score = rules.shortcut(score) - rules.points("block", 1);
    }
    score += rules.points(event, tile);
    ball = next;
    if (!rules.homeFirst && rules.isHome(ball, start)) end ??= "home";
    const capped = count === cap ? "stepCap" : undefined;
    steps?.push({ at, event, ball, score, end: end ?? capped });
    if (end && rules.memo === "ended") seen.set(key(ball), score);
    if (end) return score;
  }
  return { noAnswer: "neverEnds" };
}

type Game = { start: Ball; result: number | NoAnswer; steps?: Step[] };

/** A diagnosis plays one board thousands of times, so this is worked out once. */
const prepared = new WeakMap<Board, { pairs: Pairs; starts: Ball[] }>();

/** Every game that a program with these rules plays, until one breaks down. */
function games(board: Board, rules: Rules, withSteps = false): Game[] {
  if (!prepared.has(board)) {
    const starts = cellsWhere(board, () => true)
      .flatMap((cell) => HEADINGS.map((heading) => ballAt(cell, heading)));
    prepared.set(board, { pairs: pairWormholes(board), starts });
  }
  const { pairs, starts } = prepared.get(board)!;
  const shared = { board, pairs, seen: new Map() };
  const skipsSeen = rules.memo === "passed" || rules.memo === "ended";
  const played: Game[] = [];
  for (const start of starts) {
    if (!rules.tries(start, board)) continue;
    if (skipsSeen && shared.seen.has(key(start))) continue;
    const steps = withSteps ? [] : undefined;
    const result = play(shared, start, rules, steps);
    played.push({ start, result, steps });
    if (typeof result !== "number") break;
  }
  return played;
}

/** The lines that a program with these rules prints. */
export function* predict(
  boards: Board[],
  rules: Rules,
): Generator<string | NoAnswer> {
  let best = rules.firstBest;
  for (const [i, board] of boards.entries()) {
    // What is left over does no harm if the same board comes again. So this does
    // not fit a program that misreads its input, which fails on repeats too.
    if (
      rules.leftOver === "something" && gridText(board) !== gridText(boards[0])
    ) {
      return yield { noAnswer: "anything" };
    }
    if (rules.leftOver !== "best") best = rules.firstBest;
    for (const { result } of games(board, rules)) {
      if (typeof result !== "number") return yield result;
      best = Math.max(best, result);
    }
    yield `#${i + 1} ${best}`;
  }
}

/** One game by the right rules and by wrong ones. A side that skips it has no steps. */
type GameDifference = {
  /** The board, from 1. */
  number: number;
  start: Ball;
  right?: Step[];
  wrong?: Step[];
  /** The index of the first step that differs. */
  at: number;
};

/**
 * The game that makes an answer wrong: the true best if the rules score too
 * little, or their own best if too much. With `anyGame`, a game that is scored
 * wrongly will do, even if the answer comes out right.
 */
export function difference(
  boards: Board[],
  rules: Rules,
  anyGame = false,
): GameDifference | undefined {
  for (const [i, board] of boards.entries()) {
    const rights = games(board, RIGHT_RULES, true);
    const wrongs = games(board, rules, true);
    const best = highest(rights)!;
    const spoiled = wrongs.filter((game, j) =>
      anyGame ? game.result !== rights[j]?.result : rank(game) > rank(best)
    );
    const tooLittle = wrongs.every((game) => rank(game) < rank(best));
    const start = (tooLittle ? best : highest(spoiled))?.start;
    if (!start) continue;
    const [right, wrong] = [rights, wrongs].map((all) =>
      all.find((game) => key(game.start) === key(start))?.steps
    );
    const at = right?.findIndex((step, j) => !sameStep(step, wrong?.[j])) ?? 0;
    if (at >= 0) return { number: i + 1, start, right, wrong, at };
  }
}

/** A game's score. One that breaks down spoils the answer, so it beats them all. */
function rank({ result }: Game): number {
  return typeof result === "number" ? result : Number.MAX_VALUE;
}

function highest(all: Game[]): Game | undefined {
  return all.toSorted((a, b) => rank(b) - rank(a))[0];
}

function sameStep(a: Step, b: Step | undefined): boolean {
  return !!b && sameCell(a.at, b.at) && key(a.ball) === key(b.ball) &&
    a.score === b.score && a.end === b.end;
}
