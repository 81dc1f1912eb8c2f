// Real mistakes, each as the true rules with one thing changed.

import { type Cell, readingOrder, sameCell } from "../../core/grid.ts";
import type { Behaviour, Mistake } from "../../core/problem.ts";
import { generate, serpentine } from "../generate.ts";
import { answerLines, parse } from "../input.ts";
import { bestStart } from "../fast/orbits.ts";
import { ballAt, type Board, type Pairs } from "../rules.ts";
import { solve } from "../fast/solve.ts";
import { trace } from "../trace.ts";
import { misplayEveryStart, type Slips } from "./misplay.ts";
import { say } from "./words.ts";

/** A mistake, and the slips to draw it by if it has any. */
export type PinballMistake = Mistake<Board[]> & { slips?: Slips };

const right = (boards: Board[]): string[] => answerLines(boards.map(solve));

function model(slips: Slips): (boards: Board[]) => Behaviour {
  return (boards) => {
    const results: number[] = [];
    for (const board of boards) {
      const result = misplayEveryStart(board, slips);
      if (typeof result === "string") return result;
      results.push(result);
    }
    return answerLines(results);
  };
}

/** A slip in where a wormhole lets the ball out. Undefined is a crash. */
function jumping(
  exit: (entry: Cell, partner: Cell, pairs: Pairs) => Cell | undefined,
): Slips {
  return {
    step(right, { heading }, _board, pairs) {
      if (right.event !== "wormhole") return right;
      const cell = exit(right.at, right.ball, pairs);
      return cell && { ...right, ball: ballAt(cell, heading) };
    },
  };
}

const inLine = (a: Cell, b: Cell): boolean =>
  a.row === b.row || a.col === b.col;

/** One table for rows and one for columns, filled pair by pair in some order. */
function sharedTables(order: (pairs: Pairs) => Cell[][]): Slips {
  return jumping((entry, _partner, pairs) => {
    const exit = { ...entry };
    for (const ends of order(pairs)) {
      for (const [from, to] of [ends, ends.toReversed()]) {
        if (from.row === entry.row) exit.row = to.row;
        if (from.col === entry.col) exit.col = to.col;
      }
    }
    return exit;
  });
}

/** The column is looked up at the new row and the old column. */
function halfUpdated(blank: number | undefined): Slips {
  return jumping((entry, { row }, pairs) => {
    const found = { row, col: entry.col };
    const ends = pairs.values().find((ends) =>
      ends.some((end) => sameCell(end, found))
    );
    const col = ends ? ends.find((end) => !sameCell(end, found))!.col : blank;
    return col === undefined ? undefined : { row, col };
  });
}

const edgeSkipped: Slips = {
  step: (right, before) =>
    right.event === "wall"
      ? { ...right, ball: ballAt(before, right.ball.heading) }
      : right,
};

const sameHeading: Slips = {
  isHome: (ball, start) =>
    sameCell(ball, start) && ball.heading === start.heading,
};

/** How deep is too deep depends on the language, but a few hundred is safe. */
function deepRecursion(boards: Board[]): Behaviour {
  const deep = boards.some((board) => {
    const start = bestStart(board);
    return start && !trace(board, start).drop(300).next().done;
  });
  return deep ? "crashOrRight" : right(boards);
}

type Name = keyof ReturnType<typeof say>;

/** Those that the pinball lesson does not teach. */
const LESSONS: Partial<Record<Name, string>> = {
  "memo-by-state": "3-speed",
  "half-updated-jump": "4-mistakes",
  "state-left-over": "4-mistakes",
  "recursion-depth": "4-mistakes",
};

/** `rows` is a board, with "/" between its rows. */
function mistake(
  name: Name,
  rows: string,
  ...variants: Slips[]
): PinballMistake {
  return {
    name: `pinball-${name}`,
    example: () => parse(rows.replaceAll("/", "\n")),
    models: variants.map(model),
    slips: variants[0],
    lesson: LESSONS[name] ?? "2-pinball",
    explain: () => say()[name],
  };
}

