// Pass 2 of the reader: every look-alike character to its ASCII twin.

/** Stands for a character that takes no room, such as a zero-width space. */
export const INVISIBLE = 0;

const DIGIT = /\p{Nd}/u;
const twins = new Map<number, number>();

/** The code of the ASCII character that this one passes for, or its own. */
export function plainCode(code: number): number {
  if (code > 0x1f && code < 0x7f) return code;
  let twin = twins.get(code);
  if (twin === undefined) twins.set(code, twin = findTwin(code));
  return twin;
}

/** Text in plain characters. Each keeps its index, so columns stay true. */
export function plainText(text: string): string {
  return text.replace(
    /[^ -~]/gu,
    (char) =>
      String.fromCodePoint(plainCode(char.codePointAt(0)!) || 0x20)
        .padEnd(char.length),
  );
}

function findTwin(code: number): number {
  const char = String.fromCodePoint(code);
  const ascii = (twin: string): number => twin.charCodeAt(0);
  // Braille's blank and Hangul's fillers are what blogs use to keep a gap.
  if (/[\p{White_Space}\u2800\u3164\uffa0]/u.test(char)) return ascii(" ");
  // DOS ends its files with 0x1a.
  if (/\p{Default_Ignorable_Code_Point}/u.test(char) || code === 0x1a) {
    return INVISIBLE;
  }
  if (/\p{Dash}/u.test(char)) return ascii("-");
  if (/\p{Quotation_Mark}/u.test(char)) return ascii('"');
  if (char === "、") return ascii(",");
  if (code >= 0xff01 && code <= 0xff5e) return code - 0xfee0; // full width
  // Not Unicode normalisation, which would read "2³" as 23.
  return DIGIT.test(char) ? ascii("0") + digitValue(code) : code;
}

/** Unicode lays out the digits of every script in runs from 0 to 9. */
function digitValue(code: number): number {
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return (code - zero) % 10;
}
