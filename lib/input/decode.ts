// Pass 1 of the reader: bytes to text.

import { InputError } from "./error.ts";
import { say } from "./words.ts";

export const MOST_BYTES = 64 * 2 ** 20;

/** Input as text, or as the bytes of a file. */
export type Source = string | Uint8Array;

export function isSource(input: unknown): input is Source {
  return typeof input === "string" || input instanceof Uint8Array;
}

/** Refuses a text too long to read. */
export function checkLength(length: number): void {
  if (length > MOST_BYTES) {
    throw new InputError(say().tooLong(MOST_BYTES / 2 ** 20));
  }
}

/** Turns a file into text, in whichever encoding it was saved. */
export function decode(source: Source): string {
  checkLength(source.length);
  if (typeof source === "string") return source;
  const wide = utf16(source);
  if (wide) return new TextDecoder(wide).decode(source);
  // "euc-kr" is the web's name for CP949, the default of Korean Windows.
  for (const encoding of ["utf-8", "euc-kr"]) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(source);
    } catch {
      continue;
    }
  }
  return new TextDecoder("windows-1252").decode(source);
}

/** UTF-16 shows by its byte-order mark, or by the zero half of each digit. */
function utf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const head = bytes.subarray(0, 256);
  const zeros = (parity: number): number =>
    head.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  if (zeros(1) > head.length / 4) return "utf-16le";
  if (zeros(0) > head.length / 4) return "utf-16be";
}
