// The ways in which each of pinball's rules goes wrong. configurable_rules.ts
// explains the fields that they change, and words.ts says what each name means.

import {
  AHEAD,
  type Cell,
  cellText,
  type Heading,
  HEADINGS,
  inside,
  readingOrder,
  sameCell,
} from "../../core/grid.ts";
import {
  mistakeMaker,
  NEARBY_OFFSETS,
  type RuleChange,
  type RuleMistake,
} from "../../core/catalogue.ts";
import { type Ball, ballAt, BOUNCE, otherEnd, type Pairs } from "../rules.ts";
import { RIGHT_RULES, type Rules } from "./configurable_rules.ts";
import { say as words } from "../words.ts";
import { say } from "./words.ts";

type MistakeName = keyof ReturnType<typeof say>["mistakes"];

/** Where a mistake is taught, if not in the pinball lesson. */
const LESSONS: Partial<Record<MistakeName, string>> = {
  "memo-by-state": "3-speed",
  "half-updated-jump": "4-mistakes",
  "state-left-over": "4-mistakes",
};

const mistakeIn = mistakeMaker<Rules, MistakeName>(
  "pinball",
  (name) => LESSONS[name] ?? "2-pinball",
  () => say().mistakes,
);
const named = (heading: Heading) => (): string => words().headings[heading];
const SLOPES = [1, 2, 3, 4];

type Mistakes = Generator<RuleMistake<Rules>>;

/** One wrong entry in the table of bounces. */
function* bounceEntries(
  block: number,
  mistake = mistakeIn("bounce"),
): Mistakes {
  // A program may use block 5's row for the wall too, and to test for going back.
  const uses = block < 5 ? [[]] : [[], ["wall"], ["wall", "back"]];
  for (const from of HEADINGS) {
    const right = BOUNCE[block][from];
    for (const to of HEADINGS.filter((to) => to !== right)) {
      const details = [named(from), block, named(to), named(right)];
      for (const fields of uses) {
        const change = ({ bounce }: Rules): Partial<Rules> => {
          const turns = { ...bounce[block] ?? BOUNCE[block], [from]: to };
          const others = Object.fromEntries(
            fields.map((name) => [name, turns]),
          );
          return { bounce: { ...bounce, [block]: turns }, ...others };
        };
        yield mistake("bounce-entry", change, ...details);
      }
    }
  }
}

function permutations(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, i) =>
    permutations(items.toSpliced(i, 1)).map((rest) => [first, ...rest])
  );
}

function* bounces(mistake = mistakeIn("bounce")): Mistakes {
  for (const block of [...SLOPES, 5]) {
    yield rare(mistake(
      "block-ignored",
      ({ bounce }) => ({ bounce: { ...bounce, [block]: undefined } }),
      block,
    ));
    yield* bounceEntries(block);
  }
  const near = NEARBY_OFFSETS.filter(({ row, col }) =>
    Math.abs(row) + Math.abs(col) <= 2
  );
  for (const heading of HEADINGS) {
    const right = AHEAD[heading];
    for (const step of near.filter((step) => !sameCell(step, right))) {
      const ahead = { ...AHEAD, [heading]: step };
      const details = [named(heading), cellText(step), cellText(right)];
      yield { ...mistake("step-entry", { ahead }, ...details), alone: true };
    }
  }
  // Every wrong order of the slopes, which covers mirrored and rotated tables.
  for (const order of permutations(SLOPES).slice(1)) {
    const bounce = { ...BOUNCE };
    for (const [i, block] of order.entries()) bounce[i + 1] = BOUNCE[block];
    const shapes = order.map((block) => " ◣◤◥◢"[block]).join(" ");
    yield rare(mistake("slopes-swapped", { bounce }, shapes));
  }
}

/** Which cell a wormhole leads to, where `partner` is right. Undefined is a crash. */
type Jump = (
  entry: Cell,
  partner: Cell,
  pairs: Pairs,
  tile: number,
) => Cell | undefined;

