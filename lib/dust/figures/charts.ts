// Figures of a whole run.

import * as Plot from "@observablehq/plot";
import * as display from "../../display/mod.ts";
import type { Output } from "../../display/mod.ts";
import { say } from "./words.ts";

/** Draws the total dust at the start, and after each second. */
export function totals(amounts: number[]): Output {
  const rows = amounts.map((y, x) => ({ x, y }));
  return display.plot({
    title: say().totals,
    x: { label: say().time, ticks: Math.min(5, amounts.length - 1) },
    y: { label: say().dust, zero: true, grid: true },
    marks: [
      Plot.lineY(rows, { x: "x", y: "y", stroke: "#bf9550", strokeWidth: 2.5 }),
    ],
  });
}
