// Figures that explain a rule: a move with its wrap, and the diagonals.

import * as Plot from "@observablehq/plot";
import { figure, stroke } from "../../display/figure.ts";
import {
  AT,
  fit,
  gridLines,
  gridPanel,
  path,
  rim,
} from "../../display/grid.ts";
import type { Output } from "../../display/output.ts";
import { type Cell, cellText, inside, wrap } from "../../grid.ts";
import { DIRECTIONS, type Move, type Water } from "../rules.ts";
import {
  cloudKey,
  cloudMarks,
  leftOut,
  ORANGE,
  stateMarks,
  waterScale,
  wetMarks,
  windText,
} from "./marks.ts";
import { frameFor } from "./states.ts";
import { say } from "./words.ts";

const GREY = "#7b8794";

/** Draws clouds before and after a move, and the way that one of them took. */
export function move(
  before: Cell[],
  after: Cell[],
  wind: Move,
  size: number,
): Output {
  const note = leftOut(size);
  if (note) return note;
  const frame = frameFor(size, 1);
  const ways = before.map((cloud) => way(cloud, wind, size));
  // Follow a cloud that crosses an edge, if any does.
  const shown = Math.max(0, ways.findIndex((legs) => legs.length > 1));
  const legs = ways[shown] ?? [];
  const title = before.length === 0
    ? say().noClouds(windText(wind))
    : say().move(
      windText(wind),
      cellText(before[shown]),
      cellText(after[shown]),
    );
  const marks = [
    gridLines(frame),
    cloudMarks(frame, before, true),
    cloudMarks(frame, after),
    arrows(legs, ORANGE),
    Plot.dot(before.slice(shown, shown + 1), { ...AT, r: 4, fill: ORANGE }),
  ];
  const laps = Math.floor(wind.distance / size);
  return figure({
    title,
    panels: [gridPanel(frame, marks)],
    key: [[
      cloudKey(frame, say().wasHere, true),
      cloudKey(frame, say().isHere),
      { label: say().way(laps), symbol: stroke(ORANGE) },
    ]],
  });
}

type Leg = { from: Cell; to: Cell };

/** A cloud's straight way, cut where it leaves one edge for the opposite one. */
function way(cloud: Cell, { direction, distance }: Move, size: number): Leg[] {
  const step = DIRECTIONS[direction];
  const ahead = ({ row, col }: Cell, by: number): Cell => ({
    row: row + by * step.row,
    col: col + by * step.col,
  });
  const legs: Leg[] = [];
  let [from, at] = [cloud, cloud];
  for (let left = distance % size; left > 0; left--) {
    const next = ahead(at, 1);
    const wrapped = { row: wrap(next.row, size), col: wrap(next.col, size) };
    if (!inside(next, size)) {
      legs.push({ from, to: ahead(at, 0.5) });
      from = ahead(wrapped, -0.5);
    }
    at = wrapped;
  }
  return from === at ? legs : [...legs, { from, to: at }];
}

function arrows(legs: Leg[], colour: string, inset = 0): Plot.Markish {
  return Plot.arrow(legs, {
    x1: ({ from }) => from.col,
    y1: ({ from }) => from.row,
    x2: ({ to }) => to.col,
    y2: ({ to }) => to.row,
    stroke: colour,
    strokeWidth: 2.5,
    headLength: 5,
    inset,
  });
}

/** Draws a cell and the diagonal neighbours that it copies water from. */
export function diagonals(
  water: Water,
  cell: Cell,
  neighbours: Cell[],
): Output {
  // Of a large grid, only the part around the cell.
  const size = Math.min(water.length, 7);
  const first = (at: number): number =>
    Math.max(0, Math.min(at - 3, water.length - size));
  const origin = { row: first(cell.row), col: first(cell.col) };
  const local = ({ row, col }: Cell): Cell => ({
    row: row - origin.row,
    col: col - origin.col,
  });
  const part = water.slice(origin.row, origin.row + size)
    .map((row) => row.slice(origin.col, origin.col + size));

  const to = local(cell);
  const sources = neighbours.filter(({ row, col }) => water[row]?.[col] > 0)
    .map(local);
  const others = [2, 4, 6, 8].map((direction) => ({
    row: to.row + DIRECTIONS[direction].row,
    col: to.col + DIRECTIONS[direction].col,
  })).filter(({ row, col }) =>
    !sources.some((s) => s.row === row && s.col === col)
  );
  const pad = others.every((other) => inside(other, size)) ? 0 : 1;
  const frame = { ...fit(size, 400, pad, 52), origin };
  const scale = waterScale(part);
  const dashes = others.map(({ row, col }) =>
    `M${(3 * to.col + col) / 4} ${(3 * to.row + row) / 4}` +
    `L${(to.col + 3 * col) / 4} ${(to.row + 3 * row) / 4}`
  );
  const marks = [
    rim(frame, "#e3e7eb"),
    stateMarks(frame, { water: part, clouds: [] }, scale),
    wetMarks(frame, [to]),
    path(frame, dashes.join(""), {
      stroke: GREY,
      "stroke-width": 2 / frame.cell,
      "stroke-dasharray": ".08 .08",
    }),
    Plot.text(others.filter((other) => !inside(other, size)), {
      ...AT,
      text: () => "×",
      fill: GREY,
      fontSize: 22,
    }),
    arrows(sources.map((from) => ({ from, to })), ORANGE, 0.3 * frame.cell),
  ];
  return figure({
    title: say().diagonals(cellText(cell), sources.length),
    panels: [gridPanel(frame, marks)],
    key: [scale.key, [
      { label: say().counts, symbol: stroke(ORANGE) },
      { label: say().ignored, symbol: stroke(GREY, "3 3") },
    ]],
  });
}
