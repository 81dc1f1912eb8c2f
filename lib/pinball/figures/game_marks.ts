// The marks of a game: its start, its path, its jumps and its bounces.

import * as Plot from "@observablehq/plot";
import * as display from "../../display/mod.ts";
import type { Attributes, Frame, KeyItem, Segment } from "../../display/mod.ts";
import {
  AHEAD,
  type Cell,
  cellText,
  type Heading,
  nearGrid,
} from "../../core/grid.ts";
import type { Ball, Outcome } from "../rules.ts";
import { PALE, PURPLE, SLATE } from "./board_marks.ts";
import { type Leg, pathData, plus, straightSegments } from "./route.ts";
import { say } from "./words.ts";

export const BLUE = "#1467c6";
export const ORANGE = "#c8500a";
export const GREEN = "#0b7a48";
export const ANGLES: Record<Heading, number> = {
  up: 0,
  right: 90,
  down: 180,
  left: 270,
};
const MOST_LABELS = 40;

/** How far the ball keeps from the middle. Tiny cells have room for one lane. */
export function laneWidth({ cellPx }: Frame): number {
  return cellPx >= 20 ? 0.11 : 0;
}

/** On a large board, pale blocks let a thin path stand out. */
export function blockColour({ cellPx }: Frame): string {
  return cellPx >= 20 ? SLATE : PALE;
}

export function pathStyle({ cellPx }: Frame, stroke = BLUE): Attributes {
  const pixels = Math.min(2.2, Math.max(1.2, cellPx / 3));
  return {
    stroke,
    "stroke-width": pixels / cellPx,
    "stroke-linejoin": "round",
  };
}

/** The path as a line, with arrowheads if there is room. */
export function pathMarks(
  frame: Frame,
  legs: Leg[],
  colour = BLUE,
): Plot.Markish {
  const segments = straightSegments(legs);
  const length = ({ from, to }: Segment): number =>
    frame.cellPx * Math.hypot(to.row - from.row, to.col - from.col);
  const long = laneWidth(frame)
    ? segments.filter((segment) => length(segment) > 0.45 * frame.cellPx)
    : [];
  return [
    display.path(pathData(segments), pathStyle(frame, colour)),
    Plot.vector(long.slice(0, 150), {
      x: ({ from, to }) => 0.42 * from.col + 0.58 * to.col,
      y: ({ from, to }) => 0.42 * from.row + 0.58 * to.row,
      rotate: ({ from, to }) =>
        180 / Math.PI * Math.atan2(to.col - from.col, from.row - to.row),
      anchor: "start",
      shape: arrowhead(4.5),
      fill: colour,
      stroke: "none",
    }),
  ];
}

function arrowhead(size: number): Plot.VectorShapeImplementation {
  return {
    draw(context): void {
      context.moveTo(0, -size);
      context.lineTo(size, size);
      context.lineTo(-size, size);
      context.closePath();
    },
  };
}

/** A green disc that points the way the ball sets off. */
export function startMark(frame: Frame, start: Ball): Plot.Markish {
  const r = Math.max(7, 0.22 * frame.cellPx);
  return [
    Plot.dot([start], { ...display.AT_CELL, r, fill: GREEN, stroke: "#fff" }),
    Plot.vector([start], {
      ...display.AT_CELL,
      dx: AHEAD[start.heading].col,
      dy: AHEAD[start.heading].row,
      rotate: ANGLES[start.heading],
      anchor: "start",
      shape: arrowhead(0.42 * r),
      fill: "#fff",
      stroke: "none",
    }),
  ];
}

export function startKey(): KeyItem {
  return {
    label: say().start,
    symbol:
      `<circle cx="8" cy="8" r="8" fill="${GREEN}"/><path d="M5 4v8l8-4z" fill="#fff"/>`,
  };
}

