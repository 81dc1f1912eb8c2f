// Turns the bytes of a file into text.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "./error.ts";
import { say } from "./words.ts";

const MOST_MIB = 64;
export const MOST_BYTES = MOST_MIB * 2 ** 20;

/** Input as text, or as the bytes of a file. */
export type RawInput = string | Uint8Array;

export function isRawInput(input: unknown): input is RawInput {
  return typeof input === "string" || input instanceof Uint8Array;
}

/** Refuses a text too long to read. */
export function refuseLongText(length: number): void {
  if (length > MOST_BYTES) throw new InputError(say().tooLong(MOST_MIB));
}

/** Turns a file into text: as UTF-8, unless a byte-order mark says otherwise. */
export function decode(source: RawInput): string {
  refuseLongText(source.length);
  if (typeof source === "string") return source;
  return legacyHookDecode(source, "utf-8");
}
