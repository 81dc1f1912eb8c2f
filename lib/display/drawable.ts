// Figures are given whatever a learner's edited rules produce. What they cannot
// draw truthfully, they refuse with a reason.

import { type Cell, cellText, inside } from "../core/grid.ts";
import { InputError } from "../input/error.ts";
import { describe } from "../input/schema.ts";
import { type Output, show } from "./output.ts";
import { say } from "./words.ts";

/** Thrown from anywhere inside a figure, to show this reason in its place. */
export class Undrawable extends InputError {}

/** Makes a figure give its reason as an output, so that the next ones still show. */
export function orWhyNot<Args extends unknown[]>(
  draw: (...args: Args) => Output,
): (...args: Args) => Output {
  return (...args) => {
    try {
      return draw(...args);
    } catch (error) {
      if (error instanceof Undrawable) return show(error.message);
      throw error;
    }
  };
}

export function refuse(reason: string): never {
  throw new Undrawable(say().notDrawn(reason));
}

/** Refuses all but a square of whole numbers, with `size` rows if that is given. */
export function checkGrid(
  name: string,
  grid: number[][],
  size = grid?.length,
): void {
  const checkLength = (name: string, list: unknown): void => {
    if (Array.isArray(list) && list.length === size && size > 0) return;
    refuse(say().notSquare(name, describe(list), size || "N"));
  };
  checkLength(name, grid);
  for (let row = 0; row < size; row++) {
    checkLength(`${name}[${row}]`, grid[row]);
    checkAmounts(`${name}[${row}]`, grid[row]);
  }
}

export function checkAmounts(name: string, values: number[]): void {
  const at = values.findIndex((value) => !Number.isInteger(value));
  if (at >= 0) refuse(say().notWhole(`${name}[${at}]`, describe(values[at])));
}

/** Refuses all but a list of cells, which are on the grid if `size` is given. */
export function checkCells(name: string, cells: Cell[], size?: number): void {
  if (!Array.isArray(cells)) refuse(say().notCells(name, describe(cells)));
  for (const cell of cells) {
    if (!Number.isInteger(cell?.row) || !Number.isInteger(cell.col)) {
      refuse(
        say().notCells(
          name,
          cell instanceof Object ? cellText(cell) : describe(cell),
        ),
      );
    }
    if (size && !inside(cell, size)) {
      refuse(say().offGrid(name, cellText(cell)));
    }
  }
}
