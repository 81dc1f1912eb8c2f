// Hands out the numbers of a pasted text, as the tables that a problem asks for.
// The text becomes lines in lines.ts, and the lines become rows in rows.ts.

import type { ZodType } from "zod";
import { clip } from "../core/text.ts";
import * as blame from "./blame.ts";
import { repairEncoding, withNewlines } from "./characters.ts";
import { decode, type RawInput } from "./decode.ts";
import { InputError, place } from "./error.ts";
import { type Line, readLines } from "./lines.ts";
import { inputKind, MOST_SKIPPED, readRows, type Row } from "./rows.ts";
import { validate } from "./schema.ts";
import { say } from "./words.ts";

/** Options of a problem's `parse`. */
export type ParseOptions = {
  /** Hears of unused numbers, and of a size that was inferred. The default is `console.warn`. */
  onNote?: (note: string) => void;
};

/** Says what a row of a table is, for an error. */
type RowName = (index: number) => string;

/** It reads only as far as it must, so a size past our limits is refused at once. */
export class Reader {
  readonly text: string;
  readonly onNote: (note: string) => void;
  /** Whether the text has no rows to hold it to: it is one line, or one column. */
  readonly flat: boolean;
  /** The index of the first number in the text, and its line. */
  readonly start: number;
  readonly firstLine: number;
  /** The lines so far that have digits, but are not input. */
  readonly skipped: Line[] = [];

  #sizeLines: number[];
  #rows = this.#allRows(this.skipped);
  #ahead: Row[] = [];
  /** How many numbers have been taken, and the row of the last one. */
  #taken = 0;
  #last?: Row;
  #hasLineNumbers: boolean;