const BLANK = "0 0 0 0 0";
/** A path that crosses itself, above a row that never reaches a wall. */
const CROSSING = `0 2 0 3 0/${BLANK}/0 0 0 4 0/${BLANK}/6 0 0 0 6`;

export const MISTAKES: PinballMistake[] = [
  mistake(
    "partner-in-same-line",
    `3 0 0 0 0/${BLANK}/${BLANK}/1 7 0 0 7/${BLANK}`,
    jumping((entry, partner) => inLine(entry, partner) ? entry : partner),
    jumping((entry, partner) => inLine(entry, partner) ? undefined : partner),
  ),
  mistake(
    "no-return-check",
    CROSSING,
    { isHome: () => false, shortcut: true },
    { isHome: () => false },
  ),
  mistake(
    "memo-by-state",
    `${BLANK}/${BLANK}/0 -1 0 6 0/6 0 4 0 0/${BLANK}`,
    { skipsSeen: "passed" },
    { skipsSeen: "ended" },
  ),
  mistake(
    "shared-wormhole-table",
    `${BLANK}/0 0 6 9 0/${BLANK}/0 0 9 0 6/${BLANK}`,
    sharedTables((pairs) =>
      [...pairs].sort(([a], [b]) => a - b).map(([, ends]) => ends)
    ),
    sharedTables((pairs) => [...pairs.values()]),
    sharedTables((pairs) =>
      [...pairs.values()].sort(([, a], [, b]) => readingOrder(a, b))
    ),
  ),
  mistake(
    "half-updated-jump",
    `${BLANK}/0 0 0 0 6/${BLANK}/${BLANK}/6 0 0 0 0`,
    halfUpdated(0),
    halfUpdated(undefined),
  ),
  mistake(
    "edge-cell-skipped",
    `0 0 1 0 0/${BLANK}/${BLANK}/${BLANK}/${BLANK}`,
    edgeSkipped,
  ),
  mistake(
    "same-heading-only",
    CROSSING,
    sameHeading,
    { ...sameHeading, shortcut: true },
  ),
  mistake(
    "scoring-wormholes",
    `${BLANK}/0 6 0 0 0/${BLANK}/0 0 0 6 0/${BLANK}`,
    { scores: (event) => event !== "roll" && event !== "blackHole" },
  ),
  mistake(
    "not-scoring-walls",
    `${BLANK}/${BLANK}/${BLANK}/${BLANK}/${BLANK}`,
    { scores: (event) => event === "block" },
  ),
  mistake(
    "starting-on-blocks",
    `${BLANK}/${BLANK}/0 0 5 0 0/${BLANK}/${BLANK}`,
    ...[
      (tile: number) => tile >= 0 && tile <= 5,
      (tile: number) => tile >= 0,
      () => true,
    ]
      .flatMap((startsOn) => [{ startsOn }, { startsOn, homeFirst: true }]),
  ),
  {
    ...mistake(
      "state-left-over",
      `2/5/6 0 0 0 0/0 6 0 0 0/${BLANK}/${BLANK}/${BLANK}/5/${BLANK}/${BLANK}/${BLANK}/0 6 0 0 0/6 0 0 0 0`,
    ),
    // Whatever is kept, it does no harm to a lone board, or to the same again.
    // That tells it from reading too much or too little of each board.
    models: [
      (boards) =>
        new Set(boards.map(String)).size === 1 ? right(boards) : "anything",
    ],
  },
  {
    ...mistake("recursion-depth", ""),
    example: () => [serpentine(40)],
    models: [deepRecursion],
    // Large boards with short games tell it from an array that is too small.
    probes: () => [
      ...[40, 60].map((blocks) => generate({ size: 100, blocks })),
      ...[10, 100, 99, 98].map((size) => [serpentine(size)]),
    ],
  },
];
