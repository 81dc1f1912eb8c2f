// The ways in which each rule goes wrong.

import {
  AHEAD,
  type Cell,
  cellText,
  type Heading,
  HEADINGS,
  inside,
  makeGrid,
  readingOrder,
  sameCell,
} from "../../core/grid.ts";
import { type Slip, slipMaker } from "../../core/practice.ts";
import { ballAt, BOUNCE, otherEnd, type Pairs } from "../rules.ts";
import { RIGHT, type Rules } from "./misplay.ts";
import { say as words } from "../words.ts";
import { say } from "./words.ts";

type Name = keyof ReturnType<typeof say>["slips"];

/** Those that the pinball lesson does not teach. */
const LESSONS: Partial<Record<Name, string>> = {
  "memo-by-state": "3-speed",
  "half-updated-jump": "4-mistakes",
  "state-left-over": "4-mistakes",
};

const within = slipMaker<Rules, Name>(
  "pinball",
  (name) => LESSONS[name] ?? "2-pinball",
  () => say().slips,
);
const named = (heading: Heading) => (): string => words().headings[heading];
const SLOPES = [1, 2, 3, 4];

function* bounces(slip = within("bounce")): Generator<Slip<Rules>> {
  for (const block of [...SLOPES, 5]) {
    yield slip(
      "block-ignored",
      ({ bounce }) => ({ bounce: { ...bounce, [block]: undefined } }),
      block,
    );
    for (const from of HEADINGS) {
      for (const to of HEADINGS.filter((to) => to !== BOUNCE[block][from])) {
        // The row of block 5 may also serve as the wall, and as the test for going back.
        for (
          const also of block < 5 ? [[]] : [[], ["wall"], ["wall", "back"]]
        ) {
          yield slip(
            "bounce-entry",
            ({ bounce }) => {
              const turns = { ...bounce[block] ?? BOUNCE[block], [from]: to };
              return {
                bounce: { ...bounce, [block]: turns },
                ...Object.fromEntries(also.map((name) => [name, turns])),
              };
            },
            named(from),
            block,
            named(to),
            named(BOUNCE[block][from]),
          );
        }
      }
    }
  }
  for (const heading of HEADINGS) {
    for (
      const step of makeGrid(
        5,
        ({ row, col }) => ({ row: row - 2, col: col - 2 }),
      ).flat()
    ) {
      if (
        sameCell(step, AHEAD[heading]) ||
        Math.abs(step.row) + Math.abs(step.col) > 2
      ) continue;
      const details = [
        named(heading),
        cellText(step),
        cellText(AHEAD[heading]),
      ];
      yield {
        ...slip(
          "step-entry",
          { ahead: { ...AHEAD, [heading]: step } },
          ...details,
        ),
        alone: true,
      };
    }
  }
  // Mirrored and rotated tables are among the orders of the four slopes.
  const orders = SLOPES.reduce<number[][]>(
    (heads) =>
      heads.flatMap((head) =>
        SLOPES.filter((block) => !head.includes(block)).map((
          block,
        ) => [...head, block])
      ),
    [[]],
  );
  for (const order of orders.slice(1)) {
    const bounce = {
      ...BOUNCE,
      ...Object.fromEntries(order.map((block, i) => [i + 1, BOUNCE[block]])),
    };
    yield slip(
      "slopes-swapped",
      { bounce },
      order.map((block) => " ◣◤◥◢"[block]).join(" "),
    );
  }
}

function* wormholes(slip = within("wormhole")): Generator<Slip<Rules>> {
  const to = (
    exit: (
      entry: Cell,
      partner: Cell,
      pairs: Pairs,
      tile: number,
    ) => Cell | undefined,
  ): Partial<Rules> => ({
    exit(entry, ends, pairs, tile) {
      const cell = exit(entry, otherEnd(ends, entry), pairs, tile);
      return cell && ballAt(cell, entry.heading);
    },
  });
  const inLine = (a: Cell, b: Cell): boolean =>
    a.row === b.row || a.col === b.col;
  yield slip(
    "partner-in-same-line",
    to((entry, partner) => inLine(entry, partner) ? entry : partner),
  );
  yield slip(
    "partner-in-same-line",
    to((entry, partner) => inLine(entry, partner) ? undefined : partner),
  );
  yield slip("no-jump", to((entry) => entry));
  for (const number of [6, 10]) {
    yield slip(
      "wormhole-ignored",
      to((entry, partner, _, tile) => tile === number ? entry : partner),
      number,
    );
  }
  for (const end of [1, 0]) {
    yield slip("one-way-wormhole", {
      exit: ({ heading }, ends) => ballAt(ends[end], heading),
    });
  }
  yield slip("wormhole-turns", {
    exit: (entry, ends) =>
      ballAt(otherEnd(ends, entry), BOUNCE[5][entry.heading]),
  });

  // One table for rows and one for columns, filled pair by pair in some order.
  const orders: ((a: [number, Cell[]], b: [number, Cell[]]) => number)[] = [
    ([a], [b]) => a - b,
    () => 0,
    ([, a], [, b]) => readingOrder(a[1], b[1]),
  ];
  for (const order of orders) {
    yield slip(
      "shared-wormhole-table",
      to((entry, _, pairs) => {
        const exit = { ...entry };
        for (
          const [from, to] of [...pairs].sort(order).flatMap((
            [, [a, b]],
          ) => [[a, b], [b, a]])
        ) {
          if (from.row === entry.row) exit.row = to.row;
          if (from.col === entry.col) exit.col = to.col;
        }
        return exit;
      }),
    );
  }
  // The column is looked up at the new row and the old column.
  for (const blank of [0, undefined]) {
    yield slip(
      "half-updated-jump",
      to((entry, { row }, pairs) => {
        const found = { row, col: entry.col };
        const ends = pairs.values().find((ends) =>
          ends.some((end) => sameCell(end, found))
        );
        const col = ends ? otherEnd(ends, found).col : blank;
        return col === undefined ? undefined : { row, col };
      }),
    );
  }
}