  /** The lines that begin at `sizeLines` are input, even if they are like "rows = 6". */
  constructor(raw: RawInput, options: ParseOptions, sizeLines: number[] = []) {
    this.text = withNewlines(repairEncoding(decode(raw)));
    this.onNote = options.onNote ?? console.warn;
    this.#sizeLines = sizeLines;
    const widths = Array.from({ length: 8 }, (_, i) => this.width(i));
    const [first, second, third] = widths;
    const isOneLine = first > 2 && second <= 1 && third <= 2; // Answers may follow.
    const isOneColumn = third > 0 && widths.every((width) => width <= 1);
    this.flat = isOneLine || isOneColumn || this.peek()?.more === true;
    this.#hasLineNumbers = widths[3] > 1 &&
      blame.countsUp(this.#ahead.map(({ numbers }) => numbers[0]));
    this.start = this.peek()?.offsets[0] ?? 0;
    this.firstLine = place(this.text, this.start).line;
  }

  /** The next row, or one `skip` rows on. It stays where it is. */
  peek(skip = 0): Row | undefined {
    while (this.#ahead.length <= skip) {
      const { done, value } = this.#rows.next();
      if (done) break;
      this.#ahead.push(value);
    }
    return this.#ahead[skip];
  }

  /** The next `count` rows, or as many as there are. */
  peekRows(count: number): Row[] {
    this.peek(count);
    return this.#ahead.slice(0, count);
  }

  /** How many numbers a row ahead has: 0 if the text ends before it. */
  width(skip = 0): number {
    return this.peek(skip)?.numbers.length ?? 0;
  }

  /** Takes a number for each schema, from one row or from several whole ones. */
  takeSizes(what: string, ...schemas: ZodType<number>[]): number[] {
    let missing = schemas.length;
    for (let i = 0; missing > 0 && this.width(i); i++) missing -= this.width(i);
    if (missing !== 0 && !this.flat) throw this.#misfit(schemas.length, what);
    return schemas.map((schema) => {
      const [size] = this.#take(1, what, false);
      return validate(schema, size, (cause) => this.#errorBack(1, cause));
    });
  }

  /** Takes `rows` rows of `cols` numbers. */
  takeTable<T>(rows: number, cols: number, name: RowName, type: ZodType<T>): T {
    // A whole table may be on one line, as in "1 2; 3 4", unless more like it follow.
    const fills = (skip: number): boolean => this.width(skip) === rows * cols;
    const oneLine = this.peek()?.more || (fills(0) && !(fills(1) && fills(2)));
    const byRows = !this.flat && !oneLine;
    const names = Array.from({ length: rows }, (_, i) => name(i));
    const isList = names.every((_, i) => blame.hasBullet(this.peek(i)));
    if (isList && byRows && rows > 1) throw this.error(say().bullets);
    const table = names.map((what) => this.#take(cols, what, byRows));
    const rowGoesOn = this.peek() === this.#last;
    if (rowGoesOn && !this.flat) throw this.error(say().leftOver);
    const errorAt = (cause: string, [r = 0, c = 0]: unknown[]): InputError =>
      this.#errorBack((rows - Number(r)) * cols - Number(c), cause);
    return validate(type, table, errorAt);
  }

  /** Takes `count` numbers. If `exact`, they must be one whole row of the text. */
  #take(count: number, what: string, exact: boolean): number[] {
    const taken: number[] = [];
    while (count > taken.length) {
      const [row, width] = [this.peek(), this.width()];
      const wanted = count - taken.length;
      const fits = exact ? width === wanted : width >= wanted || !row?.word;
      if (!row || !fits || row.hasTypo) throw this.#misfit(count, what);
      const blank = row !== this.#last && blame.blankField(row);
      if (blank) throw this.error(say().blank, blank);
      this.#last = width <= wanted ? this.#ahead.shift() : row;
      row.offsets.splice(0, Math.min(width, wanted));
      taken.push(...row.numbers.splice(0, wanted));
    }
    this.#taken += count;
    return taken;
  }

  /**
   * Ends the reading. People paste the answers too, so this many may be left: a
   * number each, or "#1 5", or with `mayNumber` "1 5". Anything else is refused,
   * in the words of `cause` if it has any.
   */
  finish(
    answers: number,
    { cause, mayNumber }: { cause?(): string; mayNumber?: boolean } = {},
  ): void {
    for (let i = 1, row; (row = this.peek()); i++) {
      const { line: { source, from }, numbers } = row;
      // A word, or a line in between, starts another set of answers.
      const breaks = this.text.slice(this.#last!.end, from).split("\n", 3);
      if (i > answers && breaks.length > (/\p{L}/u.test(source) ? 1 : 2)) i = 1;
      const numbered = numbers.length === 2 && numbers[0] === i &&
        (mayNumber || /#\d/.test(source));
      if (i > answers || (numbers.length > 1 && !numbered) || row.hasTypo) {
        throw this.error(cause?.() || say().leftOver);
      }
      this.skipped.push(row.line);
      this.#last = this.#ahead.shift();
    }
    const [first, ...others] = this.skipped
      .filter(({ kind }) => kind !== "heading").sort((a, b) => a.from - b.from);
    const line = first && place(this.text, first.from).line;
    if (line) this.onNote(say().unused(line, others.length));
  }

  /** An error that points at an index in the text: by default, at the next number. */
  error(cause: string, at = this.peek()?.offsets[0]): InputError {
    if (this.#hasLineNumbers) cause = say().numbered(cause);
    const position = at === undefined ? undefined : place(this.text, at);
    const error = new InputError(cause, position);
    return Object.assign(error, { taken: this.#taken });
  }

  /** An error `count` numbers back. To find the place again costs less than to keep them all. */
  #errorBack(count: number, cause: string): InputError {
    this.#taken -= count;
    const offsets = this.#allRows([])
      .flatMap(({ numbers, offsets }) => offsets.slice(0, numbers.length));
    return this.error(cause, offsets.drop(this.#taken).next().value);
  }

  /** The error for a next row that is not there, or does not have `count` numbers. */
  #misfit(count: number, what: string): InputError {
    const row = this.peek();
    const { word, offsets, end } = row ?? this.#last ?? {};
    if (word && (this.flat || row?.hasTypo || (row && this.width() < count))) {
      return this.error(say().notANumber(clip(word), what), offsets!.at(-1));
    }
    const error = row
      ? this.error(
        say().wrongCount(what, count, this.width()),
        row.offsets[count] ?? end,
      )
      : this.error(say().ended(what), end);

    // If a skipped line could be the missing row, the fault is likelier there.
    // What stands above a first row that was taken is only a title.
    const [top, bottom] = [this.#last ? this.start : 0, row?.end ?? Infinity];
    const suspect = this.skipped.findLast((line) =>
      top <= line.from && line.from < bottom &&
      (!error.line || blame.couldBeRow(line, count))
    );
    if (!suspect && !error.line) return this.error(say().empty(what));
    if (!suspect || this.#hasLineNumbers) return error;
    const stray = /[^\s\d-]+|^[\s\d-]+$/.exec(suspect.source)!;
    const cause = say().skipped(clip(stray[0]), error.message.split("\n")[0]);
    return this.error(cause, suspect.from + stray.index);
  }

  /** The rows of the input, from its top. Other lines are added to `skipped`. */
  *#allRows(skipped: Line[]): Generator<Row> {
    const kind = inputKind(this.text);
    for (const line of readLines(this.text)) {
      const isSizes = this.#sizeLines.includes(line.from);
      if (isSizes || line.kind === kind) yield* readRows(line, isSizes);
      else if (skipped.push(line) > MOST_SKIPPED) {
        throw this.error(say().manySkipped(MOST_SKIPPED), line.from);
      }
    }
  }
}
