// Tells a reader whether the rule that they wrote is right.

import { type Output, show } from "./output.ts";
import { say } from "./words.ts";

/** Any function. */
export type Rule = (...args: never[]) => unknown;

/** Sets of arguments to try a rule on, the simplest first, by their names. */
export type Cases = () => Record<string, unknown>[];

/** Compares a function with a rule, and shows the first case where they differ. */
export function compare(yours: Rule, rule: Rule, cases?: Cases): Output {
  if (!cases) throw new TypeError(say().noCases);
  const all = cases();
  for (const [i, given] of all.entries()) {
    const copy = (): unknown[] => structuredClone(Object.values(given));
    const expected = write(Reflect.apply(rule, undefined, copy()));
    const args = copy();
    let fault: string;
    try {
      const got = write(Reflect.apply(yours, undefined, args));
      if (got === expected && write(args) === write(copy())) continue;
      fault = got === expected ? say().changed : `${say().got}: ${got}`;
    } catch (error) {
      fault = `${say().threw}: ${error}`;
    }
    const inputs = Object.entries(given)
      .map(([name, value]) => `${name} = ${write(value)}`);
    return show([
      say().wrong(i + 1, all.length),
      `${say().given}: ${inputs.join(", ")}`,
      `${say().expected}: ${expected}`,
      fault,
    ].join("\n  "));
  }
  return show(say().right(all.length));
}

/** One spelling for each value. Lists of cells are sets, so they are sorted. */
function write(value: unknown): string {
  if (value instanceof Map) return write(Object.fromEntries(value));
  if (Array.isArray(value)) {
    const items = Array.from(value, write);
    if (value.every((item) => item?.row !== undefined)) items.sort();
    return `[${items.join(", ")}]`;
  }
  if (value instanceof Object) {
    const entries = Object.entries(value)
      .sort(([a], [b]) => b.localeCompare(a, "en"))
      .map(([key, item]) => `${key}: ${write(item)}`);
    return `{ ${entries.join(", ")} }`;
  }
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}
