// The rules, composed into a run.

import { blow, type Puzzle, type Room, spread, total } from "./rules.ts";

/** The room before a second, and after each of its two phases. */
export type Second = { before: Room; afterSpread: Room; after: Room };

/** The rules as one value, so that `check` can play a program's wrong ones. */
export const RIGHT_RULES = { spread, blow, total };
export type Rules = typeof RIGHT_RULES;

/** Yields the seconds one by one. Each starts where the last one ended. */
export function* simulate(
  { room, seconds }: Puzzle,
  rules: Rules = RIGHT_RULES,
): Generator<Second> {
  for (let i = 0; i < seconds; i++) {
    const afterSpread = rules.spread(room);
    const after = rules.blow(afterSpread);
    yield { before: room, afterSpread, after };
    room = after;
  }
}

/** The dust that is left at the end. */
export function answer(puzzle: Puzzle, rules: Rules = RIGHT_RULES): number {
  let { room } = puzzle;
  for (const { after } of simulate(puzzle, rules)) room = after;
  return rules.total(room);
}
