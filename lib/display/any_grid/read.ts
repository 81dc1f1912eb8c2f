// Checks a learner's grids, and copies them as values that can be drawn.

import { type Shape, shapeOf } from "../../core/grid.ts";
import { columns } from "../../core/text.ts";
import { InputError } from "../../input/error.ts";
import { describe } from "../../input/schema.ts";
import type { Value } from "../scenes/paint.ts";
import { say } from "./words.ts";

type CellContent = number | string | boolean | null | readonly CellContent[];

/** Rows of cells. A row may be a string, with a character for each cell. */
export type AnyGrid = readonly (ArrayLike<CellContent> | string)[];

const MOST_SIDE = 100;
/** The longest text of a cell, in columns. Hangul and emoji take two. */
const MOST_TEXT = 120;
/** For all of a player's grids together. These also end an endless generator. */
const [MOST_GRIDS, MOST_CELLS] = [10_000, 2_500_000];

/** `shape` is that of another grid, which this one must match. */
export function readGrid(
  name: string,
  grid: AnyGrid,
  shape?: Shape,
): Value[][] {
  if (!Array.isArray(grid)) fail(name, say().notGrid(describe(grid)));
  checkSide(name, grid.length, shape?.rows);
  const rows: Value[][] = [];
  for (const [i, row] of grid.entries()) {
    const cells = cellsOf(`${name}[${i}]`, row);
    checkSide(`${name}[${i}]`, cells.length, shape?.cols ?? rows[0]?.length);
    rows.push(
      cells.map((cell, j) => readCell(cell, () => `${name}[${i}][${j}]`)),
    );
  }
  return rows;
}

export function readGrids(grids: Iterable<AnyGrid>): Value[][][] {
  const all: Value[][][] = [];
  for (const grid of grids) {
    const name = `grids[${all.length}]`;
    all.push(readGrid(name, grid, all[0] && shapeOf(all[0])));
    const { rows, cols } = shapeOf(all[0]);
    const most = Math.min(MOST_GRIDS, Math.floor(MOST_CELLS / (rows * cols)));
    if (all.length > most) fail(name, say().tooMany(most, rows, cols));
  }
  if (all.length === 0) throw new InputError(say().noGrids);
  if (Array.isArray(grids) && isOneGrid(grids)) fail("grids", say().sameGrid);
  return all;
}

/** Whether a list holds one grid, or its rows, again and again: all show the last state. */
function isOneGrid([first, ...others]: AnyGrid[]): boolean {
  const sharesRows = (grid: AnyGrid): boolean =>
    grid.every((row, i) => typeof row !== "string" && row === first[i]);
  return others.length > 0 &&
    others.every((grid) => grid === first || sharesRows(grid));
}

export function checkTitle(title: unknown): void {
  if (title === undefined || typeof title === "string") return;
  fail("title", say().notText(describe(title)));
}

function fail(place: string, reason: string): never {
  throw new InputError(`${place}: ${reason}`);
}

function checkSide(place: string, length: number, expected = length): void {
  if (length !== expected) fail(place, say().ragged(length, expected));
  if (length === 0) fail(place, say().empty);
  if (length > MOST_SIDE) fail(place, say().tooLarge(length, MOST_SIDE));
}

function cellsOf(place: string, row: unknown): unknown[] {
  if (typeof row === "string") {
    // By what a reader sees as one character, which an emoji may not be.
    return Array.from(new Intl.Segmenter().segment(row), (one) => one.segment);
  }
  if (!Array.isArray(row) && !ArrayBuffer.isView(row)) {
    fail(place, say().notRow(describe(row)));
  }
  return Array.from(row as ArrayLike<unknown>);
}

/** All but a finite number becomes its text, such as "[2, 3]" or "NaN". */
function readCell(cell: unknown, place: () => string): Value {
  if (cell === null || Number.isFinite(cell)) return cell as Value;
  const write = (item: unknown, depth: number): string => {
    if (Array.isArray(item) && depth < 2) {
      const items = Array.from(item, (inner) => write(inner, depth + 1));
      return `[${items.join(", ")}]`;
    }
    if (item === undefined || item instanceof Object) {
      fail(place(), say().notCell(describe(item)));
    }
    return String(item);
  };
  const text = write(cell, 0);
  if (columns(text) > MOST_TEXT) fail(place(), say().tooLong(MOST_TEXT));
  return text;
}
