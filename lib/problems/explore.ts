// Any problem's input, to its answer and every figure.

import type { Gallery } from "../display/gallery.ts";
import { type Output, show } from "../display/output.ts";
import type { Source } from "../input/decode.ts";
import { InputError } from "../input/error.ts";
import { Reader } from "../input/reader.ts";
import { GALLERIES } from "./galleries.ts";

/** Reads a text as whichever problem it belongs to, with any notes on reading it. */
export function recognise(
  source: Source,
): { gallery: Gallery; input: unknown; notes: string[] } {
  const reader = new Reader(source);
  const errors: InputError[] = [];
  for (const gallery of GALLERIES) {
    if (!reader.flat && !gallery.problem.recognises(reader.width())) continue;
    const notes: string[] = [];
    try {
      const input = gallery.problem.parse(source, {
        onNote: (note) => notes.push(note),
      });
      return { gallery, input, notes };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
    }
  }
  // The reading that got furthest.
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
  const { gallery, input, notes } = recognise(source);
  return show(
    ...notes,
    gallery.input(input),
    gallery.overview(input, options.firstBoard),
  );
}
