// Comparing and writing what a reader's function returns, which may be anything.

import { type Cell, readingOrder } from "../core/grid.ts";
import { say } from "./words.ts";

/** Where two values differ, as code to reach it, such as ".water[2][0]". */
export type Mismatch = { path: string; expected: unknown; got: unknown };

/** Past this many characters, a value is too long to read whole. */
const LONG = 600;
/** How deep a value is written. A right result is never deeper, and a wrong one may contain itself. */
const DEPTH = 4;

/** The first difference, if there is one. Lists of cells may be in `anyOrder`. */
export function difference(
  expected: unknown,
  got: unknown,
  anyOrder: boolean,
): Mismatch | undefined {
  if (expected === got) return;
  if (!isObject(expected) || !isObject(got) || kind(expected) !== kind(got)) {
    return { path: "", expected, got };
  }
  const [rights, yours] = [parts(expected, anyOrder), parts(got, anyOrder)];
  for (const step of new Set([...rights.keys(), ...yours.keys()])) {
    const found = difference(rights.get(step), yours.get(step), anyOrder);
    if (found && isCell(expected)) return { path: "", expected, got };
    if (found) return { ...found, path: step + found.path };
  }
}

/** What a value holds, by the code that reaches each part. */
function parts(value: object, sorted: boolean): Map<string, unknown> {
  const found = new Map<string, unknown>();
  if (value instanceof Map) {
    for (const [key, item] of value) found.set(`.get(${write(key)})`, item);
  } else if (Array.isArray(value)) {
    // By its keys, so that a write to index -1 is seen.
    for (const [key, item] of Object.entries(sorted ? inOrder(value) : value)) {
      found.set(`[${key}]`, item);
    }
    found.set(".length", value.length);
  } else {
    for (const [key, item] of Object.entries(value)) found.set(`.${key}`, item);
  }
  return found;
}

/** A value as one would type it, with its cells in order. A long one is cut short. */
export function write(value: unknown): string {
  return spell(value, isLong(value) ? 3 : Infinity);
}

export function isLong(value: unknown): boolean {
  return spell(value, Infinity).length > LONG;
}

/** Writes the first `most` items of each list. */
function spell(value: unknown, most: number, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (!isObject(value)) return String(value);
  if (depth === DEPTH) return "…";
  const inner = (item: unknown): string => spell(item, most, depth + 1);
  if (Array.isArray(value)) {
    const items = Array.from(inOrder(value).slice(0, most), inner);
    if (value.length > most) items.push(say().inAll(value.length));
    return `[${items.join(", ")}]`;
  }
  const entries = value instanceof Map
    ? [...value].map(([key, item]) => `${inner(key)} => ${inner(item)}`)
    : Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`);
  const name = kind(value) === "Object" ? "" : `${kind(value)} `;
  return name + (entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}");
}

/** A list of cells in reading order, or any other list as it is. */
export function inOrder(list: unknown[]): unknown[] {
  return list.every(isCell) ? list.toSorted(readingOrder) : list;
}

/** "Array", "Map", "Promise" and so on. A class of the reader's own is "Object". */
function kind(value: object): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export function isCell(value: unknown): value is Cell {
  return isObject(value) && "row" in value && "col" in value;
}
