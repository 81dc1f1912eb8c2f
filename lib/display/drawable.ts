// Figures are given whatever a learner's edited rules produce. A value that
// cannot be drawn truthfully is refused, with a reason. These checks are for the
// problems' figures. any_grid/read.ts has those for grids that may hold anything.

import * as z from "zod";
import { type Cell, cellText, type Shape, shapeOf } from "../core/grid.ts";
import { InputError } from "../input/error.ts";
import { expecting, validate } from "../input/schema.ts";
import { type Output, show } from "./output.ts";
import { say } from "./words.ts";

/** Not `z.int`, which stops at 2⁵³: an edited rule may well go past that. */
export const WHOLE = z.custom<number>(
  Number.isInteger,
  expecting(() => say().whole),
);
export const CELL = z.object(
  { row: WHOLE, col: WHOLE },
  expecting(() => say().cell),
);

/** Compiled, because one figure may check millions of values. */
export function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.compile(z.array(item, expecting(() => say().list)));
}

export const AMOUNTS = listOf(WHOLE);
const CELLS = listOf(CELL);

class Undrawable extends InputError {}

export function refuse(reason: string): never {
  throw new Undrawable(say().notDrawn(reason));
}

/**
 * Makes a figure return its reason for refusing, and not throw it. The output
 * keeps the `error`, so a cell that shows it still stops there, at the cause.
 */
export function catchRefusal<Args extends unknown[]>(
  draw: (...args: Args) => Output,
): (...args: Args) => Output {
  return (...args) => {
    try {
      return draw(...args);
    } catch (error) {
      if (!(error instanceof Undrawable)) throw error;
      return Object.assign(show(error.message), { error });
    }
  };
}

/** Refuses a value that the schema does not accept. `name` is what to call it. */
export function checkValue(
  name: string,
  schema: z.ZodType,
  value: unknown,
): void {
  if (z.validate(schema, value)) return;
  validate(schema, value, (cause, path) => {
    const keys = path.map((key) =>
      typeof key === "number" ? `[${key}]` : `.${String(key)}`
    );
    return refuse(`${name}${keys.join("")}: ${cause}`);
  });
}

export function checkLength(name: string, list: unknown, length: number): void {
  if (Array.isArray(list) && list.length === length && length > 0) return;
  checkValue(
    name,
    z.never(expecting(() => say().arrayOf(length || "N"))),
    list,
  );
}

/** Refuses all but a grid of whole numbers: of this size, or else any square. */
export function checkGrid(
  name: string,
  grid: number[][],
  size: number | Shape = grid?.length,
): void {
  const { rows, cols } = shapeOf(size);
  checkLength(name, grid, rows);
  for (const [i, row] of grid.entries()) {
    checkLength(`${name}[${i}]`, row, cols);
    checkValue(`${name}[${i}]`, AMOUNTS, row);
  }
}

/** Refuses all but a list of cells, which are on the grid if `size` is given. */
export function checkCells(
  name: string,
  cells: Cell[],
  size?: number | Shape,
): void {
  checkValue(name, CELLS, cells);
  if (!size) return;
  const { rows, cols } = shapeOf(size);
  const stray = cells.find(({ row, col }) =>
    row < 0 || row >= rows || col < 0 || col >= cols
  );
  if (stray) refuse(say().offGrid(name, cellText(stray)));
}

/** Any iterable as an array. Anything else is left for a check to refuse. */
export function toArray<T>(items: Iterable<T>): T[] {
  return Symbol.iterator in Object(items) ? [...items] : items as T[];
}
