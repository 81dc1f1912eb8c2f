// Bit planes, for the lesson on speed.

import { makeGrid } from "../../core/grid.ts";
import * as display from "../../display/mod.ts";
import type { DrawableScene, GridStyle, Output } from "../../display/mod.ts";
import type { Water } from "../rules.ts";
import { fits, tooLargeNote } from "./drawable.ts";
import { WATER } from "./style.ts";
import { say } from "./words.ts";

const SET = "#16694a";

/** Amounts of water are numbers, and bits are the strings "0" and "1". */
const BITS: GridStyle<number | string> = {
  colours(values) {
    const amounts = values.filter((value) => typeof value === "number");
    const water = WATER.colours(amounts);
    return {
      fill: (value) => value === "1" ? SET : water.fill(Number(value)),
      ink: (value) => value === "1" ? "#fff" : water.ink(Number(value)),
      key: amounts.length > 0 ? water.key : [],
    };
  },
};

/**
 * Draws planes of bits under their names, after the water if it is given. A
 * plane has a number to each row, whose bit c is column c.
 */
export const planes = display.catchRefusal((
  named: Record<string, Iterable<number>>,
  water?: Water,
): Output => {
  const all = Object.entries(named)
    .map(([name, rows]) => ({ name, rows: display.toArray(rows) }));
  if (all.length === 0) {
    return display.show(display.say().notDrawn(say().noPlanes));
  }
  for (const { name, rows } of all) {
    display.checkValue(name, display.AMOUNTS, rows);
  }
  const size = all[0].rows.length;
  if (!fits(size)) return tooLargeNote();
  if (water) display.checkGrid("water", water, size);
  const scenes: DrawableScene<number | string>[] = all.map(({ name, rows }) => {
    display.checkLength(name, rows, size);
    const grid = makeGrid(size, ({ row, col }) => `${bit(rows[row], col)}`);
    const bits = grid.map((row) => row.join("")).join(" ");
    return { grid, caption: name, alt: `${name}: ${bits}` };
  });
  if (water) scenes.unshift({ grid: water, caption: say().water });
  return display.drawScenes(say().planes(!!water), scenes, BITS, {
    frame: display.sceneFrame(size, 3),
    key: [
      { label: say().bit },
      { label: "0", symbol: display.swatch(display.GROUND) },
      { label: "1", symbol: display.swatch(SET) },
    ],
  });
});

/** Divides, because `>>` stops at 32 columns. `1 << 31` is below 0, and `>>> 0` undoes that. */
function bit(row: number, col: number): number {
  return Math.floor((row < 0 ? row >>> 0 : row) / 2 ** col) % 2;
}
