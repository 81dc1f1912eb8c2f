// Turns look-alikes, such as a full-width digit, into their ASCII twins.

const DIGIT = /\p{Nd}/u;
/** A long text is changed piece by piece, because `replace` first lists all its matches. */
const PIECE = /[^]{1,9999}\n?/gu;
const twins = new Map<string, string>();

/**
 * Mends a file that was not UTF-8. Its digits survive decoding: UTF-16 only adds
 * zero bytes, and what is unreadable between digits was some kind of space.
 */
export function repairEncoding(text: string): string {
  return text.replaceAll("\0", "")
    .replace(/\ufffd(?<=\d.)\ufffd?(?= ?[-\d])/g, " ");
}

/** Ends every line with "\n", whichever system wrote it. */
export function withNewlines(text: string): string {
  const end = /\r\n?|[\v\f\x85\u2028\u2029]/g;
  return text.replace(PIECE, (piece) => piece.split(end).join("\n")) + "\n";
}

/**
 * Text in plain characters. Each keeps its index, so columns stay true: `filler`
 * stands for what takes no room, such as a zero-width space.
 */
export function plainText(text: string, filler = " "): string {
  const twin = (char: string): string => {
    if (!twins.has(char)) twins.set(char, findTwin(char));
    return twins.get(char)!.padEnd(char.length, filler);
  };
  if (!/[^ -~]/.test(text)) return text;
  return text.replace(
    PIECE,
    (piece) => piece.replace(/[\t\n]/g, " ").replace(/[^ -~]/gu, twin),
  );
}

function findTwin(char: string): string {
  const code = char.codePointAt(0)!;
  // Braille's blank and Hangul's fillers are what blogs use to keep a gap.
  if (/[\p{White_Space}\u2800\u3164\uffa0]/u.test(char)) return " ";
  if (/\p{DI}/u.test(char) || code === 0x1a) return ""; // 0x1a ends a DOS file.
  if (/\p{Dash}/u.test(char)) return "-";
  if (/\p{Quotation_Mark}/u.test(char)) return '"';
  if (char === "、") return ",";
  if (char === "\ufffd") return "가"; // Part of a word: any letter will do.
  if (/[！-～]/.test(char)) return char.normalize("NFKC"); // full width
  if (!DIGIT.test(char)) return char;
  // Every script's digits run from 0 to 9. Normalising would read "2³" as 23.
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return `${(code - zero) % 10}`;
}
