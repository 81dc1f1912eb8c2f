import * as z from "zod";
import { makeGrid } from "../core/grid.ts";
import { option, validate } from "../input/schema.ts";
import { JUDGE, LIMITS } from "./input.ts";
import { MAX_SEED, seeded } from "../core/random.ts";
import type { Puzzle } from "./rules.ts";

/** What to generate. */
export type GenerateOptions = {
  /** The same seed gives the same input. The default is 1. */
  seed?: number;
  /** N. The default is 5, or the judge's 50 for the worst case. */
  size?: number;
  /** M. The default is 10, or the judge's 100 for the worst case. */
  moves?: number;
  /** The most water in a cell. The default is the judge's 100. */
  water?: number;
  /** Whether to make the input that is slowest for a plain solution. */
  worst?: boolean;
};

/**
 * Makes a valid input, at random or as the worst case for time.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { rain } from "gridbook";
 *
 * const puzzle = rain.generate({ seed: 7, size: 20, moves: 3 });
 * assert.deepEqual([puzzle.water.length, puzzle.moves.length], [20, 3]);
 * ```
 */
export function generate(options: GenerateOptions = {}): Puzzle {
  const { worst } = options;
  const { seed, size, moves, water } = validate(
    z.object({
      seed: option("seed", 0, MAX_SEED).default(1),
      size: option("size", 2, LIMITS.size)
        .default(worst ? JUDGE.size : 5),
      moves: option("moves", 0, LIMITS.moves)
        .default(worst ? JUDGE.moves : 10),
      water: option("water", 0, LIMITS.water).default(JUDGE.water),
    }),
    options,
  );
  const random = seeded(seed);
  // The worst case never runs short of clouds, and blows them as far as it may.
  const { distance } = JUDGE;
  return {
    water: makeGrid(size, () => worst ? water : random.between(0, water)),
    moves: Array.from({ length: moves }, () => ({
      direction: random.between(1, 8),
      distance: worst ? distance : random.between(1, distance),
    })),
  };
}
