// The inputs on which `check` tries a program.

import { makeGrid } from "../../core/grid.ts";
import type { Random } from "../../core/random.ts";
import { changedGrids, chunks, smallerGrids } from "../../core/simplify.ts";
import type { Trial } from "../../core/problem.ts";
import { generate } from "../generate.ts";
import { JUDGE } from "../input.ts";
import type { Puzzle } from "../rules.ts";

/** Dry to brimming, short to long, near to far. */
export function randomInput(random: Random, growth: number): Puzzle {
  const size = random.between(2, 4 + Math.round(12 * growth ** 2));
  const [low, high] = random.pick([[0, 0], [0, 1], [0, 2], [0, 3], [0, 6], [
    0,
    JUDGE.water,
  ], [95, JUDGE.water]]);
  const dry = low === 0 ? random.pick([0, 0, 0.7]) : 0;
  const rounds = random.pick([
    1,
    2,
    4,
    10,
    Math.max(1, Math.round(JUDGE.moves * growth)),
  ]);
  const reach = random.pick([2, size, JUDGE.distance]);
  return {
    water: makeGrid(
      size,
      () => random.chance(dry) ? 0 : random.between(low, high),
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
  for (const smaller of smallerGrids(water, 2)) yield { water: smaller, moves };
  for (const most of [0, 1, 2, 3, 9]) {
    for (
      const drier of changedGrids(water, (amount) => Math.min(amount, most))
    ) {
      yield { water: drier, moves };
    }
  }
  for (const [i, move] of moves.entries()) {
    for (
      const distance of new Set([
        1,
        move.distance % water.length,
        move.distance - water.length,
      ])
    ) {
      if (distance < 1 || distance >= move.distance) continue;
      yield { water, moves: moves.with(i, { ...move, distance }) };
    }
  }
}

export function trials(random: Random): Trial<Puzzle>[] {
  const seed = random.between(0, 1e9);
  const { size, moves } = JUDGE;
  return [
    generate({ seed, size, moves: 3, water: 2 }),
    generate({ seed, worst: true }),
    generate({ seed, size, moves }),
  ].map((input) => ({ input, share: 1 }));
}
