// What the pinball figures can draw.

import * as display from "../../display/mod.ts";
import type { Output } from "../../display/mod.ts";
import * as z from "zod";
import { HEADINGS } from "../../core/grid.ts";
import { InputError } from "../../input/error.ts";
import { expecting } from "../../input/schema.ts";
import { JUDGE } from "../input.ts";
import type { Ball, Board } from "../rules.ts";
import type { Step } from "../trace.ts";
import { say } from "./words.ts";

/** Several times the cap of `trace` on the largest board that is drawn. */
const MOST_STEPS = 200_000;

/** Whether a board is small enough to draw: within the judge's limits. */
export function fits(board: Board): boolean {
  return board.length <= JUDGE.size;
}

/** What shows in place of a figure that does not fit. */
export function tooLargeNote(): Output {
  return display.show(display.say().tooLargeNote(`N = ${JUDGE.size}`));
}

export const HEADING = z.enum(HEADINGS, expecting(() => say().aHeading));
export const BALL = display.CELL.extend({ heading: HEADING });
export const STEP_LIST = display.listOf(
  z.object({ at: display.CELL, ball: BALL }),
);

/** The steps of a game, if they can be drawn. */
export function checkGame(
  board: Board,
  start: Ball,
  run: Iterable<Step>,
): Step[] {
  display.checkGrid("board", board);
  display.checkValue("start", BALL, start);
  display.checkCells("start", [start], board.length);
  const steps = Iterator.from(run).take(MOST_STEPS).toArray();
  if (steps.length === MOST_STEPS) {
    throw new InputError(say().endless(MOST_STEPS));
  }
  display.checkValue("steps", STEP_LIST, steps);
  return steps;
}
