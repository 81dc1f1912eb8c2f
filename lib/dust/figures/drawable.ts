// What the dust figures can draw.

import * as display from "../../display/mod.ts";
import type { Output } from "../../display/mod.ts";
import { JUDGE } from "../input.ts";
import type { Room } from "../rules.ts";

/** Whether a room is small enough to draw: within the judge's limits. */
export function fits(room: Room): boolean {
  return Math.max(room.length, room[0].length) <= JUDGE.size;
}

/** What shows in place of a figure that does not fit. */
export function tooLargeNote(): Output {
  return display.show(
    display.say().tooLargeNote(`${JUDGE.size}×${JUDGE.size}`),
  );
}