function* endings(slip = within("ending")): Generator<Slip<Rules>> {
  yield slip("no-return-check", { isHome: () => false });
  yield slip("same-heading-only", {
    isHome: (ball, start) =>
      sameCell(ball, start) && ball.heading === start.heading,
  });
  const tests: Record<string, (row: boolean, col: boolean) => boolean> = {
    "row == start.row || col == start.col": (row, col) => row || col,
    "row != start.row && col == start.col": (row, col) => !row && col,
    "row == start.row && col != start.col": (row, col) => row && !col,
  };
  for (const [code, test] of Object.entries(tests)) {
    for (const homeFirst of [true, false]) {
      yield slip("home-test", {
        homeFirst,
        isHome: (ball, start) =>
          test(ball.row === start.row, ball.col === start.col),
      }, code);
    }
  }
  yield slip("hole-ignored", { isHole: () => false });
  yield slip("hole-ignored", { isHole: (tile) => tile === 1 });
  yield slip("hole-ignored", { isHole: () => false, isHome: () => false });
}

function* scores(slip = within("score")): Generator<Slip<Rules>> {
  const worth =
    (event: string, value: number) => ({ points }: Rules): Partial<Rules> => ({
      points: (happened, tile) =>
        happened === event ? value : points(happened, tile),
    });
  yield slip("scoring-wormholes", worth("wormhole", 1));
  yield slip("not-scoring-walls", worth("wall", 0));
  for (const value of [-1, 0, 2]) {
    yield slip("block-points", worth("block", value), value);
    yield slip("block-points", {
      points: (event, tile) => value * RIGHT.points(event, tile),
    }, value);
  }
  yield slip("hole-score", { atHole: () => 0 });
  yield slip("hole-score", { atHole: (score) => score + 1 });
  yield slip("first-score", { firstScore: 1 });
  yield slip("first-score", { least: 1 });
  for (
    const [times, plus] of [[1, 0], [1, 1], [1, 3], [2, -1], [2, 0], [2, 2], [
      2,
      3,
    ], [3, 1]]
  ) {
    yield slip(
      "shortcut-sum",
      { shortcut: (turns) => times * turns + plus },
      `${times}k + ${plus}`.replace("+ -", "− "),
    );
  }
}

function* starts(slip = within("starts")): Generator<Slip<Rules>> {
  const tiles = [
    (tile: number) => tile >= 0 && tile <= 5,
    (tile: number) => tile >= 0,
    () => true,
    (tile: number) => tile !== 0,
    (tile: number) => tile === 1,
  ];
  for (const test of tiles) {
    for (const homeFirst of [true, false]) {
      yield slip("starting-on-blocks", {
        homeFirst,
        tries: ({ row, col }, board) => test(board[row][col]),
      });
    }
  }
  const but =
    (skips: Rules["tries"]) => ({ tries }: Rules): Partial<Rules> => ({
      tries: (start, board) => tries(start, board) && !skips(start, board),
    });
  for (const heading of HEADINGS) {
    yield slip(
      "heading-untried",
      but((start) => start.heading === heading),
      named(heading),
    );
  }
  yield slip(
    "wall-starts-untried",
    but(({ row, col, heading }, { length }) =>
      !inside(
        { row: row + AHEAD[heading].row, col: col + AHEAD[heading].col },
        length,
      )
    ),
  );
  for (const sides of ["t", "b", "l", "r", "tl", "br", "tblr"]) {
    yield slip(
      "border-untried",
      but(({ row, col }, { length }) =>
        [row === 0, row === length - 1, col === 0, col === length - 1].some((
          on,
          i,
        ) => on && sides.includes("tblr"[i]))
      ),
    );
  }
  for (const memo of ["passed", "ended", "behind"] as const) {
    yield slip("memo-by-state", { memo });
  }
}

/** Those with many variants, of which few are ever seen. */
const RARE =
  /slopes-swapped|block-ignored|home-test|block-points|shortcut-sum|starting-on|border-untried|shared-/;

export const SLIPS: Slip<Rules>[] = [
  ...bounces(),
  ...[false, true].map((homeFirst) =>
    within("wall")("edge-cell-skipped", { atWall: "staysInside", homeFirst })
  ),
  within("wall")("wall-ends", { atWall: "ends" }),
  ...wormholes(),
  ...endings(),
  ...scores(),
  ...starts(),
  within("reset")("state-left-over", { keeps: "best" }),
  {
    ...within("reset")("state-left-over", { keeps: "something" }),
    vague: true,
    alone: true,
  },
].map((slip) => ({ ...slip, rare: RARE.test(slip.name) }));
