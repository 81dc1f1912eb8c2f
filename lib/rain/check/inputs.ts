// The inputs on which `check` tries a program.

import { makeGrid } from "../../core/grid.ts";
import type { Random } from "../../core/random.ts";
import { changedGrids, chunks, smallerGrids } from "../../core/simplify.ts";
import type { FullSizeInput } from "../../core/check_data.ts";
import { generate } from "../generate.ts";
import { JUDGE, parse } from "../input.ts";
import type { Puzzle } from "../rules.ts";

/** Small inputs that each show one mistake, by its name. The figures draw these. */
export const EXAMPLES: Record<string, string> = {
  "rain-stops-without-clouds": "2 2  0 0 0 1  2 2 1 2",
  "rain-copy-while-raining": "3 1  0 0 0 1 1 0 1 0 0  1 3",
  "rain-clouds-before-copy": "3 1  1 1 2 0 1 2 1 1 0  1 2",
  "rain-more-than-two": "3 1  0 0 2 0 0 0 0 0 3  1 3",
  "rain-wrapping-diagonals": "3 1  0 0 1 0 0 0 0 0 0  1 3",
  "rain-clouds-on-wet-cells": "3 1  0 0 0 0 0 0 0 0 0  3 1",
  "rain-directions-from-zero": "3 1  0 0 0 0 0 1 0 0 0  3 1",
  "rain-stays-wet": "3 2  0 0 0 2 0 0 0 0 0  1 3 1 3",
  "rain-negative-index": "3 1  0 0 0 0 0 0 0 0 4  3 1",
};

/** After the examples, runs in which every direction is used, near and far. */
export function fixedInputs(): Puzzle[] {
  const runs = [1, 2, 3, 4, 5, 6].map((seed) => {
    const options = { seed, size: 4 + seed, moves: 24, water: 1 + seed % 3 };
    const puzzle = generate(options);
    puzzle.moves.forEach((move, i) => move.direction = 1 + (3 * i + seed) % 8);
    return puzzle;
  });
  return [...Object.values(EXAMPLES).map((text) => parse(text)), ...runs];
}

/** Any mix of little water or much, few moves or many, and short moves or long. */
export function randomInput(random: Random, growth: number): Puzzle {
  const size = random.between(JUDGE.minSize, 4 + Math.round(12 * growth ** 2));
  const ranges = [0, 1, 2, 3, 6, JUDGE.water].map((high) => [0, high]);
  const [low, high] = random.pick([...ranges, [95, JUDGE.water]]);
  const dryRate = low === 0 ? random.pick([0, 0, 0.7]) : 0;
  const many = Math.max(1, Math.round(JUDGE.moves * growth));
  const rounds = random.pick([1, 2, 4, 10, many]);
  const reach = random.pick([2, size, JUDGE.distance]);
  return {
    water: makeGrid(
      size,
      () => random.chance(dryRate) ? 0 : random.between(low, high),
    ),
    moves: Array.from({ length: rounds }, () => ({
      direction: random.between(1, 8),
      distance: random.between(1, reach),
    })),
  };
}

export function* simpler({ water, moves }: Puzzle): Generator<Puzzle> {
  for (const [from, to] of chunks(moves.length)) {
    if (to - from < moves.length) {
      yield { water, moves: moves.toSpliced(from, to - from) };
    }
  }
  for (const smaller of smallerGrids(water, JUDGE.minSize)) {
    yield { water: smaller, moves };
  }
  for (const most of [0, 1, 2, 3, 9]) {
    const capped = (amount: number): number => Math.min(amount, most);
    for (const drier of changedGrids(water, capped)) {
      yield { water: drier, moves };
    }
  }
  for (const [i, move] of moves.entries()) {
    // Whole laps of the grid make no difference to a right program.
    const shorter = [
      1,
      move.distance % water.length,
      move.distance - water.length,
    ];
    for (const distance of new Set(shorter)) {
      if (distance < 1 || distance >= move.distance) continue;
      yield { water, moves: moves.with(i, { ...move, distance }) };
    }
  }
}

export function fullSizeInputs(random: Random): FullSizeInput<Puzzle>[] {
  const seed = random.between(0, 1e9);
  const { size, moves } = JUDGE;
  return [
    generate({ seed, size, moves: 3, water: 2 }),
    generate({ seed, worst: true }),
    generate({ seed, size, moves }),
  ].map((input) => ({ input, share: 1 }));
}
