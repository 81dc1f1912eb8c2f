import { cellText, gridText, HEADINGS, inside } from "../core/grid.ts";
import { blankField, countsUp } from "../input/blame.ts";
import { isRawInput, type RawInput } from "../input/decode.ts";
import { InputError } from "../input/error.ts";
import { type ParseOptions, Reader } from "../input/reader.ts";
import { say as readerSays } from "../input/words.ts";
import { byPath, gridOf, intBetween, validate } from "../input/schema.ts";
import { withProgress } from "../core/progress.ts";
import { otherProblem } from "./other_problem.ts";
import type { Ball, Board } from "./rules.ts";
import { say } from "./words.ts";

/** What the judge promises about its inputs. */
export const JUDGE = { minSize: 5, size: 100, boards: 50, blackHoles: 5 };
/** The most that gridbook accepts. */
export const LIMITS = { size: 2000, boards: 2_000_000, uncounted: 100_000 };

const size = intBetween(() => say().size, 1, LIMITS.size);
const boardCount = intBetween(() => say().boardCount, 1, LIMITS.boards);

const schema = gridOf(intBetween(() => say().tile, -1, 10), size)
  .superRefine((board, context) => {
    if (context.issues.length > 0) return;
    const ends: number[][][] = [];
    board.forEach((tiles, row) =>
      tiles.forEach((tile, col) => {
        if (tile >= 6 && !ends[tile]?.[2]) (ends[tile] ??= []).push([row, col]);
      })
    );
    ends.forEach(([first, second, third], tile) => {
      if (second && !third) return;
      const message = third ? say().thirdEnd(tile) : say().loneEnd(tile);
      context.addIssue({ code: "custom", message, path: third ?? first });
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
  input: RawInput | Board | Board[],
  options: ParseOptions = {},
): Board[] {
  if (isRawInput(input)) return readBoards(input, options);
  const several = Array.isArray((input as Board[] | null)?.[0]?.[0]);
  if (!several) return [checkBoard(input)];
  return Array.from(
    input as Board[],
    (board, i) => validate(schema, board, byPath("boards", i)),
  );
}

/** The widths of the first rows show whether T, or N too, is left out. */
function readBoards(source: RawInput, options: ParseOptions): Board[] {
  const reader = new Reader(source, options);
  const mayBeN = reader.peek()?.numbers[0] !== 1; // A leading 1 is always T.
  if (!reader.flat) {
    const likely = otherProblem(reader);
    if (likely) throw Object.assign(reader.error(say().likeOther), { likely });
    if (reader.width() > 1) return readUnsized(reader);
    if (boardFollows(reader) && mayBeN) return readUncounted(reader);
  }
  // Rain's N and M may stand like T and N, but seldom with no name beside them.
  // So if the problem is being guessed, ours is the error to show.
  const isBare = boardFollows(reader, 1) &&
    !/\p{L}/u.test(reader.peek()!.line.source);
  try {
    return readCounted(reader);
  } catch (error) {
    // With no rows to go by, T is missing only if the text cannot be read with it.
    try {
      if (reader.flat && mayBeN) {
        return readUncounted(new Reader(source, options));
      }
    } catch { /* The fault in the judge's own form is the one to report. */ }
    throw isBare ? Object.assign(error as Error, { likely: "pinball" }) : error;
  }
}

/** Reads the judge's own form: T, then that many boards. */
function readCounted(reader: Reader): Board[] {
  const { firstLine: line, start, flat } = reader;
  // If three single numbers stand above the first board, one is a title.
  const titled = reader.width(1) === 1 && boardFollows(reader, 2) &&
    reader.peek(2)!.numbers[0] === reader.width(3);
  const [count] = reader.takeSizes(say().countLine, boardCount);
  if (titled && !flat) throw reader.error(say().title, start);
  if (reader.width() > 1 && !flat) throw reader.error(say().countOnly);
  const boards = withProgress((tell) =>
    Array.from({ length: count }, (_, i) => {
      if (!reader.peek()) {
        throw reader.error(say().missing(count, i, line), start);
      }
      tell(i / count);
      return readBoard(reader);
    })
  );
  if (boardFollows(reader)) throw reader.error(say().extraBoard(count, line));
  // After rows of two, "1 5" may be something other than an answer.
  const mayNumber = !flat && boards.at(-1)!.length !== 2;
  reader.finish(count, { mayNumber });
  return boards;
}

/** Reads boards with no T, for as long as they come. */
function readUncounted(reader: Reader): Board[] {
  const boards = [readBoard(reader)];
  while (boardFollows(reader)) {
    if (boards.length === LIMITS.uncounted) {
      throw reader.error(say().needsCount(LIMITS.uncounted));
    }
    boards.push(readBoard(reader));
  }
  reader.finish(reader.flat ? 0 : boards.length);
  return boards;
}

/** Reads one board with no N, and says so. It must have no other reading. */
function readUnsized(reader: Reader): Board[] {
  // A typo may have cut the first row short.
  const width = Math.max(
    reader.width(),
    reader.peek()!.word ? reader.width(1) : 0,
  );
  const n = validate(size, width, (cause) => reader.error(cause));
  const rows = reader.peekRows(n);
  for (const row of rows) {
    const at = blankField(row, false);
    if (at !== undefined) throw reader.error(readerSays().blank, at);
  }
  const edges = [rows[0].numbers, rows.map(({ numbers }) => numbers[0])];
  if (rows.length > 2 && edges.every((edge) => countsUp(edge.slice(1)))) {
    throw reader.error(say().labels);
  }
  const board = readBoard(reader, n);
  if (boardFollows(reader)) throw reader.error(say().noSize, reader.start);
  reader.finish(1);
  reader.onNote(say().inferred(n));
  return [board];
}

/** Whether a size N comes next, or `skip` rows on, with a row below it. */
function boardFollows(reader: Reader, skip = 0): boolean {
  return reader.width(skip) === 1 && reader.width(skip + 1) > 1;
}

/** Reads a size N, unless it is `known`, and then the rows. */
function readBoard(reader: Reader, known?: number): Board {
  const n = known ?? reader.takeSizes(say().sizeLine, size)[0];
  return reader.takeTable(n, n, (row) => say().boardRow(row + 1, n), schema);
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
