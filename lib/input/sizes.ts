// A line such as "rows = 6" may be one of an input's sizes, or a mere remark.
// Only the rest of the input can tell, so we try both.

import type { RawInput } from "./decode.ts";
import { InputError } from "./error.ts";
import { type ParseOptions, Reader } from "./reader.ts";

/**
 * Reads an input that opens with `count` sizes. `read` is tried with the last
 * line above the grid taken for sizes, then the last two, and so on, and then
 * with none.
 */
export function readSized<T>(
  source: RawInput,
  options: ParseOptions,
  count: number,
  read: (reader: Reader) => T,
): T {
  const plain = new Reader(source, options);
  const above = linesAboveGrid(plain, count);
  const tries = above.map((_, i) => above.slice(-1 - i));
  const errors: InputError[] = [];
  for (const lines of [...tries, []]) {
    const reader = lines.length ? new Reader(source, options, lines) : plain;
    try {
      return read(reader);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
    }
  }
  // If the text opens with plain sizes, the lines above them were only remarks.
  if (errors.at(-1)!.taken) throw errors.at(-1);
  throw errors.reduce((a, b) => a.taken! > b.taken! ? a : b);
}

/** Where the last `count` lines above the grid begin, less titles and answers. */
function linesAboveGrid(reader: Reader, count: number): number[] {
  const rows = reader.peekRows(count);
  const grid = rows.find(({ numbers }) => numbers.length >= count) ?? rows[1];
  return [...reader.skipped, ...rows.map(({ line }) => line)]
    .filter(({ kind }) => kind !== "remark" && kind !== "heading")
    .map(({ from }) => from).filter((from) => from < grid?.line.from)
    .sort((a, b) => a - b).slice(-count);
}
