import assert from "node:assert/strict";
import { rain } from "gridbook";
import { total } from "../../lib/core/grid.ts";
import { holds, puzzles } from "../support/arbitrary.ts";

const at = (row: number, col: number) => ({ row, col });

Deno.test("move follows the directions clockwise from the left", () => {
  const landed = [1, 2, 3, 4, 5, 6, 7, 8]
    .flatMap((direction) =>
      rain.move([at(1, 1)], { direction, distance: 1 }, 3)
    )
    .map(({ row, col }) => `${row}${col}`);
  assert.equal(landed.join(" "), "10 00 01 02 12 22 21 20");
});

Deno.test("move wraps at any distance", () => {
  assert.deepEqual(rain.move([at(0, 1)], { direction: 2, distance: 7 }, 3), [
    at(2, 0),
  ]);
  assert.deepEqual(rain.move([at(0, 1)], { direction: 8, distance: 1e9 }, 3), [
    at(1, 0),
  ]);
});

Deno.test("rainfall adds 1 under each cloud", () => {
  assert.deepEqual(rain.rainfall([[0, 4], [0, 0]], [at(0, 1), at(1, 0)]), [[
    0,
    5,
  ], [1, 0]]);
});

Deno.test("copyWater counts neighbours, not their water, and does not wrap", () => {
  const water = [[1, 0, 9], [0, 9, 9], [9, 9, 0]];
  assert.deepEqual(rain.copyWater(water, [at(0, 0), at(1, 1)]), [[2, 0, 9], [
    0,
    12,
    9,
  ], [9, 9, 0]]);
});

Deno.test("makeClouds takes exactly 2 as enough, and passes over wet cells", () => {
  assert.deepEqual(rain.makeClouds([[2, 1], [7, 3]], [at(1, 0)]), {
    water: [[0, 1], [7, 1]],
    clouds: [at(0, 0), at(1, 1)],
  });
});

Deno.test("a round with no clouds still makes clouds", () => {
  const [first, second] = rain.simulate(rain.parse("2 2\n0 0\n0 0\n1 1\n1 1"));
  assert.deepEqual([first.after.clouds.length, second.after.clouds.length], [
    0,
    4,
  ]);
});

Deno.test("all water is accounted for", async () => {
  await holds(puzzles, (puzzle) => {
    let water = total(puzzle.water);
    for (const round of rain.simulate(puzzle)) {
      assert.equal(round.rained, round.before.clouds.length);
      assert.ok(round.copied >= 0 && round.copied <= 4 * round.rained);
      assert.equal(round.taken, 2 * round.after.clouds.length);
      assert.ok(round.after.water.flat().every((amount) => amount >= 0));
      water += round.rained + round.copied - round.taken;
    }
    assert.equal(rain.solve(puzzle), water);
  });
});

Deno.test("simulate and solve leave the input as it was", async () => {
  await holds(puzzles, (puzzle) => {
    const copy = structuredClone(puzzle);
    Array.from(rain.simulate(puzzle));
    rain.solve(puzzle);
    assert.deepEqual(puzzle, copy);
  });
});

Deno.test("simulate plays a round only when it is asked for", () => {
  const puzzle = rain.parse("2 2\n0 0\n0 0\n1 1\n1 1");
  const rounds = rain.simulate(puzzle);
  rounds.next().value.after.water[0][0] = 50;
  // The rain makes a new grid, which has the 50 only if it is made after this.
  assert.equal(rounds.next().value.afterRain.water[0][0], 50);
});
