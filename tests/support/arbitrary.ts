import * as fc from "fast-check";
import { pinball, rain } from "gridbook";
import { faceInward } from "../../lib/pinball/check/boards.ts";
import { PERMITTED } from "./mod.ts";

const seed = fc.nat();

export const puzzles = fc.record({
  seed,
  size: fc.integer({ min: 2, max: 8 }),
  moves: fc.integer({ min: 0, max: 12 }),
  water: fc.constantFrom(0, 1, 2, 5, 100),
}).map((options) => rain.generate(options));

export const boardSets = fc.record({
  seed,
  size: fc.integer({ min: 1, max: 9 }),
  boards: fc.integer({ min: 1, max: 3 }),
  blocks: fc.constantFrom(0, 5, 15, 40, 80, 100),
}).map((options) => pinball.generate(options));

export const boards = fc.tuple(boardSets, fc.boolean())
  .map(([[board], inward]) => inward ? faceInward(board) : board);

/**
 * A seeded property. Await it, or it cannot fail its test. Bare `deno test` is
 * the quick run, and tries the first tenth of the cases.
 */
export function holds<T>(
  values: fc.Arbitrary<T>,
  check: (value: T) => void,
  numRuns = 200,
) {
  return fc.assert(fc.property(values, (value) => void check(value)), {
    seed: 1,
    numRuns: PERMITTED ? numRuns : numRuns / 10,
  });
}
