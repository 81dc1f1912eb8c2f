// What the rain figures can draw.

import * as display from "../../display/mod.ts";
import type { Output } from "../../display/mod.ts";
import { JUDGE } from "../input.ts";
import type { Water } from "../rules.ts";
import { say } from "./words.ts";

/** Whether an input is small enough to draw: within the judge's limits. */
export function fits(size: number, moves = 0): boolean {
  return size <= JUDGE.size && moves <= JUDGE.moves;
}

/** What shows in place of a figure that does not fit. */
export function tooLargeNote(): Output {
  return display.show(
    display.say().tooLargeNote(`N = ${JUDGE.size}, M = ${JUDGE.moves}`),
  );
}

export function noRounds(): Output {
  return display.show(display.say().notDrawn(say().noRounds));
}

/** The rounds of a run. Of one that is too long, just enough to show that it is. */
export function roundsOf<T>(run: Iterable<T>): T[] {
  return Iterator.from(run).take(JUDGE.moves + 1).toArray();
}

/** A warning, if a grid shares rows with the one before: a rule has not copied them. */
export function sharingNote(grids: Water[]): string | undefined {
  const shared = grids.slice(1).some((made, i) =>
    made.some((row, r) => row === grids[i][r])
  );
  return shared ? say().shared : undefined;
}
