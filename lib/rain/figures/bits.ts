// Bit planes, for the lesson on speed.

import { fillCells, numbers } from "../../display/cells.ts";
import { figure, INK, swatch, TILE } from "../../display/figure.ts";
import { gridLines, gridPanel } from "../../display/grid.ts";
import type { Output } from "../../display/output.ts";
import { makeGrid } from "../../grid.ts";
import type { Water } from "../rules.ts";
import { leftOut, stateMarks, waterScale } from "./marks.ts";
import { frameFor } from "./states.ts";
import { say } from "./words.ts";

const SET = "#16694a";

/**
 * Draws planes of bits under their names, after the water if it is given. A
 * plane has a number to each row, whose bit c is column c.
 */
export function planes(named: Record<string, number[]>, water?: Water): Output {
  const size = Object.values(named)[0].length;
  const note = leftOut(size);
  if (note) return note;
  const frame = frameFor(size, 3);
  const scale = water && waterScale(water);
  const grids = Object.entries(named).map(([name, rows]) =>
    [name, makeGrid(size, ({ row, col }) => (rows[row] >> col) & 1)] as const
  );
  const panels = grids.map(([name, bits]) =>
    gridPanel(frame, [
      fillCells(
        frame,
        bits.map((row) => row.map((bit) => bit ? SET : undefined)),
      ),
      gridLines(frame),
      numbers(frame, bits, 1, (bit) => bit ? "#fff" : INK),
    ], name)
  );
  if (scale) {
    panels.unshift(
      gridPanel(
        frame,
        [stateMarks(frame, { water, clouds: [] }, scale)],
        say().water,
      ),
    );
  }
  return figure({
    title: say().planes(!!water),
    alt: grids.map(([name, bits]) =>
      `${name}: ${bits.map((row) => row.join("")).join(" ")}`
    ).join(". "),
    panels,
    key: [scale?.key ?? [], [
      { label: say().bit },
      { label: "0", symbol: swatch(TILE) },
      { label: "1", symbol: swatch(SET) },
    ]],
  });
}
