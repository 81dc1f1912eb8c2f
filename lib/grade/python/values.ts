// Reading what a Python function gave, and writing values as Python does.

import type { Cell } from "../../core/grid.ts";
import type { ValueForm } from "../exercises.ts";
import { inOrder, isCell } from "../values.ts";
import { say as gradeWords } from "../words.ts";
import type { PythonValue } from "./runner.ts";
import { say } from "./words.ts";

/** A part of a value that is not of the type that it should be. */
export class Misfit extends Error {
  constructor(path: string, wanted: ValueForm | "cell", value: PythonValue) {
    const type = typeOf(value);
    const cause = say().misfit(path, say().forms[wanted], write(value), type);
    super([cause, say().typeHints[type]].join(" ").trim());
  }
}

export function typeOf(value: PythonValue): string {
  if (typeof value === "number") return "int";
  return Array.isArray(value) ? "list" : value.type;
}

function itemsOf(value: PythonValue): PythonValue[] | undefined {
  if (typeof value === "number") return;
  return Array.isArray(value) ? value : value.items;
}

/**
 * A value as the rules have it, so that it can be compared and drawn. `path`
 * is how Python would reach it.
 *
 * @throws {Misfit} If the solution's other functions could not use it.
 */
export function read(
  form: ValueForm,
  value: PythonValue,
  path: string,
): unknown {
  if (form === "int") return readInt(value, path);
  if (form === "row") return readRow(value, path);
  if (form === "groups") return readGroups(value, path);
  const [items, type] = [itemsOf(value), typeOf(value)];
  const fits = form === "grid"
    ? type === "list" || type === "tuple"
    : type !== "dict" && !(form === "path" && type.endsWith("set"));
  if (!items || !fits) throw new Misfit(path, form, value);
  const readItem = form === "grid" ? readRow : readCell;
  return items.map((item, i) => readItem(item, `${path}[${i}]`));
}

function readInt(value: PythonValue, path: string): number {
  if (typeof value !== "number") throw new Misfit(path, "int", value);
  return value;
}

/** Only a list will do, since the next function writes to it. */
function readRow(value: PythonValue, path: string): number[] {
  if (!Array.isArray(value)) throw new Misfit(path, "row", value);
  return value.map((item, i) => readInt(item, `${path}[${i}]`));
}

function readCell(value: PythonValue, path: string): Cell {
  const items = itemsOf(value);
  if (items?.length !== 2 || !["tuple", "list"].includes(typeOf(value))) {
    throw new Misfit(path, "cell", value);
  }
  const [row, col] = items.map((item, i) => readInt(item, `${path}[${i}]`));
  return { row, col };
}

/** A list can be indexed as a dict is. An entry that is empty counts as none. */
function readGroups(value: PythonValue, path: string): Map<number, unknown> {
  if (!Array.isArray(value) && typeOf(value) !== "dict") {
    throw new Misfit(path, "groups", value);
  }
  const entries = itemsOf(value)!.map((item, i) =>
    Array.isArray(value) ? [i, item] : itemsOf(item)!
  );
  const isUsed = ([, cells]: PythonValue[]): boolean =>
    !["None", "0"].includes(write(cells)) && itemsOf(cells)?.length !== 0;
  return new Map(
    entries.filter(isUsed).map(([key, cells]) => [
      readInt(key, say().keyOf(path)),
      read("cells", cells, `${path}[${write(key)}]`),
    ]),
  );
}

/** Past this many items, a list is cut short. */
const MOST_ITEMS = 30;

/** A `PythonValue`, or what `read` gives, as Python prints it. A long one is cut short. */
export function write(value: unknown, most: number = MOST_ITEMS): string {
  if (value === undefined) return say().nothing;
  if (typeof value === "number") return String(value);
  if (isCell(value)) return `(${value.row}, ${value.col})`;
  const list = <Item>(items: Item[], spell: (item: Item) => string): string =>
    items.length > most
      ? [...items.slice(0, 3).map(spell), gradeWords().inAll(items.length)]
        .join(", ")
      : items.map(spell).join(", ");
  const inner = (item: unknown): string => write(item, most);
  const entry = (pair: unknown[]): string => pair.map(inner).join(": ");
  if (Array.isArray(value)) return `[${list(value, inner)}]`;
  if (value instanceof Map) {
    return `{${list([...value].sort(([a], [b]) => a - b), entry)}}`;
  }
  const { type, items, text } = value as Extract<PythonValue, { type: string }>;
  if (!items) return text!;
  if (type === "dict") {
    return `{${list(items.map((one) => itemsOf(one)!), entry)}}`;
  }
  if (type === "tuple") {
    return `(${list(items, inner)}${items.length === 1 ? "," : ""})`;
  }
  if (type !== "set") return `${type}(${inner(items)})`;
  return items.length > 0 ? `{${list(items, inner)}}` : "set()";
}

export function isGrid(value: unknown): value is number[][] {
  return Array.isArray(value) && value.length > 0 && value.every(Array.isArray);
}

/** The same, but a grid that fits a screen has a line to each row. */
export function writeWhole(value: unknown, form?: ValueForm): string {
  if (form === "path") return write(value, Infinity);
  if (!isGrid(value)) {
    return write(Array.isArray(value) ? inOrder(value) : value);
  }
  const numbers = value.flat();
  if (numbers.length > 400) return write(value, 5);
  const width = Math.max(...numbers.map((number) => `${number}`.length));
  const rows = value.map((row) =>
    `[${row.map((number) => `${number}`.padStart(width)).join(", ")}]`
  );
  return `\n  [${rows.join(",\n   ")}]`;
}