/** Curved arrows from cell to cell, dashed unless given another style. */
export function jumpArrows(
  frame: Frame,
  jumps: Segment[],
  style: Plot.ArrowOptions = { stroke: PURPLE, strokeDasharray: "4 3" },
): Plot.Markish {
  const arrow = { bend: 24, inset: Math.max(8, 0.4 * frame.cellPx), ...style };
  // Dashes would break up the heads, so those are drawn apart.
  return [
    display.arrows(jumps, { ...arrow, headLength: 0 }),
    display.arrows(jumps, {
      ...arrow,
      strokeDasharray: "none",
      render: onlyHeads,
    }),
  ];
}

/** Plot draws an arrow as one path, in which the last move, "M", begins the head. */
const onlyHeads: Plot.RenderFunction = (
  index,
  scales,
  values,
  size,
  context,
  next,
) => {
  const arrows = next!(index, scales, values, size, context)!;
  for (const path of arrows.querySelectorAll("path")) {
    const data = path.getAttribute("d") ?? "";
    path.setAttribute("d", data.slice(data.lastIndexOf("M")));
  }
  return arrows;
};

/** The jumps of a game, each once. */
export function jumpMarks(frame: Frame, steps: Outcome[]): Plot.Markish {
  const jumps = steps.filter(({ event }) => event === "wormhole")
    .map(({ at, ball }) =>
      [cellText(at), { from: at, to: nearGrid(ball, frame.rows) }] as const
    );
  return jumpArrows(frame, [...new Map(jumps).values()]);
}

type BounceLabel = Cell & { text: string; width: number };

/** The numbers of the bounces, as many as fit without touching, and whether that is all. */
export function bounceLabels(
  frame: Frame,
  start: Ball,
  legs: Leg[],
): [BounceLabel[], boolean] {
  // Inside the solid that was hit, and far enough in to leave the path in view.
  const depth = Math.max(0.22, 9 / frame.cellPx);
  const places = legs.flatMap(({ hit }) =>
    hit ? plus(hit.at, depth, hit.inward) : []
  );
  // Bounces at the same place share a label, such as "2&6".
  const groups = [
    ...Map.groupBy(places.keys(), (i) => cellText(places[i])).values(),
  ];
  const every = groups.length > MOST_LABELS ? Math.ceil(groups.length / 12) : 1;
  const taken: BounceLabel[] = [{ ...start, text: "", width: 14 }];
  for (const group of groups.filter((_, i) => i % every === 0)) {
    const text = group.slice(0, 2).map((i) => i + 1).join("&") +
      (group.length > 2 ? "…" : "");
    const width = Math.max(16, display.textWidth(text, 11) + 10);
    // Keep it whole at the edge of the picture.
    const clamp = (at: number, pixels: number): number => {
      const reach = frame.pad + 0.5 - (pixels / 2 - 2) / frame.cellPx;
      return Math.max(-reach, Math.min(at, frame.rows - 1 + reach));
    };
    const { row, col } = places[group[0]];
    const label = {
      row: clamp(row, 16),
      col: clamp(col, width),
      text,
      width,
    };
    const clear = taken.every((other) =>
      frame.cellPx * Math.abs(other.row - label.row) >= 15 ||
      frame.cellPx * Math.abs(other.col - label.col) >=
        (other.width + width) / 2
    );
    if (clear) taken.push(label);
  }
  return [taken.slice(1), taken.length > groups.length];
}

/** Each label on a pill, which is a short thick line with round ends. */
export function labelMarks(frame: Frame, labels: BounceLabel[]): Plot.Markish {
  const pills = labels.map(({ row, col, width }) => {
    const half = (width - 15.9) / 2 / frame.cellPx;
    return `M${(col - half).toFixed(3)} ${row.toFixed(2)}h${
      (2 * half).toFixed(3)
    }`;
  });
  return [
    display.path(pills.join(""), {
      stroke: ORANGE,
      "stroke-width": 16 / frame.cellPx,
      "stroke-linecap": "round",
    }),
    Plot.text(labels, {
      ...display.AT_CELL,
      text: "text",
      fill: "#fff",
      fontSize: 11,
      fontWeight: "bold",
    }),
  ];
}
