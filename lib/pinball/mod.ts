/**
 * Pinball: SW Expert Academy 5650.
 *
 * @module
 */

import { checkBoard, checkStart } from "./input.ts";
import type { Ball, Board } from "./rules.ts";
import { type Step, trace as traceUnchecked } from "./trace.ts";

export { generate } from "./generate.ts";
export { format, parse } from "./input.ts";
export { bestStart, type Scores, scores } from "./fast/orbits.ts";
export { bounce, pairWormholes } from "./rules.ts";
export type { Ball, Board } from "./rules.ts";
export { solve } from "./fast/solve.ts";
export type { Step } from "./trace.ts";

/**
 * Yields the steps of one game. Each says what happened and the score so far,
 * and the last says why the game ended. O(N²) for the whole game.
 *
 * @throws {InputError} If the start is not an empty cell of the board.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { pinball } from "gridbook";
 *
 * const steps = [...pinball.trace([[0]], { row: 0, col: 0, heading: "up" })];
 * assert.deepEqual(steps.map((step) => step.event), ["wall", "roll"]);
 * assert.deepEqual([steps[1].score, steps[1].end], [1, "home"]);
 * ```
 */
export function trace(board: Board, start: Ball): Generator<Step> {
  checkStart(checkBoard(board), start);
  return traceUnchecked(board, start);
}
