// Splits a text into lines, and tells input from the titles and remarks around it.

import { plainText } from "./characters.ts";

/** A line with a digit in it. A bracketed row counts as one, however it is wrapped. */
export type Line = {
  source: string;
  /** Where `source` begins in the text. */
  from: number;
  /** Where its numbers begin in `source`, after any markers and label. */
  start: number;
  /** Like "1 0 2", "// 1 0 2", "rows = 6", "Answer: 30" and "Example 1". */
  kind: "data" | "comment" | "named" | "remark" | "heading";
};

/** Markers and labels are looked for in this many characters of a line. */
const HEAD = 200;

/** What only wraps the text: quotes, fences, block comments, string joins. */
const WRAPPING = /^(?:[\s>*|"'`]|\/\*|<!--|<(?:pre|code|p)>|\+(?=\s*"))*/;
const COMMENT = /^(?:\/\/[/!]?|#+|--+|%+|;+|REM\b)/;
/** As in "Input: ", "int a[5][5] = " or "n: int = ", then the first number. */
const LABEL = /^(?!\d+\s+\d)([^:=]*)(?::[\w ]*=|[:=])[\s[({"'`]*(?=[-+]?\d)/;
/** After these labels, even a single number is surely input. */
const SIZE_NAME = /(?:^|\s)(?:[NRT]|TC|input|입력)\s*$/i;
/** What people call rain's M. */
export const MOVES = /(?:\b(?:M|moves)|이동(?: 횟수)?)(?! ?\p{L})/iu;
/** A number that stands alone at the start: not "1st", "2024-01" or "1. Title". */
const NUMBER_FIRST =
  /^[\s,;[({"]*[-+]?\s*\d+(?:\.00?|\.(?! *\p{L}))?(?![\p{L}\d.:-])/u;
/** As in "grid = np.array([[" or "test(`4 3". */
const CALL = /^(?:[^=]*=)?\s*(?:[\w.]+\()+(?:String\.raw)?(?=\[|[`"']+\d)/;
/** As in "1. Rain", or "21610 Rain": a number from 3,000 is past any size. */
const TITLE =
  /^(?:\(?\d+[.)]|[[(]?(?:[3-9]\d{3}|\d{5,}))[^\d/#&<\p{L}]*\p{L}{2}|^\(?\d+\)\s*(?:\p{L}|$)/u;
/** As a blog dates a post: "2023. 4. 7. 21:10". */
const DATE = /^\d{4}(?:\. ?\d\d?){2}\.? \d\d?:\d\d/;
const ANSWER = /답|(?:출력|output)\s*$|answer|result|expected|[=-]>/i;
const NUMBER = /^[-+]?\d+$/;
/** The rest of an inner pair of brackets, which is one row even over several lines. */
const RUN_ON = /(?<=[[\]],?\s*\[\s*-?)[-\d.,\s]*\]/y;

/** The lines that may hold input, one at a time. Each must end in "\n". */
export function* readLines(text: string): Generator<Line> {
  const digit = /[\p{Nd}\ufffd]/gu; // What could not be decoded may be a digit.
  // From digit to digit, so that the lines between cost next to nothing.
  for (let match; (match = digit.exec(text));) {
    const from = text.lastIndexOf("\n", match.index) + 1;
    RUN_ON.lastIndex = match.index;
    const last = RUN_ON.test(text) ? RUN_ON.lastIndex : match.index;
    digit.lastIndex = text.indexOf("\n", last);
    const source = text.slice(from, digit.lastIndex);
    yield { source, from, ...classify(source) };
  }
}

function classify(source: string): Pick<Line, "start" | "kind"> {
  // Most lines are plain, and need none of the work below.
  if (/^-?\d+(?: -?\d|$)/.test(source)) return { start: 0, kind: "data" };

  const indent = source.length - source.trimStart().length;
  let rest = plainText(source.slice(indent, indent + HEAD));
  const end = indent + rest.length;
  rest = rest.replace(WRAPPING, "");
  const commented = COMMENT.test(rest);
  rest = rest.replace(COMMENT, "").replace(WRAPPING, "");

  const found = findNumbers(rest);
  return {
    start: end - rest.length + found.start,
    kind: commented && found.kind === "data" ? "comment" : found.kind,
  };
}

function findNumbers(text: string): Pick<Line, "start" | "kind"> {
  if (TITLE.test(text) || DATE.test(text)) return { start: 0, kind: "remark" };
  const call = CALL.exec(text);
  if (call) return { start: call[0].length, kind: "data" };
  if (NUMBER_FIRST.test(text)) return { start: 0, kind: "data" };
  const label = LABEL.exec(text);
  if (label) {
    const start = label[0].length;
    const rest = text.slice(start);
    const words = wordsOf(rest);
    const remark = ANSWER.test(label[1]) || !NUMBER.test(words[0]);
    if (remark) return { start, kind: "remark" };
    const several = NUMBER.test(words[1]) || /^\d+,? [A-Z] ?=/.test(rest);
    if (several || SIZE_NAME.test(label[1])) return { start, kind: "data" };
    // Of the judge's sizes none is 0, so "holes = 0" is not one. We allow M = 0.
    const isSize = words[0] !== "0" || MOVES.test(label[1]);
    return { start, kind: isSize ? "named" : "remark" };
  }
  // "O 4 0 0" is a row with a typo in it, which must be reported, and
  // "Example 1" is a heading.
  const words = wordsOf(text);
  const isNumberOrTypo = (word: string): boolean =>
    /^(?:[!-~ㄱ-ㅣ]|\P{L}+|[-\da-zㄱ-ㅣ]*\d[a-zㄱ-ㅣ]*)$/iu.test(word);
  const numbers = words.filter((word) => NUMBER.test(word)).length;
  if (ANSWER.test(text)) return { start: 0, kind: "remark" };
  if (numbers > 0 && words.every(isNumberOrTypo)) {
    return { start: 0, kind: "data" };
  }
  return { start: 0, kind: numbers > 1 ? "remark" : "heading" };
}

export function wordsOf(text: string): string[] {
  return text.split(/[\s,;|()[\]{}"'`]+|\\[nrt]/).filter(Boolean);
}
