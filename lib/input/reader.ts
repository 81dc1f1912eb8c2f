// Pass 5 of the reader: rows to the tables that a problem asks for.

import { decode, type Source } from "./decode.ts";
import { clip, InputError, type Place } from "./error.ts";
import { type Line, readLines } from "./lines.ts";
import { readRows, type Row } from "./rows.ts";
import { say } from "./words.ts";

/** Options of both problems' `parse`. */
export type ParseOptions = {
  /** Hears of numbers that were left unused. The default is `console.warn`. */
  onNote?: (note: string) => void;
};

/** As far as we look to tell whether the input is commented out. */
const OPENING_LINES = 20_000;

/**
 * Hands out the numbers of a text in order. It reads only as far as it is
 * asked to, so a size past our limits is refused before the grid is touched.
 */
export class Reader {
  /** How many numbers have been handed out. */
  count = 0;
  /** Whether the text has no rows to hold it to: one line, or one column. */
  readonly flat: boolean;

  #text: string;
  #kind: Line["kind"];
  #rows!: Generator<Row>;
  #ahead: Row[] = [];
  /** How many numbers of the first row ahead have been handed out. */
  #used = 0;
  #last?: Row;
  #unused = new Set<number>();

  constructor(source: Source) {
    this.#text = decode(source);
    // Comments are the input only when there is next to nothing else.
    const has = (kind: Line["kind"]): boolean =>
      hasNumbers(readLines(this.#text).take(OPENING_LINES), kind);
    this.#kind = has("data") || !has("comment") ? "data" : "comment";
    this.rewind();
    const widths = Array.from({ length: 8 }, (_, i) => this.width(i));
    const [first, second] = widths;
    this.flat = first > 2
      ? second <= 1 || this.#ahead[0].more === true
      : widths[2] > 0 && widths.every((width) => width <= 1);
  }

  /** How many numbers are in a row ahead: 0 if the text ends before it. */
  width(skip = 0): number {
    if (skip === 0 && this.#used > 0) {
      return this.#ahead[0].numbers.length - this.#used;
    }
    return this.#peek(skip)?.numbers.length ?? 0;
  }

  /** The number that comes next. */
  get next(): number | undefined {
    return this.#peek(0)?.numbers[this.#used];
  }

  get ended(): boolean {
    return !this.#peek(0);
  }

  /** The line of the number that comes next. */
  get line(): number {
    return this.#peek(0)?.line ?? 0;
  }

  /** Goes back to the first number. */
  rewind(): void {
    this.#rows = this.#allRows((line) => this.#unused.add(line));
    this.#ahead = [];
    this.#used = this.count = 0;
  }

  /** Takes one row of `width` numbers. */
  row(width: number, what: string): number[] {
    return this.table(1, width, () => what)[0];
  }

  /** Takes `height` rows of `width` numbers; `name` tells what a row is. */
  table(
    height: number,
    width: number,
    name: (row: number) => string,
  ): number[][] {
    // A whole table on one line, as in "1 2; 3 4", cannot be misread.
    const whole = this.width() === height * width || this.#peek(0)?.more;
    const table: number[][] = [];
    for (let i = 0; i < height; i++) {
      const row = this.#expect(name, i);
      if (!this.flat && !whole && row.numbers.length !== width) {
        throw wrongWidth(row, width, name(i));
      }
      table.push(this.#take(width, name, i));
    }
    if (!this.flat && this.#used > 0) throw this.error(say().leftOver);
    return table;
  }

  /**
   * Ends the reading. What is left must be narrow enough to be answers. `cause`
   * may know better than we do what a wider row is.
   */
  finish(
    widest: number,
    { onNote = console.warn }: ParseOptions,
    cause = (): string | undefined => undefined,
  ): void {
    for (; !this.ended; this.#advance()) {
      if (this.width() > widest) throw this.error(cause() ?? say().leftOver);
      this.#unused.add(this.line);
      this.count += this.width();
    }
    if (this.#unused.size === 0) return;
    const first = this.#unused.values().reduce((a, b) => Math.min(a, b));
    onNote(say().unused(first, this.#unused.size - 1));
  }

  /** An error that points at the number with this index: the next, if none. */
  error(cause: string, index = this.count): InputError {
    // Finding the place again costs less than remembering every number's.
    for (const row of this.#allRows()) {
      if (index < row.numbers.length) {
        return new InputError(cause, place(row, row.offsets[index]));
      }
      index -= row.numbers.length;
    }
    return new InputError(cause);
  }

  #take(width: number, name: (row: number) => string, i: number): number[] {
    let numbers: number[] = [];
    while (numbers.length < width) {
      const row = this.#expect(name, i);
      const end = this.#used + width - numbers.length;
      const piece = row.numbers.slice(this.#used, end);
      numbers = numbers.length === 0 ? piece : numbers.concat(piece);
      if (end < row.numbers.length) this.#used = end;
      else if (numbers.length < width && row.word) throw slip(row, name(i));
      else this.#advance();
    }
    this.count += width;
    return numbers;
  }

  #expect(name: (row: number) => string, i: number): Row {
    const row = this.#peek(0);
    if (row) return row;
    const last = this.#last;
    if (!last) throw new InputError(say().empty(name(i)));
    if (this.flat && last.word) throw slip(last, name(i));
    throw new InputError(say().ended(name(i)), place(last, last.end));
  }

  #advance(): void {
    this.#last = this.#ahead.shift();
    this.#used = 0;
  }

  #peek(skip: number): Row | undefined {
    while (this.#ahead.length <= skip) {
      const { done, value } = this.#rows.next();
      if (done) break;
      this.#ahead.push(value);
    }
    return this.#ahead[skip];
  }

  *#allRows(passOver?: (line: number) => void): Generator<Row> {
    for (const line of readLines(this.#text)) {
      if (line.kind === this.#kind) yield* readRows(line);
      else passOver?.(line.line);
    }
  }
}

/** Whether the lines of a kind hold more numbers than an answer or two. */
function hasNumbers(lines: Iterable<Line>, kind: Line["kind"]): boolean {
  let count = 0;
  for (const line of lines) {
    if (line.kind !== kind) continue;
    if (readRows(line).some((row) => (count += row.numbers.length) >= 3)) {
      return true;
    }
  }
  return false;
}

function place({ line, source }: Row, offset: number): Place {
  return { line, source, offset };
}

function slip(row: Row, what: string): InputError {
  const cause = say().notANumber(clip(row.word!), what);
  return new InputError(cause, place(row, row.offsets.at(-1)!));
}

function wrongWidth(row: Row, width: number, what: string): InputError {
  const found = row.numbers.length;
  if (found < width && row.word) return slip(row, what);
  return new InputError(
    say().wrongCount(what, width, found),
    place(row, found > width ? row.offsets[width] : row.end),
  );
}
