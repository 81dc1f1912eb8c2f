// Pass 4 of the reader: a line to its rows of whole numbers.

import { INVISIBLE, plainCode, plainText } from "./characters.ts";
import type { Line } from "./lines.ts";

/** Numbers that stand together: on one line, or in one pair of brackets. */
export type Row = {
  line: number;
  source: string;
  numbers: number[];
  /** Where each number begins in `source`. */
  offsets: number[];
  /** Where the numbers stop. */
  end: number;
  /** The word that stopped them, if any: a note, or a slip of the finger. */
  word?: string;
  /** Whether the row goes on in the next piece. */
  more?: boolean;
};

/** A longer row comes in pieces, so that a huge one can be refused early. */
const PIECE = 4096;

const codes = (chars: string): Set<number> =>
  new Set([...chars].map((char) => char.charCodeAt(0)));
/** "\0" is what an invisible character has become. */
const SEPARATORS = codes("\0 ,;|\"'`");
const BRACKETS = codes("[](){}");
const SPACE = 0x20, PLUS = 0x2b, COMMA = 0x2c, MINUS = 0x2d, ZERO = 0x30;

/** Longer spellings of a gap. The group holds those that end a row too. */
const GAP = /^(?:&nbsp;|\\t|(\\[rn]|<br ?\/?>)|[A-Z] ?=(?= ?\d))/i;
/** What may touch a number: a comment, a label's colon, a closing tag. */
const NOTE = /^(?:\/[/*]|\*\/|#|--|<[-/!]|←|:(?!\d)|\\|&nbsp;|<br)/;

/** The rows of a line, one at a time. */
export function* readRows({ line, source, start }: Line): Generator<Row> {
  for (let at = start; at < source.length;) {
    const row: Row = { line, source, numbers: [], offsets: [], end: at };
    at = fill(row, at);
    // A word after the last bracket, or the "+" of a string join, is no row.
    const first = row.end === start;
    if (row.numbers.length > 0 || (first && row.word)) yield row;
  }
}

/** Reads one row, and returns where the next may begin. */
function fill(row: Row, at: number): number {
  const { source, numbers } = row;
  while (at < source.length) {
    at = readPlain(row, at);
    if (at === source.length) break;
    const code = codeAt(source, at);
    if (isGap(code)) {
      at = after(source, at);
      continue;
    }
    if (!isDigit(code) && BRACKETS.has(code)) {
      at++;
      if (numbers.length > 0) return at;
      continue;
    }
    if (numbers.length === PIECE) {
      row.more = true;
      return at;
    }
    const end = readNumber(row, at);
    if (end > at) {
      at = row.end = end;
      continue;
    }
    const rest = plainText(source.slice(at, at + 40));
    const gap = GAP.exec(rest);
    if (!gap) {
      if (!NOTE.test(rest)) {
        row.word = source.slice(at, at + rest.search(/[ ;|\]]|,(?!\d{3})|$/));
        row.offsets.push(at);
      }
      return source.length;
    }
    at += gap[0].length;
    if (gap[1] && numbers.length > 0) return at;
  }
  return at;
}

/** Nearly all input is ASCII digits and spaces, which are read here at speed. */
function readPlain(row: Row, from: number): number {
  const { source, numbers, offsets } = row;
  let value = 0;
  for (let at = from; at < source.length && numbers.length < PIECE; at++) {
    const digit = source.charCodeAt(at) - ZERO;
    if (digit >= 0 && digit <= 9) value = 10 * value + digit;
    else if (digit !== SPACE - ZERO || at === from) break;
    else {
      numbers.push(value);
      offsets.push(from);
      row.end = at;
      from = at + 1;
      value = 0;
    }
  }
  return from;
}

/** Adds the number at `from`, if there is one, and returns where it ends. */
function readNumber(row: Row, from: number): number {
  const { source } = row;
  let at = from;
  let code = codeAt(source, at);
  const sign = code === MINUS ? -1 : 1;
  if (code === MINUS || code === PLUS) {
    // Some editors' formatters write -1 as "- 1".
    do code = codeAt(source, at = after(source, at)); while (
      code === SPACE || code === INVISIBLE
    );
  }
  if (!isDigit(code)) return from;

  let value = 0;
  for (; isDigit(code) || code === INVISIBLE; code = codeAt(source, at)) {
    if (code !== INVISIBLE) value = value * 10 + (code - ZERO);
    at = after(source, at);
  }
  if (code === COMMA && hasThousands(source, at)) return from;
  if (!isGap(code) && at < source.length) {
    // A spreadsheet's 3.0 is 3, but 1.000 may be a thousand.
    const tail = plainText(source.slice(at, at + 10));
    const zeros = /^(?:\.00?)?/.exec(tail)![0].length;
    const next = tail.slice(zeros);
    if (!/^(?:[ ,;|"'`()[\]{}]|$)/.test(next) && !NOTE.test(next)) return from;
    at += zeros;
  }
  row.numbers.push(value === 0 ? 0 : sign * value);
  row.offsets.push(from);
  return at;
}

/** Where spaces part the numbers, "1,200" may be one number or two. */
function hasThousands(source: string, comma: number): boolean {
  if (!/^,\d{3}(?!\d)/.test(source.slice(comma, comma + 5))) return false;
  const before = source.slice(Math.max(0, comma - 12), comma);
  return /\d\s+[\d,]+$/.test(before) ||
    /^[\d,]+\d\s+\d/.test(source.slice(comma, comma + 16));
}

function isGap(code: number): boolean {
  // The usual characters are settled before the slower look-up.
  return code === SPACE || (!isDigit(code) && SEPARATORS.has(code));
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

/** The plain code at an index, or -1 past the end. */
function codeAt(source: string, at: number): number {
  if (at >= source.length) return -1;
  const code = source.charCodeAt(at);
  return code >= 0x20 && code < 0x7f
    ? code
    : plainCode(source.codePointAt(at)!);
}

/** The index of the next character. Those past U+FFFF take two places. */
function after(source: string, at: number): number {
  return at + ((source.charCodeAt(at) & 0xfc00) === 0xd800 ? 2 : 1);
}
