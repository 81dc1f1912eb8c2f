/**
 * Rain clouds: Baekjoon 21610.
 *
 * @module
 */

import { parse } from "./input.ts";
import type { Puzzle } from "./rules.ts";
import { type Round, simulate as simulateUnchecked } from "./simulate.ts";

export { generate } from "./generate.ts";
export { format, parse } from "./input.ts";
export { solve } from "./fast/solve.ts";
export { copyWater, makeClouds, move, rainfall } from "./rules.ts";
export type { Move, Puzzle, State, Water } from "./rules.ts";
export type { Round } from "./simulate.ts";

/**
 * Yields the rounds one by one, each with the state after every phase and how
 * much water was rained, copied and taken for clouds. O(N²) for each round.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { rain } from "gridbook";
 *
 * const [round] = rain.simulate(rain.parse("2 1\n0 0\n0 0\n1 1"));
 * assert.deepEqual(round.afterRain.water, [[1, 1], [1, 1]]);
 * assert.deepEqual([round.rained, round.copied, round.taken], [4, 4, 0]);
 * ```
 */
export function simulate(puzzle: Puzzle): Generator<Round> {
  return simulateUnchecked(parse(puzzle));
}
