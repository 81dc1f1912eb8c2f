// The choice of English or Korean, and helpers for writing in either.

/** A language that gridbook speaks. */
export type Language = "en" | "ko";

export const LANGUAGES: readonly Language[] = ["en", "ko"];

let current: Language = "en";

/**
 * Chooses the language of figures, messages and errors. It is English until
 * this is called, whatever the machine's locale.
 *
 * @example
 * ```ts
 * import { setLanguage } from "gridbook";
 *
 * setLanguage("ko");
 * setLanguage("en");
 * ```
 */
export function setLanguage(language: Language): void {
  if (!LANGUAGES.includes(language)) {
    throw new RangeError(`The language is "en" or "ko", not "${language}".`);
  }
  current = language;
}

export function getLanguage(): Language {
  return current;
}

/** Does some work in one language, and then goes back to the last one. */
export function inLanguage<T>(language: Language, work: () => T): T {
  const before = current;
  current = language;
  try {
    return work();
  } finally {
    current = before;
  }
}

/**
 * Pairs English words with Korean ones, and returns a function that gives
 * those of the current language. A missing Korean entry is a type error.
 */
export function translated<Words>(en: Words, ko: NoInfer<Words>): () => Words {
  return () => current === "ko" ? ko : en;
}

/** Made once, because a long game has 20,000 captions. */
let numbers: Intl.NumberFormat | undefined;

/** Writes 12345 as "12,345", as both languages do. */
export function commas(value: number): string {
  return (numbers ??= new Intl.NumberFormat("en-US")).format(value);
}

/** Writes an amount with its English noun: "1 row", "2 rows". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${commas(count)} ${count === 1 ? one : many}`;
}
