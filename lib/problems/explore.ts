// Either problem's input, to its answer and every figure.

import { type Output, show } from "../display/output.ts";
import type { Source } from "../input/decode.ts";
import { InputError } from "../input/error.ts";
import { Reader } from "../input/reader.ts";
import * as drawPinball from "../pinball/figures/mod.ts";
import * as pinball from "../pinball/mod.ts";
import * as drawRain from "../rain/figures/mod.ts";
import * as rain from "../rain/mod.ts";

/** An input of one problem or the other, and any notes on reading it. */
export type Recognised =
  & { notes: string[] }
  & ({ puzzle: rain.Puzzle } | { boards: pinball.Board[] });

/** Reads a text as whichever problem it belongs to. */
export function recognise(source: Source): Recognised {
  const notes: string[] = [];
  const options = { onNote: (note: string): number => notes.push(note) };
  const asRain = (): Recognised => ({
    notes,
    puzzle: rain.parse(source, options),
  });
  const asPinball = (): Recognised => ({
    notes,
    boards: pinball.parse(source, options),
  });

  // Rain opens with two numbers, "N M", and pinball with one.
  const reader = new Reader(source);
  if (!reader.flat) return reader.width() === 2 ? asRain() : asPinball();

  // With no rows to go by, try both, and report the reading that got further.
  const errors: InputError[] = [];
  for (const read of [asRain, asPinball]) {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
    }
  }
  throw errors.sort((a, b) => b.line! - a.line! || b.column! - a.column!)[0];
}

/**
 * Takes either problem's input, and shows what was read, the answer and every
 * figure. Of many pinball boards it draws three, from `firstBoard` on.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { explore } from "gridbook/figures";
 *
 * assert.match(String(explore("2 1\n0 0\n0 0\n1 1")), /Answer: 8/);
 * assert.match(String(explore("1\n2\n0 3\n0 0")), /#1 3/);
 * ```
 */
export function explore(
  source: Source,
  options: { firstBoard?: number } = {},
): Output {
  const read = recognise(source);
  return show(...read.notes, ...draw(read, options));
}

/** What was read, and then the answer and the figures. */
export function draw(
  read: Recognised,
  options: { firstBoard?: number },
): [Output, Output] {
  return "puzzle" in read
    ? [drawRain.input(read.puzzle), drawRain.overview(read.puzzle)]
    : [
      drawPinball.input(read.boards),
      drawPinball.overview(read.boards, options),
    ];
}
