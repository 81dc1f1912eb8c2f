// The ways in which each of rain's rules goes wrong. configurable_rules.ts
// explains the fields that they change, and words.ts says what each name means.

import {
  type Cell,
  cellText,
  readingOrder,
  sameCell,
  wrap,
} from "../../core/grid.ts";
import {
  mistakeMaker,
  NEARBY_OFFSETS,
  type RuleChange,
  type RuleMistake,
} from "../../core/catalogue.ts";
import { DIRECTIONS, firstClouds } from "../rules.ts";
import { ARROWS } from "../words.ts";
import {
  type Axis,
  copyInto,
  makeClouds,
  type Phase,
  RIGHT_RULES,
  type Rules,
  type RunState,
} from "./configurable_rules.ts";
import { say } from "./words.ts";

const mistakeIn = mistakeMaker<Rules, keyof ReturnType<typeof say>["mistakes"]>(
  "rain",
  () => "1-rain",
  () => say().mistakes,
);

type Mistakes = Generator<RuleMistake<Rules>>;

const AXES: Axis[] = ["row", "col"];
/** A formula may be wrong for rows and columns, or for only one of them. */
const WRONG_AXES = [AXES, ["row"], ["col"]];
const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8];

function* starts(mistake = mistakeIn("firstClouds")): Mistakes {
  // These shifts wrap round the edges, so they reach the other three corners too.
  for (const by of NEARBY_OFFSETS.filter(({ row, col }) => row || col)) {
    const shifted = (size: number): Cell[] =>
      firstClouds(size).map(({ row, col }) => ({
        row: wrap(row + by.row, size),
        col: wrap(col + by.col, size),
      }));
    yield mistake("wrong-corner", { firstClouds: shifted });
  }
  const firstCloud = (wrong: Rules["firstClouds"]): RuleMistake<Rules> => ({
    ...mistake("first-cloud", { firstClouds: wrong }),
    rare: true,
  });
  // One cloud is missing, or is in another row or column. -1 stands for N - 1.
  for (const [i, right] of firstClouds(0).entries()) {
    yield firstCloud((size) => firstClouds(size).toSpliced(i, 1));
    for (const axis of AXES) {
      for (const at of [-3, -2, -1, 0, 1, 2]) {
        if (at === right[axis]) continue;
        yield firstCloud((size) => {
          const clouds = firstClouds(size);
          return clouds.with(i, { ...clouds[i], [axis]: wrap(at, size) });
        });
      }
    }
  }
}

/** A table of directions in which number `d` has the step of number `entry(d)`. */
function renumbered(entry: (d: number) => number): Partial<Rules> {
  const entries = NUMBERS.map((d) => [d, DIRECTIONS[entry(d)]]);
  return { directions: Object.fromEntries(entries) };
}

function* directions(mistake = mistakeIn("move")): Mistakes {
  yield mistake("directions-from-zero", renumbered((d) => d + 1));
  for (const n of NUMBERS) {
    // Tables that start n places late, and go clockwise or the other way.
    const turned = (d: number): number => wrap(n + d - 1, 8) + 1;
    const mirrored = (d: number): number => wrap(n - d + 1, 8) + 1;
    if (n < 8) {
      yield mistake("turned-directions", renumbered(turned), ARROWS[turned(1)]);
    }
    const arrows = [ARROWS[mirrored(1)], ARROWS[mirrored(3)]];
    yield mistake("mirrored-directions", renumbered(mirrored), ...arrows);

    // Tables in which only entry n is wrong.
    const right = `${cellText(DIRECTIONS[n])} ${ARROWS[n]}`;
    for (
      const step of NEARBY_OFFSETS.filter((step) =>
        !sameCell(step, DIRECTIONS[n])
      )
    ) {
      const change: RuleChange<Rules> = ({ directions }) => ({
        directions: { ...directions, [n]: step },
      });
      yield {
        ...mistake("direction-entry", change, n, cellText(step), right),
        rare: Math.abs(step.row) > 1 || Math.abs(step.col) > 1,
      };
    }
  }
}

function* slides(mistake = mistakeIn("move")): Mistakes {
  yield mistake("negative-remainder", {
    slide: (at, by, distance, size) => (at + by * distance + size) % size,
  });
  yield mistake("clouds-stop", {
    slide: (at, by, distance, size) =>
      Math.max(0, Math.min(at + by * distance, size - 1)),
  });
  const lengths: Record<string, (by: number, distance: number) => number> = {
    "d": (by) => by,
    "d × (s + 1)": (by, distance) => by * (distance + 1),
    "d × (s − 1)": (by, distance) => by * (distance - 1),
    "d + s": (by, distance) => by + distance,
  };
  for (const [formula, length] of Object.entries(lengths)) {
    for (const axes of WRONG_AXES) {
      const slide: Rules["slide"] = (at, by, distance, size, axis) => {
        const moved = axes.includes(axis)
          ? length(by, distance)
          : by * distance;
        return wrap(at + moved, size);
      };
      yield mistake("distance", { slide }, formula);
    }
  }
}

/** The four diagonals, with one left out or mistyped, or a wrong offset throughout. */
function* mistypedDiagonals(): Generator<Cell[]> {
  const { diagonals } = RIGHT_RULES;
  for (const [i, right] of diagonals.entries()) {
    yield diagonals.toSpliced(i, 1);
    for (const step of NEARBY_OFFSETS) {
      if (!sameCell(step, right)) yield diagonals.with(i, step);
    }
  }
  const typos = [[-1, -2], [-1, 0], [-1, 1], [1, -1], [1, 0], [1, 2]];
  for (const axis of AXES) {
    for (const [from, to] of typos) {
      yield diagonals.map((by) =>
        by[axis] === from ? { ...by, [axis]: to } : by
      );
    }
  }
}

