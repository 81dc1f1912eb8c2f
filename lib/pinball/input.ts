import {
  type Cell,
  cellText,
  gridText,
  HEADINGS,
  inside,
} from "../core/grid.ts";
import { isSource, type Source } from "../input/decode.ts";
import { InputError } from "../input/error.ts";
import { type ParseOptions, Reader } from "../input/reader.ts";
import { byPath, square, validate, whole } from "../input/schema.ts";
import { withProgress } from "../core/progress.ts";
import type { Ball, Board } from "./rules.ts";
import { say } from "./words.ts";

/** What the judge promises about its inputs. */
export const JUDGE = { minSize: 5, size: 100, boards: 50, blackHoles: 5 };
/** The most that gridbook accepts. */
export const LIMITS = { size: 2000, boards: 2_000_000, uncounted: 100_000 };

const size = whole(() => say().size, 1, LIMITS.size);
const boardCount = whole(() => say().boardCount, 1, LIMITS.boards);

const schema = square(size, whole(() => say().tile, -1, 10))
  .superRefine((board, context) => {
    if (context.issues.length > 0) return;
    const ends: Cell[][] = [];
    for (let row = 0; row < board.length; row++) {
      for (let col = 0; col < board.length; col++) {
        const tile = board[row][col];
        if (tile < 6 || (ends[tile] ??= []).push({ row, col }) <= 2) continue;
        const message = say().thirdEnd(tile);
        return context.addIssue({ code: "custom", message, path: [row, col] });
      }
    }
    ends.forEach(([{ row, col }, partner], tile) => {
      const message = say().loneEnd(tile);
      if (partner) return;
      context.addIssue({ code: "custom", message, path: [row, col] });
    });
  });

/**
 * Reads an input: text as it was pasted, the bytes of a file, or the arrays of
 * one board or several. The result is always an array of boards.
 *
 * @throws {InputError} If it is not a pinball input, or is past our limits.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { pinball } from "gridbook";
 *
 * assert.deepEqual(pinball.parse("1\n2\n0 3\n-1 0"), [[[0, 3], [-1, 0]]]);
 * assert.deepEqual(pinball.parse([[0, 3], [-1, 0]]), [[[0, 3], [-1, 0]]]);
 * ```
 */
export function parse(
  input: Source | Board | Board[],
  options: ParseOptions = {},
): Board[] {
  if (isSource(input)) return parseText(input, options);
  const several = Array.isArray((input as Board[] | null)?.[0]?.[0]);
  if (!several) return [checkBoard(input)];
  return Array.from(
    input as Board[],
    (board, i) => validate(schema, board, byPath("boards", i)),
  );
}

/** The widths of the first rows show whether T, or N too, is left out. */
function parseText(source: Source, options: ParseOptions): Board[] {
  const reader = new Reader(source);
  const [width, line] = [reader.width(), reader.line];
  if (reader.flat) return readFlat(reader, options);
  if (width > 1) {
    validate(size, width, (cause) => reader.error(cause));
    reader.checkGuess();
    const boards = [readGrid(reader, width)];
    if (boardFollows(reader)) throw reader.error(say().noSize, 0);
    finish(reader, boards, options);
    (options.onNote ?? console.warn)(say().inferred(width));
    return boards;
  }
  if (boardFollows(reader)) {
    return finish(reader, readUncounted(reader), options);
  }
  if (
    reader.width(1) === 1 && boardFollows(reader, 2) &&
    reader.next(2) === reader.width(3)
  ) {
    throw reader.error(say().title);
  }
  return finish(reader, readCounted(reader), options, line);
}

/** `countLine` is where T stands, in a text that has rows. */
function finish(
  reader: Reader,
  boards: Board[],
  options: ParseOptions,
  countLine?: number,
): Board[] {
  if (countLine && boardFollows(reader)) {
    throw reader.error(say().extraBoard(boards.length, countLine));
  }
  // Without T, or after rows of two, "1 5" may be something other than an answer.
  const mayNumber = !!countLine && boards.at(-1)!.length !== 2;
  reader.finish(boards.length, options, { mayNumber });
  return boards;
}

/** With no rows to go by, T is missing only if the text cannot be read with it. */
function readFlat(reader: Reader, options: ParseOptions): Board[] {
  try {
    return finish(reader, readCounted(reader), options);
  } catch (error) {
    reader.rewind();
    try {
      const board = readBoard(reader);
      if (board.length > 1 && reader.ended) {
        return finish(reader, [board], options);
      }
    } catch {
      // The fault in the judge's own form is the one to report.
    }
    throw error;
  }
}

/** Reads the judge's own form: T, then that many boards. */
function readCounted(reader: Reader): Board[] {
  const line = reader.line;
  const [count] = reader.row(1, say().countLine);
  validate(boardCount, count, (cause) => reader.error(cause, 0));
  const boards: Board[] = [];
  withProgress((tell) => {
    while (boards.length < count) {
      if (reader.ended) {
        throw reader.error(say().missingBoard(count, boards.length, line), 0);
      }
      boards.push(readBoard(reader));
      tell(boards.length / count);
    }
  });
  return boards;
}

/** Reads boards for as long as they come. */
function readUncounted(reader: Reader): Board[] {
  const boards = [readBoard(reader)];
  while (boardFollows(reader)) {
    if (boards.length === LIMITS.uncounted) {
      throw reader.error(say().needsCount(LIMITS.uncounted));
    }
    boards.push(readBoard(reader));
  }
  return boards;
}

function boardFollows(reader: Reader, skip = 0): boolean {
  return reader.width(skip) === 1 && reader.width(skip + 1) > 1;
}

function readBoard(reader: Reader): Board {
  const [n] = reader.row(1, say().sizeLine);
  validate(size, n, (cause) => reader.error(cause, reader.count - 1));
  return readGrid(reader, n);
}

function readGrid(reader: Reader, n: number): Board {
  const first = reader.count;
  return validate(
    schema,
    reader.table(n, n, (row) => say().boardRow(row + 1, n)),
    (cause, [row, col]) =>
      reader.error(cause, first + Number(row) * n + Number(col)),
  );
}

/** Returns the board if it is one, and throws an InputError if not. */
export function checkBoard(board: unknown): Board {
  return validate(schema, board, byPath("board"));
}

/** Throws an InputError unless a game may begin like this. */
export function checkStart(board: Board, start: Ball): void {
  const { row, col, heading } = start;
  if (!HEADINGS.includes(heading)) throw new InputError(say().badHeading);
  if (![row, col].every(Number.isInteger) || !inside(start, board.length)) {
    throw new InputError(say().offBoard(cellText(start), board.length - 1));
  }
  if (board[row][col] !== 0) {
    throw new InputError(say().notEmpty(cellText(start), board[row][col]));
  }
}

/**
 * Writes boards as the judge would give them.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { pinball } from "gridbook";
 *
 * assert.equal(pinball.format([[[0, 3], [-1, 0]]]), "1\n2\n0 3\n-1 0\n");
 * ```
 */
export function format(boards: Board[]): string {
  const texts = boards.map((board) => `${board.length}\n${gridText(board)}\n`);
  return `${boards.length}\n${texts.join("")}`;
}

/** The scores of some boards, as the judge wants them. */
export function answerLines(scores: unknown[]): string[] {
  return scores.map((score, i) => `#${i + 1} ${score}`);
}
