// With no T above it, a grid may be rain's water or dust's room, and not a
// board. What stands around it tells.

import { MOVES } from "../input/lines.ts";
import type { Reader } from "../input/reader.ts";

/** Rain's and dust's fields, as JSON or a person spells them out. */
const RAIN_FIELDS =
  /(?:direction|방향)\W{1,9}\d\W{1,20}(?:distance|거리)|\b(?:M|m|moves) ?[=:] ?0\b|\bmoves\W{1,9}\[\]/;
const DUST_FIELDS = /^(?=[^]*\broom\W*\[)[^]*\bseconds\W+\d/;

/** The other problem whose input the text looks like, if there is one. */
export function otherProblem(reader: Reader): "rain" | "dust" | undefined {
  // A first row that is unlike the second holds sizes, or what is left of them.
  const top = reader.width() === reader.width(1) ? 0 : 1;
  const side = reader.width(top);
  if (side > 1 && isRoom(reader, top)) return "dust";
  const sizes = top && !reader.peek()!.word ? reader.width() : 0;
  if (sizes === 2) return "rain";
  if (sizes === 3 && side > 5) return "dust";
  if (side < 2) return;
  // Rain's moves are pairs, but so is the answer "#1 5".
  const below = reader.peek(top + side);
  const isMove = below?.numbers.length === 2 && !/#\d/.test(below.line.source);
  if (isMove || RAIN_FIELDS.test(reader.text)) return "rain";
  const above = [...reader.skipped, reader.peek()!.line]
    .filter(({ from }) => from < reader.peek(top)!.line.from);
  if (above.some(({ source }) => saysNoMoves(source, side))) return "rain";
}

/**
 * Whether a line gives rain's count of moves as 0, like "0 moves", or like "// 4 0"
 * above rows that are 4 wide, or above one row of all 16 cells.
 */
function saysNoMoves(line: string, width: number): boolean {
  const size = Number(/^[\s/#%;-]+(\d+)[ ,]+0\s*$/.exec(line)?.[1]);
  if ([size, size * size].includes(width)) return true;
  return /(?<![\d.])0\D*$/.test(line) && MOVES.test(line);
}

/** Whether the grid from row `top` on has a purifier, and not two black holes. */
function isRoom(reader: Reader, top: number): boolean {
  const { numbers, line } = reader.peek(top)!;
  const isOneLine = reader.width(top + 1) < 2;
  const side = isOneLine ? Math.sqrt(numbers.length) : numbers.length;
  const rows = isOneLine
    ? Array.from(
      { length: side },
      (_, i) => numbers.slice(i * side, (i + 1) * side),
    )
    : reader.peekRows(top + side).slice(top).map((row) => row.numbers);
  const firsts = rows.map(([first]) => first);
  if (!firsts.some((cell, i) => cell === -1 && firsts[i + 1] === -1)) {
    return false;
  }
  const isSquare = rows.length === side && reader.width(side) !== side;
  const hasBoardShape = top ? reader.width() === 1 : isSquare;
  if (!hasBoardShape || rows.flat().some((cell) => cell > 10)) return true;
  // It would do as a board, unless "R C T" stands above it in some spelling.
  // The sixes of "6x6" are no sizes.
  const above =
    reader.text.slice(0, line.from).match(/(?<![\dx×])\d+(?![\dx×])/g) ?? [];
  const sides = above.filter((number) => Number(number) === side);
  return (above.length > 2 && sides.length > 1) ||
    DUST_FIELDS.test(reader.text);
}