function* copies(mistake = mistakeIn("copyWater")): Mistakes {
  yield mistake("wrapping-diagonals", { edge: wrap });
  for (const axes of WRONG_AXES) {
    const on = (edge: Rules["edge"]): Partial<Rules> => ({
      edge: (at, size, axis) => axes.includes(axis) ? edge(at, size, axis) : at,
    });
    yield mistake("negative-index", on((at, size) => at < 0 ? at + size : at));
    yield mistake("border-skipped", on((at) => at === 0 ? -1 : at));
    yield mistake(
      "border-skipped",
      on((at, size) => at === size - 1 ? -1 : at),
    );
  }
  const lookingAt = (diagonals: Cell[]): RuleMistake<Rules> =>
    mistake("neighbours", { diagonals }, diagonals.map(cellText).join(" "));
  // The four sides, or all eight neighbours.
  yield lookingAt([1, 3, 5, 7].map((d) => DIRECTIONS[d]));
  yield lookingAt(NUMBERS.map((d) => DIRECTIONS[d]));
  for (const cells of mistypedDiagonals()) {
    yield { ...lookingAt(cells), rare: true };
  }
  // With no test at all, even water that a second mistake has made negative counts.
  for (const least of [-Infinity, 0, 2]) {
    const gain = (water: number): number => water >= least ? 1 : 0;
    yield mistake("copy-threshold", { gain }, Math.max(0, least));
  }
  for (const gain of [-1, 0, 2]) {
    yield mistake("copy-gain", { gain: (water) => water > 0 ? gain : 0 }, gain);
  }
  yield mistake("copies-amount", { gain: (water) => water });
}

/** Replaces the test for enough water, and keeps the test for a wet cell. */
function needing(enough: (water: number) => boolean): RuleChange<Rules> {
  return ({ makesCloud }) => ({
    makesCloud: (water, isWet) => enough(water) && makesCloud(2, isWet),
  });
}

function* clouds(mistake = mistakeIn("makeClouds")): Mistakes {
  yield mistake("more-than-two", needing((water) => water > 2));
  yield mistake(
    "cloud-condition",
    needing((water) => water >= 1),
    "water >= 1",
  );
  yield mistake(
    "cloud-condition",
    needing((water) => water === 2),
    "water == 2",
  );
  yield mistake(
    "clouds-on-wet-cells",
    ({ makesCloud }) => ({ makesCloud: (water) => makesCloud(water, false) }),
  );
  yield mistake("cloud-condition", {
    makesCloud: (water, isWet) => water >= 2 && isWet,
  }, "water >= 2 && wet");
  yield mistake("cloud-condition", {
    makesCloud: (water, isWet) => water >= 2 || !isWet,
  }, "water >= 2 || !wet");
  yield mistake("no-clouds", { makesCloud: () => false });
  for (const cost of [-2, 0, 1, 3]) yield mistake("cloud-cost", { cost }, cost);
}

/** Rains on a cell and copies into it, before the next cell has had its rain. */
function copyingWhileRaining(order: (wet: Cell[]) => Cell[]): Partial<Rules> {
  const copyWater: Phase = (state, rules) => {
    for (const cell of order(state.wet)) {
      state.water[cell.row][cell.col] += rules.rain;
      copyInto(cell, state, rules);
    }
  };
  return { rainfall: undefined, copyWater };
}

/** Leaves the copying to a `makeClouds` that does both. */
function copyingLate(makeClouds: Phase): Partial<Rules> {
  return { rainfall: RIGHT_RULES.rainfall, copyWater: undefined, makeClouds };
}

function noCloudsIf(test: (state: RunState) => boolean): RuleChange<Rules> {
  return ({ makeClouds }) => ({
    makeClouds(state, rules): void {
      // Where the copying is part of this phase, it must still be done.
      if (!rules.copyWater || !test(state)) makeClouds(state, rules);
    },
  });
}

function* rounds(mistake = mistakeIn("round")): Mistakes {
  const asListed = copyingWhileRaining((wet) => wet);
  yield mistake("copy-while-raining", asListed);
  yield mistake("copy-while-raining", {
    ...asListed,
    // The order in which the statement lists the first clouds.
    firstClouds: (size) => firstClouds(size).sort((a, b) => b.row - a.row),
  });
  yield mistake(
    "copy-while-raining",
    copyingWhileRaining((wet) => wet.toSorted(readingOrder)),
  );
  yield mistake(
    "clouds-before-copy",
    copyingLate((state, rules) => {
      makeClouds(state, rules);
      RIGHT_RULES.copyWater(state, rules);
    }),
  );
  yield mistake(
    "clouds-before-copy",
    copyingLate((state, rules) => makeClouds(state, rules, copyInto)),
  );
  yield mistake(
    "stops-without-clouds",
    noCloudsIf(({ wet }) => wet.length === 0),
  );
  yield mistake("stays-wet", { isWet: (lastRain) => lastRain > 0 });
  yield mistake("clouds-stay", ({ makeClouds }) => ({
    makeClouds(state, rules): void {
      state.clouds = [...state.wet];
      makeClouds(state, rules);
    },
  }));
  yield mistake(
    "last-clouds-unmade",
    noCloudsIf(({ round, rounds }) => round === rounds),
  );
}

export const MISTAKES: RuleMistake<Rules>[] = [
  ...starts(),
  ...directions(),
  ...slides(),
  ...[-1, 0, 2].map((rain) =>
    mistakeIn("rainfall")("rain-amount", { rain }, rain)
  ),
  ...copies(),
  ...clouds(),
  ...rounds(),
];
