// Arguments on which to try a rule that a reader has written. They come from
// real games, so a rule may rely on what the rules before it have done: a wet
// cell may be dry before `rainfall`, but never before `copyWater`.

import { makeGrid } from "../../core/grid.ts";
import { seeded } from "../../core/random.ts";
import type { Cases, Exercises } from "../../grade/exercises.ts";
import { JUDGE } from "../input.ts";
import { copyWater, makeClouds, move, rainfall } from "../rules.ts";
import { type Round, simulate } from "../simulate.ts";
import { PYTHON } from "./python.ts";

/** Rounds that are easy to work by hand, and then each end of the judge's ranges. */
function rounds(): Round[] {
  const random = seeded(1);
  const game = (size: number, water: number[], length: number): Round[] => [
    ...simulate({
      water: makeGrid(size, () => random.pick(water)),
      moves: Array.from({ length }, () => ({
        direction: random.between(1, 8),
        distance: random.between(1, JUDGE.distance),
      })),
    }),
  ];
  // 3×3 first: on 2×2, either every cell is wet or none is.
  const small = [3, 2, 4, 5].flatMap((size) =>
    Array.from({ length: 12 }, () => game(size, [0, 0, 1, 2, 3], 4))
      .flat()
      .sort((a, b) => a.wet.length - b.wet.length)
  );
  return [
    ...small,
    ...game(3, [0], 2),
    ...game(3, [JUDGE.water], 2),
    // Water has no limit once the game is under way.
    ...game(5, [JUDGE.water], JUDGE.moves).slice(-2),
    // Four clouds, and then most of the sky.
    ...game(JUDGE.size, [0, 1, 2, 9, 50, JUDGE.water], 2),
  ];
}

/** One cloud in every direction, and then whole skies. */
const moves: Cases = () => {
  const cases = [];
  for (const size of [5, 2, JUDGE.size]) {
    const [middle, last] = [Math.floor(size / 2), size - 1];
    for (const [row, col] of [[middle, middle], [0, last], [last, 0]]) {
      for (const distance of [1, 2, 7, JUDGE.distance - 1, JUDGE.distance]) {
        for (let direction = 1; direction <= 8; direction++) {
          const wind = { direction, distance };
          cases.push({ clouds: [{ row, col }], wind, size });
        }
      }
    }
  }
  for (const { before, wind } of rounds()) {
    cases.push({ clouds: before.clouds, wind, size: before.water.length });
  }
  return cases;
};

const rains: Cases = () =>
  rounds().map(({ before, wet }) => ({ water: before.water, clouds: wet }));
const copies: Cases = () =>
  rounds().map(({ afterRain, wet }) => ({ water: afterRain.water, wet }));
const makings: Cases = () =>
  rounds().map(({ afterCopy, wet }) => ({ water: afterCopy.water, wet }));

export const EXERCISES: Exercises = {
  rules: [
    { rule: move, cases: moves },
    { rule: rainfall, cases: rains },
    { rule: copyWater, cases: copies },
    { rule: makeClouds, cases: makings },
  ],
  python: PYTHON,
};
