// The rules, composed. The lesson shows these declarations word for word.

import { type Cell, total } from "../core/grid.ts";
import {
  copyWater,
  firstClouds,
  makeClouds,
  type Move,
  move,
  type Puzzle,
  rainfall,
  type State,
} from "./rules.ts";

/** The state before a round, and after each of its four phases. */
export type Phases = {
  wind: Move;
  /** The cells that this round rained on. */
  wet: Cell[];
  before: State;
  afterMove: State;
  afterRain: State;
  afterCopy: State;
  after: State;
};

/** A round, with how much water it rained, copied, and took for clouds. */
export type Round = Phases & { rained: number; copied: number; taken: number };

/** Plays the four rules in order, and keeps every state on the way. */
export function playRound(before: State, wind: Move): Phases {
  const wet = move(before.clouds, wind, before.water.length);
  const afterMove = { water: before.water, clouds: wet };
  const afterRain = { water: rainfall(afterMove.water, wet), clouds: [] };
  const afterCopy = { water: copyWater(afterRain.water, wet), clouds: [] };
  const after = makeClouds(afterCopy.water, wet);
  return { wind, wet, before, afterMove, afterRain, afterCopy, after };
}

/** Adds up what each phase did to the water. */
export function account(round: Phases): Round {
  const { before, afterRain, afterCopy, after } = round;
  return {
    ...round,
    rained: total(afterRain.water) - total(before.water),
    copied: total(afterCopy.water) - total(afterRain.water),
    taken: total(afterCopy.water) - total(after.water),
  };
}

/** Yields the rounds one by one. Each starts where the last one ended. */
export function* simulate(puzzle: Puzzle): Generator<Round> {
  const { water, moves } = puzzle;
  let state = { water, clouds: firstClouds(water.length) };
  for (const wind of moves) {
    const round = account(playRound(state, wind));
    yield round;
    state = round.after;
  }
}
