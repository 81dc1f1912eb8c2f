import assert from "node:assert/strict";
import * as fc from "fast-check";
import { InputError, rain } from "gridbook";
import { makeGrid, total } from "../../lib/core/grid.ts";
import { holds } from "../support/arbitrary.ts";
import { some } from "../support/mod.ts";

function agrees(puzzle: rain.Puzzle) {
  let { water } = puzzle;
  for (const round of rain.simulate(puzzle)) water = round.after.water;
  assert.equal(rain.solve(puzzle), total(water));
}

Deno.test("bit planes agree with the plain rules at every size around a word's edge", () => {
  for (
    const size of some(
      [...Array(69).keys(), 93, 94, 95, 126, 127].map((i) => i + 2),
    )
  ) {
    for (const water of [2, 100]) {
      agrees(rain.generate({ seed: size, size, moves: 12, water }));
    }
  }
});

Deno.test("bit planes agree for any amount and any distance", async () => {
  const distances = fc.oneof(fc.nat(70), fc.nat(1e9));
  const inputs = fc.record({
    seed: fc.nat(),
    size: fc.constantFrom(2, 3, 5, 31, 32, 33, 64),
    water: fc.constantFrom(0, 1, 3, 7, 255, 65_536, 1e6),
    moves: fc.array(
      fc.record({
        direction: fc.integer({ min: 1, max: 8 }),
        distance: distances,
      }),
    ),
  });
  await holds(
    inputs,
    ({ moves, ...options }) => agrees({ ...rain.generate(options), moves }),
  );
});

Deno.test("carries and borrows run through every digit", () => {
  const { moves } = rain.generate({ moves: 6 });
  for (let power = 1; power < 20; power++) {
    for (const amount of [2 ** power - 1, 2 ** power]) {
      agrees({ water: makeGrid(5, () => amount), moves });
    }
  }
});

Deno.test("the longest run, and a total past 32 bits, are exact", () => {
  agrees(rain.generate({ size: 6, moves: 10_000 }));
  agrees(rain.generate({ size: 100, moves: 2, water: 1e6, worst: true }));
});

Deno.test("solve refuses what is not a puzzle", () => {
  assert.throws(
    () => rain.solve({ water: [[0, -1], [0, 0]], moves: [] }),
    InputError,
  );
  assert.throws(
    () =>
      rain.solve({
        water: [[0, 1], [0, 0]],
        moves: [{ direction: 0, distance: 1 }],
      }),
    InputError,
  );
});