function jumping(jump: Jump): Partial<Rules> {
  return {
    exit(entry, ends, pairs, tile) {
      const cell = jump(entry, otherEnd(ends, entry), pairs, tile);
      return cell && ballAt(cell, entry.heading);
    },
  };
}

type Pair = [tile: number, ends: Cell[]];

/** With one table for rows and one for columns, later pairs overwrite earlier ones. */
function bySharedTables(order: (a: Pair, b: Pair) => number): Jump {
  return (entry, _, pairs) => {
    const exit = { ...entry };
    for (const [, [a, b]] of [...pairs].sort(order)) {
      for (const [from, to] of [[a, b], [b, a]]) {
        if (from.row === entry.row) exit.row = to.row;
        if (from.col === entry.col) exit.col = to.col;
      }
    }
    return exit;
  };
}

/** The column is looked up at the new row. `blank` is found if no wormhole is there. */
function byHalfUpdate(blank: number | undefined): Jump {
  return (entry, { row }, pairs) => {
    const cell = { row, col: entry.col };
    const ends = pairs.values().find((ends) =>
      ends.some((end) => sameCell(end, cell))
    );
    const col = ends ? otherEnd(ends, cell).col : blank;
    return col === undefined ? undefined : { row, col };
  };
}

function* wormholes(mistake = mistakeIn("wormhole")): Mistakes {
  // With no partner found, a program either stays where it is or crashes.
  for (const stays of [true, false]) {
    const jump: Jump = (entry, partner) => {
      if (entry.row !== partner.row && entry.col !== partner.col) {
        return partner;
      }
      return stays ? entry : undefined;
    };
    yield mistake("partner-in-same-line", jumping(jump));
  }
  yield mistake("no-jump", jumping((entry) => entry));
  for (const ignored of [6, 10]) {
    const jump: Jump = (entry, partner, _, tile) =>
      tile === ignored ? entry : partner;
    yield mistake("wormhole-ignored", jumping(jump), ignored);
  }
  for (const end of [1, 0]) {
    yield mistake("one-way-wormhole", {
      exit: ({ heading }, ends) => ballAt(ends[end], heading),
    });
  }
  yield mistake("wormhole-turns", {
    exit: (entry, ends) =>
      ballAt(otherEnd(ends, entry), BOUNCE[5][entry.heading]),
  });
  const jumps = [
    bySharedTables(([a], [b]) => a - b), // by number
    bySharedTables(() => 0), // by first end
    bySharedTables(([, a], [, b]) => readingOrder(a[1], b[1])), // by second end
  ];
  for (const jump of jumps) {
    yield rare(mistake("shared-wormhole-table", jumping(jump)));
  }
  for (const blank of [0, undefined]) {
    yield mistake("half-updated-jump", jumping(byHalfUpdate(blank)));
  }
}

function* endings(mistake = mistakeIn("ending")): Mistakes {
  yield mistake("no-return-check", { isHome: () => false });
  yield mistake("same-heading-only", {
    isHome: (ball, start) =>
      sameCell(ball, start) && ball.heading === start.heading,
  });
  const tests: Record<string, (row: boolean, col: boolean) => boolean> = {
    "row == start.row || col == start.col": (row, col) => row || col,
    "row != start.row && col == start.col": (row, col) => !row && col,
    "row == start.row && col != start.col": (row, col) => row && !col,
  };
  for (const [code, test] of Object.entries(tests)) {
    const isHome: Rules["isHome"] = (ball, start) =>
      test(ball.row === start.row, ball.col === start.col);
    for (const homeFirst of [true, false]) {
      yield rare(mistake("home-test", { homeFirst, isHome }, code));
    }
  }
  yield mistake("hole-ignored", { isHole: () => false });
  yield mistake("hole-ignored", { isHole: (tile) => tile === 1 });
  yield mistake("hole-ignored", { isHole: () => false, isHome: () => false });
}

