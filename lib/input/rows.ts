// Finds the rows of whole numbers in a line.

import { plainText } from "./characters.ts";
import { type Line, readLines } from "./lines.ts";

/** Numbers that stand together: on one line, or in one pair of brackets. */
export type Row = {
  line: Line;
  numbers: number[];
  /** The index in the text of each number. */
  offsets: number[];
  /** The index in the text where the numbers stop. */
  end: number;
  /** The word that stopped them, if any. Its index is the last of `offsets`. */
  word?: string;
  /** Whether that is no note, but a word such as "1O" with more numbers after it. */
  hasTypo?: boolean;
  /** Whether the row was cut at `PIECE` numbers, and goes on in the next. */
  more?: boolean;
};

/** A longer row comes in pieces, so that a huge one can be refused early. */
const PIECE = 4096;
/** The most lines that may be comments or remarks. */
export const MOST_SKIPPED = 500_000;

/** What may touch a number: a comment, a label's colon, a closing tag. */
const NOTE = /\/[/*]|\*\/|#|--(?!\d)|<[-/!]|←|:(?!\d)|\\|&nbsp;|<br/y;
/** As formatters, spreadsheets and NumPy write them too: "- 1", "3.0" and "3.". */
const NUMBER = /(?:[-+][ \0]*)?\d[\d\0]*(?:\.0{0,2}\0*)?/y;
/**
 * What parts two numbers: a space or an invisible character ("\0"), punctuation,
 * or the judge's name for the next, as in "M = 3". The group also ends a row.
 */
const GAP =
  /[\0 ,;|"'`]+|&nbsp;|\\t|([[\](){}]|\\[rn]|<br ?\/?>)|(?<!\d)(?:[A-Z] ?=|(?:[a-z]+ )?[MCT] ?[=:])(?= ?\d)/iy;
/** On a line of sizes any name parts them, as "cols =" does in "rows = 6, cols = 7". */
const NEXT_NAME = /(?<=\d[,;] ?)[\p{L} ]{1,30}(?<!답 ?)[=:](?= *[1-9])/gu;
/** Where spaces part the numbers, "1,200" may be one number or two. */
const THOUSANDS = /(?=,\d{3}(?!\d))(?:(?<=\d +[\d,]{1,12})|[\d,]{4,16} +\d)/y;

/** The kind of line that is the input: comments, if there is next to nothing else. */
export function inputKind(text: string): Line["kind"] {
  const hasThreeNumbers = (wanted: Line["kind"]): boolean =>
    readLines(text).take(MOST_SKIPPED).filter(({ kind }) => kind === wanted)
      .flatMap((line) => readRows(line)).flatMap(({ numbers }) => numbers)
      .some((_, i) => i === 2);
  return (["data", "comment"] as const).find(hasThreeNumbers) ?? "data";
}

/** The rows of a line, one at a time. */
export function* readRows(line: Line, isSizes = false): Generator<Row> {
  let text = plainText(line.source, "\0");
  if (isSizes) text = text.replace(NEXT_NAME, (s) => " ".repeat(s.length));
  const gap = (text.includes(" ") ? " " : ",").charCodeAt(0);
  for (let at = line.start; at < text.length;) {
    const row: Row = { line, numbers: [], offsets: [], end: line.from + at };
    const isFirst = at === line.start;
    at = fill(row, text, at, gap);
    // A word after the last bracket, or the "+" of a string join, is no row.
    if (row.numbers.length > 0 || (isFirst && row.word)) yield row;
  }
}

/** Reads one row, and returns where the next may begin. */
function fill(row: Row, text: string, at: number, gapCode: number): number {
  const { source, from: base } = row.line;
  const find = (pattern: RegExp, from = at): RegExpExecArray | null => {
    pattern.lastIndex = from;
    return pattern.exec(text);
  };
  while ((at = readPlain(row, text, at, gapCode)) < text.length) {
    const gap = find(GAP);
    if (gap) {
      at += gap[0].length;
      if (gap[1] && row.numbers.length > 0) return at;
      continue;
    }
    if ((row.more = row.numbers.length === PIECE)) return at;
    const [number = ""] = find(NUMBER) ?? [];
    const end = at + number.length;
    const stands = end === text.length || find(GAP, end) || find(NOTE, end);
    if (!number || !stands || find(THOUSANDS, end)) {
      if (find(NOTE)) return text.length;
      const length = text.slice(at, at + 40).search(/[ ;|\]]|,(?!\d{3})|$/);
      row.word = source.slice(at, at + length);
      row.hasTypo = /\d/.test(row.word) &&
        /^(?: -?\d+)+ *$/.test(source.slice(at + length, at + length + 200));
      row.offsets.push(base + at);
      return text.length;
    }
    row.numbers.push(Number(number.replace(/[ \0]/g, "")) || 0);
    row.offsets.push(base + at);
    [at, row.end] = [end, base + end];
  }
  return at;
}

/** Nearly all input is digits and single spaces or commas, which are read here at speed. */
function readPlain(row: Row, text: string, from: number, gap: number): number {
  const { numbers, offsets, line } = row;
  for (let at = from, value = 0; numbers.length < PIECE; at++) {
    const code = at < text.length ? text.charCodeAt(at) : gap;
    if (code >= 0x30 && code <= 0x39) value = 10 * value + code - 0x30;
    else if (code !== gap || at === from) break;
    else {
      numbers.push(value);
      offsets.push(line.from + from);
      row.end = line.from + at;
      from = at + 1;
      value = 0;
    }
  }
  return from;
}
