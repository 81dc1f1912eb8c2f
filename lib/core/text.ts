// Users' text, on its way into a message or a picture.

import { eastAsianWidth } from "get-east-asian-width";

/** Makes a user's text safe to print: it cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cf}/gu, "").replace(/\s/g, " ")
    .replace(/\p{Cc}/gu, "?").toWellFormed();
}

/** Shortens a user's word to fit into a message. */
export function clip(text: string, length = 24): string {
  return printable(text.slice(0, length)) + (text.length > length ? "..." : "");
}

/** How many columns of a terminal a text takes. Hangul takes two to a letter. */
export function columns(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length; // Figures ask this for every word.
  return [...text.normalize().replace(/\p{M}/gu, "")]
    .reduce((sum, char) => sum + eastAsianWidth(char.codePointAt(0)!), 0);
}
