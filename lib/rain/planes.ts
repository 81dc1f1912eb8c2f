import { total } from "../grid.ts";
import type { Puzzle } from "./rules.ts";
import { simulate } from "./simulate.ts";

/** The total water after the last move. */
export function solve(puzzle: Puzzle): number {
  let { water } = puzzle;
  for (const round of simulate(puzzle)) water = round.after.water;
  return total(water);
}