function scoring(event: string, value: number): RuleChange<Rules> {
  return ({ points }) => ({
    points: (other, tile) => other === event ? value : points(other, tile),
  });
}

function* scores(mistake = mistakeIn("score")): Mistakes {
  yield mistake("scoring-wormholes", scoring("wormhole", 1));
  yield mistake("not-scoring-walls", scoring("wall", 0));
  for (const value of [-1, 0, 2]) {
    yield rare(mistake("block-points", scoring("block", value), value));
    // The wall too, in a program that takes it for a block.
    yield rare(mistake("block-points", {
      points: (event, tile) => value * RIGHT_RULES.points(event, tile),
    }, value));
  }
  yield mistake("hole-score", { atHole: () => 0 });
  yield mistake("hole-score", { atHole: (score) => score + 1 });
  yield mistake("first-score", { firstScore: 1 });
  yield mistake("first-score", { firstBest: 1 });
  // deno-fmt-ignore
  const sums = [[1, 0], [1, 1], [1, 3], [2, -1], [2, 0], [2, 2], [2, 3], [3, 1]];
  for (const [times, plus] of sums) {
    const shortcut = (turns: number): number => times * turns + plus;
    const formula = `${times}k + ${plus}`.replace("+ -", "− ");
    yield rare(mistake("shortcut-sum", { shortcut }, formula));
  }
}

function skipping(
  skips: (start: Ball, size: number) => boolean,
): RuleChange<Rules> {
  return ({ tries }) => ({
    tries: (start, board) => tries(start, board) && !skips(start, board.length),
  });
}

function facesWall({ row, col, heading }: Ball, size: number): boolean {
  const by = AHEAD[heading];
  return !inside({ row: row + by.row, col: col + by.col }, size);
}

function* starts(mistake = mistakeIn("starts")): Mistakes {
  const takenForEmpty: ((tile: number) => boolean)[] = [
    (tile) => tile >= 0 && tile <= 5,
    (tile) => tile >= 0,
    () => true,
    (tile) => tile !== 0,
    (tile) => tile === 1,
  ];
  for (const test of takenForEmpty) {
    const tries: Rules["tries"] = ({ row, col }, board) =>
      test(board[row][col]);
    for (const homeFirst of [true, false]) {
      yield rare(mistake("starting-on-blocks", { homeFirst, tries }));
    }
  }
  for (const heading of HEADINGS) {
    const change = skipping((start) => start.heading === heading);
    yield mistake("heading-untried", change, named(heading));
  }
  yield mistake("wall-starts-untried", skipping(facesWall));
  // Loops that start late or stop early miss the top, bottom, left or right.
  for (const sides of ["t", "b", "l", "r", "tl", "br", "tblr"]) {
    const change = skipping(({ row, col }, size) =>
      (sides.includes("t") && row === 0) ||
      (sides.includes("b") && row === size - 1) ||
      (sides.includes("l") && col === 0) ||
      (sides.includes("r") && col === size - 1)
    );
    yield rare(mistake("border-untried", change));
  }
  for (const memo of ["passed", "ended", "behind"] as const) {
    yield mistake("memo-by-state", { memo });
  }
}

/** For a mistake with many variants, of which few are ever seen. */
function rare(mistake: RuleMistake<Rules>): RuleMistake<Rules> {
  return { ...mistake, rare: true };
}

export const MISTAKES: RuleMistake<Rules>[] = [
  ...bounces(),
  ...[false, true].map((homeFirst) =>
    mistakeIn("wall")("edge-cell-skipped", { atWall: "staysInside", homeFirst })
  ),
  mistakeIn("wall")("wall-ends", { atWall: "ends" }),
  ...wormholes(),
  ...endings(),
  ...scores(),
  ...starts(),
  mistakeIn("reset")("state-left-over", { leftOver: "best" }),
  {
    ...mistakeIn("reset")("state-left-over", { leftOver: "something" }),
    vague: true,
    alone: true,
  },
];
