// Figures of a whole run.

import * as Plot from "@observablehq/plot";
import { chart } from "../../display/chart.ts";
import { figure, swatch } from "../../display/figure.ts";
import type { Output } from "../../display/output.ts";
import { total } from "../../grid.ts";
import { commas } from "../../language.ts";
import type { Round } from "../simulate.ts";
import { leftOut, ORANGE } from "./marks.ts";
import { say } from "./words.ts";

const BLUE = "#3b82c4";
const FLOW_COLOURS = ["#2364aa", "#8fc1ea", ORANGE];

/** Whole numbers only: there is no round 1.5, and no half a unit of water. */
function wholeTick(value: number): string {
  return Number.isInteger(value) ? commas(value).replace("-", "−") : "";
}

function roundTicks(first: number, last: number): number[] {
  const every = [1, 2, 5, 10].find((step) => last / step <= 12) ?? 20;
  return Array.from({ length: last + 1 }, (_, i) => i)
    .filter((i) => i >= first && i % every === 0);
}

/** Draws the total water at the start and after each round. */
export function totals(rounds: Round[], title?: string): Output {
  const note = leftOut(0, rounds.length);
  if (note) return note;
  const values = [
    ...rounds.slice(0, 1).map(({ before }) => before),
    ...rounds.map(({ after }) => after),
  ]
    .map(({ water }) => total(water));
  const [first = 0, last = 0] = [values[0], values.at(-1)];
  const [low, high] = [Math.min(first, ...values), Math.max(first, ...values)];
  const points = values.map((y, x) => ({ x, y }));
  const few = rounds.length <= 12 && high < 10_000;
  const panel = chart({
    x: {
      label: say().roundAxis,
      ticks: roundTicks(0, rounds.length),
      tickFormat: wholeTick,
      inset: 14,
    },
    y: {
      label: say().totalAxis,
      domain: [0, Math.max(1, 1.12 * high)],
      tickFormat: wholeTick,
    },
    marks: [
      Plot.ruleY([0]),
      Plot.line(points, { x: "x", y: "y", stroke: BLUE, strokeWidth: 2 }),
      Plot.dot(few ? points : points.slice(-1), {
        x: "x",
        y: "y",
        fill: BLUE,
        r: 4,
      }),
      Plot.text(few ? points : points.slice(-1), {
        x: "x",
        y: "y",
        text: ({ y }) => commas(y),
        dy: -13,
        textAnchor: few ? "middle" : "end",
        fontWeight: "bold",
        stroke: "var(--paper)",
        fill: "currentColor",
      }),
    ],
  }, commas(high));
  return figure({
    title: title ?? say().totals(first, last, rounds.length),
    alt: say().totalsAlt(low, high),
    panels: [panel],
  });
}

/** Draws what each round added by rain and by copying, and took for clouds. */
export function flows(rounds: Round[], title?: string): Output {
  const note = leftOut(0, rounds.length);
  if (note) return note;
  const bars = rounds.flatMap(({ rained, copied, taken }, i) =>
    [[0, rained], [rained, rained + copied], [0, -taken]]
      .map(([y1, y2], kind) => ({ x: i + 1, y1, y2, kind }))
  );
  const sum = (kind: number): number =>
    bars.filter((bar) => bar.kind === kind)
      .reduce((sum, { y1, y2 }) => sum + Math.abs(y2 - y1), 0);
  const [low, high] = [Math.min, Math.max].map((end) =>
    end(0, ...bars.map(({ y2 }) => y2))
  );
  // A bar gets its number if it is wide and tall enough to hold it.
  const labelled = bars.filter(({ y1, y2 }) =>
    rounds.length <= 12 && Math.abs(y2 - y1) > (high - low) / 18
  );
  const panel = chart({
    x: {
      label: say().roundAxis,
      domain: [0.4, Math.max(4, rounds.length) + 0.6],
      ticks: roundTicks(1, rounds.length),
      tickFormat: wholeTick,
    },
    y: {
      label: say().flowAxis,
      domain: [low, Math.max(1, high)],
      nice: true,
      tickFormat: wholeTick,
    },
    marks: [
      FLOW_COLOURS.map((fill, kind) =>
        Plot.rect(bars.filter((bar) => bar.kind === kind), {
          x1: ({ x }) => x - 0.38,
          x2: ({ x }) => x + 0.38,
          y1: "y1",
          y2: "y2",
          fill,
        })
      ),
      Plot.ruleY([0]),
      Plot.text(labelled, {
        x: "x",
        y: ({ y1, y2 }) => (y1 + y2) / 2,
        text: ({ y1, y2 }) => wholeTick(y2 - y1),
        fill: ({ kind }) => kind === 1 ? "#10263d" : "#fff",
      }),
    ],
  }, `−${commas(Math.max(high, -low))}`);
  return figure({
    title: title ?? say().flows(sum(0), sum(1), sum(2)),
    panels: [panel],
    key: [
      FLOW_COLOURS.map((colour, i) => ({
        label: say().flowNames[i],
        symbol: swatch(colour),
      })),
    ],
  });
}
