// Signs of what went wrong, when the rows are not as a problem asks.

import { plainText } from "./characters.ts";
import { type Line, wordsOf } from "./lines.ts";
import type { Row } from "./rows.ts";

/** An empty field between two numbers, as in "2,,3". */
const INNER_BLANK = /([,;|，\t])(?<=[\d."'] *.)[ "']*\1/;
/** An empty field at either end: mere padding, if the row's size is known. */
const OUTER_BLANK = /^"*,|([,;\t])"*\1"* *$/;

/** The index in the text of a row's first empty field, if it has one. */
export function blankField(row: Row, sizeKnown = true): number | undefined {
  const { line: { source, from }, offsets: [first], end } = row;
  const inner = INNER_BLANK.exec(source.slice(first - from, end - from));
  if (inner) return first + inner.index + inner[0].length - 1;
  const outer = !sizeKnown && OUTER_BLANK.exec(source);
  if (outer) return from + outer.index;
}

/** Whether a row opens with "- ", as an item of a list does. */
export function hasBullet(row?: Row): boolean {
  const rest = row?.line.source.slice(row.offsets[0] - row.line.from) ?? "";
  return plainText(rest.slice(0, 2)) === "- ";
}

/** Whether numbers go 0, 1, 2, or 1, 2, 3, as labels do. */
export function countsUp(numbers: number[]): boolean {
  return [0, 1].includes(numbers[0]) &&
    numbers.every((number, i) => number === numbers[0] + i);
}

/** Whether a line that was skipped has `width` words, or `width` numbers. */
export function couldBeRow({ source }: Line, width: number): boolean {
  const plain = plainText(source.slice(0, 20 * width + 200));
  return [wordsOf(plain).length, plain.match(/\d+/g)?.length].includes(width);
}
