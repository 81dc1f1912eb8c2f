import * as z from "zod";
import { cellsWhere, gridText } from "../core/grid.ts";
import { isRawInput, type RawInput } from "../input/decode.ts";
import type { ParseOptions, Reader } from "../input/reader.ts";
import { readSized } from "../input/sizes.ts";
import {
  byPath,
  expecting,
  gridOf,
  intBetween,
  validate,
} from "../input/schema.ts";
import { PURIFIER, type Puzzle } from "./rules.ts";
import { say } from "./words.ts";

/** What the judge promises about its inputs. */
export const JUDGE = { minSize: 6, size: 50, seconds: 1000, dust: 1000 };
/** The most that gridbook accepts. */
export const LIMITS = { size: 100, seconds: 1000, dust: 1e6 };

const height = intBetween(() => say().rows, JUDGE.minSize, LIMITS.size);
const width = intBetween(() => say().cols, JUDGE.minSize, LIMITS.size);
const duration = intBetween(() => say().seconds, 0, LIMITS.seconds);
const amount = intBetween(() => say().amount, PURIFIER, LIMITS.dust);

const grid = gridOf(amount, height, width).superRefine((room, context) => {
  if (context.issues.length > 0) return;
  const blame = (message: string, { row, col } = { row: 0, col: 0 }): void =>
    context.addIssue({ code: "custom", message, path: [row, col] });
  const cells = cellsWhere(room, (dust) => dust === PURIFIER);
  const [top, bottom, third] = cells;
  const stray = cells.find(({ col }) => col > 0) ?? third;
  if (!top) blame(say().noPurifier);
  else if (stray || bottom?.row !== top.row + 1) {
    blame(say().purifier, stray ?? top);
  } else if (top.row < 2 || bottom.row > room.length - 3) {
    blame(say().nearEdge, top);
  }
});

const schema: z.ZodType<Puzzle> = z.object(
  { room: grid, seconds: duration },
  expecting(() => "{ room, seconds }"),
);

/**
 * Reads an input: text as it was pasted, the bytes of a file, or arrays.
 *
 * @throws {InputError} If it is not a dust input, or is past our limits.
 */
export function parse(
  input: RawInput | Puzzle,
  options: ParseOptions = {},
): Puzzle {
  if (!isRawInput(input)) return validate(schema, input, byPath());
  return readSized(input, options, 3, readPuzzle);
}

function readPuzzle(reader: Reader): Puzzle {
  const top = reader.firstLine;
  const sizes = [height, width, duration];
  const [rows, cols, seconds] = reader.takeSizes(say().header, ...sizes);
  // If R is too small, say so now: the purifier would seem too near the edge.
  if ([...Array(rows + 1).keys()].every((i) => reader.width(i) === cols)) {
    throw reader.error(
      say().extraRow(rows, top),
      reader.peek(rows)!.offsets[0],
    );
  }
  const rowName = (i: number): string => say().roomRow(i + 1, rows, top);
  const room = reader.takeTable(rows, cols, rowName, grid);
  reader.finish(1);
  return { room, seconds };
}

/** Writes an input as the judge would give it. */
export function format({ room, seconds }: Puzzle): string {
  return `${room.length} ${room[0].length} ${seconds}\n${gridText(room)}\n`;
}
