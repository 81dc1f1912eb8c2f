// Figures of a whole run.

import * as Plot from "@observablehq/plot";
import * as display from "../../display/mod.ts";
import type { Output } from "../../display/mod.ts";
import { total } from "../../core/grid.ts";
import { commas } from "../../core/language.ts";
import type { Round } from "../simulate.ts";
import {
  fits,
  noRounds,
  roundsOf,
  sharingNote,
  tooLargeNote,
} from "./drawable.ts";
import { ORANGE } from "./style.ts";
import { say } from "./words.ts";

const BLUE = "#3b82c4";
const FLOW_COLOURS = ["#2364aa", "#8fc1ea", ORANGE];

/** Whole numbers only: there is no round 1.5, and no half a unit of water. */
function wholeTick(value: number): string {
  return Number.isInteger(value) ? commas(value).replace("-", "−") : "";
}

/** Whether a chart has room for this many such labels side by side. */
function roomFor(width: number, count: number, label: string): boolean {
  const margins = 80;
  return count <= 13 &&
    count * (display.textWidth(label, display.FONT_SIZE) + 6) <=
      width - margins;
}

function roundTicks(width: number, first: number, last: number): number[] {
  const every =
    [1, 2, 5, 10].find((step) => roomFor(width, last / step + 1, `${last}`)) ??
      20;
  return Array.from({ length: last + 1 }, (_, i) => i)
    .filter((i) => i >= first && i % every === 0);
}

/** Draws the total water at the start and after each round. */
export const totals = display.catchRefusal(
  (run: Iterable<Round>, title?: string): Output => {
    const rounds = roundsOf(run);
    if (rounds.length === 0) return noRounds();
    if (!fits(0, rounds.length)) return tooLargeNote();
    const values = [rounds[0].before, ...rounds.map(({ after }) => after)]
      .map(({ water }) => total(water));
    display.checkValue("total", display.AMOUNTS, values);
    const [first, last] = [values[0], values.at(-1)!];
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const points = values.map((y, x) => ({ x, y }));
    return display.chart((width) => {
      // Every point gets its number if there is room, and otherwise the last.
      const few = high < 10_000 && roomFor(width, values.length, commas(high));
      const numbered = few ? points : points.slice(-1);
      const at = { x: "x", y: "y" };
      return {
        title: title ?? say().totals(first, last, rounds.length),
        ariaDescription: say().totalsAlt(low, high),
        x: {
          label: say().roundAxis,
          ticks: roundTicks(width, 0, rounds.length),
          tickFormat: wholeTick,
          inset: 14,
        },
        y: {
          label: say().totalAxis,
          grid: true,
          ticks: 6,
          domain: [Math.min(0, low), Math.max(1, 1.12 * high)],
          tickFormat: wholeTick,
        },
        marks: [
          Plot.ruleY([0]),
          Plot.line(points, { ...at, stroke: BLUE, strokeWidth: 2 }),
          Plot.dot(numbered, { ...at, fill: BLUE, r: 4 }),
          Plot.text(numbered, {
            ...at,
            text: ({ y }) => commas(y),
            dy: -13,
            textAnchor: few ? "middle" : "end",
            fontWeight: "bold",
            stroke: display.GROUND,
            fill: display.INK,
          }),
        ],
      };
    });
  },
);

/** Draws what each round added by rain and by copying, and took for clouds. */
export const flows = display.catchRefusal(
  (run: Iterable<Round>, title?: string): Output => {
    const rounds = roundsOf(run);
    if (rounds.length === 0) return noRounds();
    if (!fits(0, rounds.length)) return tooLargeNote();
    const amounts = [
      rounds.map(({ rained }) => rained),
      rounds.map(({ copied }) => copied),
      rounds.map(({ taken }) => -taken),
    ];
    for (const [kind, name] of ["rained", "copied", "taken"].entries()) {
      display.checkValue(name, display.AMOUNTS, amounts[kind]);
    }
    const bars = amounts.flatMap((amounts, kind) =>
      amounts.map((y, i) => ({ x: i + 1, y, kind }))
    );
    const sum = (kind: number): number => total([amounts[kind]]);
    const reach = Math.max(1, ...bars.map(({ y }) => Math.abs(y)));
    const { before, afterRain, afterCopy, after } = rounds[0];
    return display.chart((width) => ({
      title: title ?? say().flows(sum(0), sum(1), 0 - sum(2)),
      ariaDescription: "",
      caption: sharingNote(
        [before, afterRain, afterCopy, after].map(({ water }) => water),
      ),
      color: { domain: say().flowNames, range: FLOW_COLOURS },
      x: {
        label: say().roundAxis,
        domain: Array.from(
          { length: Math.max(4, rounds.length) },
          (_, i) => i + 1,
        ),
        padding: 0.24,
        round: false,
        ticks: roundTicks(width, 1, rounds.length),
        tickFormat: wholeTick,
      },
      y: {
        label: say().flowAxis,
        grid: true,
        ticks: 6,
        nice: true,
        tickFormat: wholeTick,
      },
      marks: [
        Plot.barY(bars, {
          x: "x",
          y: "y",
          fill: ({ kind }) => say().flowNames[kind],
        }),
        Plot.ruleY([0]),
        // A bar gets its number if it is wide and tall enough to hold it.
        !roomFor(width, rounds.length, `−${commas(reach)}`) ? null : Plot.text(
          bars,
          Plot.stackY({
            x: "x",
            y: "y",
            text: ({ y }) => Math.abs(y) > reach / 8 ? wholeTick(y) : "",
            fill: ({ kind }) => kind === 1 ? "#10263d" : "#fff",
          }),
        ),
      ],
    }));
  },
);
