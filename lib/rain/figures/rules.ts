// Figures that explain a rule: a move with its wrap, and the diagonals.

import * as Plot from "@observablehq/plot";
import * as display from "../../display/mod.ts";
import type { Frame, GridStyle, Output, Segment } from "../../display/mod.ts";
import {
  type Cell,
  cellText,
  inside,
  makeGrid,
  nearGrid,
  sameCell,
  wrap,
} from "../../core/grid.ts";
import { DIRECTIONS, type Move, type Water } from "../rules.ts";
import { fits, tooLargeNote } from "./drawable.ts";
import { cloudMark, ORANGE, WATER } from "./style.ts";
import { stepTaken, windText } from "./wind.ts";
import { say } from "./words.ts";

const GREY = "#7b8794";

/** Clouds over a blank grid. */
const SKY: GridStyle<null> = {
  colours: () => ({
    fill: () => display.GROUND,
    ink: () => display.GROUND,
    key: [],
  }),
  marks: (cellPx) => ({
    before: cloudMark(say().wasHere, cellPx, true),
    after: cloudMark(say().isHere, cellPx),
  }),
};

/**
 * Draws clouds before and after a move, and the way that one of them took. Pass
 * your table of `directions`, to see whether the clouds kept to it.
 */
export const move = display.catchRefusal((
  cloudsBefore: Iterable<Cell>,
  cloudsAfter: Iterable<Cell>,
  wind: Move,
  size: number,
  directions?: Record<number, Cell>,
): Output => {
  const [before, after] = [
    display.toArray(cloudsBefore),
    display.toArray(cloudsAfter),
  ];
  if (!fits(size)) return tooLargeNote();
  display.checkCells("before", before, size);
  display.checkCells("after", after);
  const step = directions
    ? directions[wind.direction]
    : stepTaken(before, after, wind, size);
  const ways = before.slice(0, after.length)
    .map((cloud, i) => way(cloud, after[i], step, wind.distance, size));
  // Follow a cloud that goes astray or, if none does, one that crosses an edge.
  const astray = ways.indexOf(undefined);
  const wrapping = ways.findIndex((legs) => legs && legs.length > 1);
  const shown = astray >= 0 ? astray : Math.max(wrapping, 0);
  const [from, to, legs] = [before[shown], after[shown], ways[shown]];
  const pad = after.every((cloud) => inside(cloud, size)) ? 0 : 1;
  const overlay = (): Plot.Markish =>
    from && to && [
      legs ? arrows(legs) : arrows([{ from, to: nearGrid(to, size) }], {
        strokeDasharray: "5 4",
      }),
      Plot.dot([from], { ...display.AT_CELL, r: 4, fill: ORANGE }),
    ];
  const scene = {
    grid: makeGrid(size, () => null),
    marks: { before, after: after.map((cloud) => nearGrid(cloud, size)) },
    alt: "",
    overlay,
  };
  let title = from && to
    ? say().move(windText(wind, step), cellText(from), cellText(to))
    : say().noClouds(windText(wind, step));
  if (to && !inside(to, size)) title = say().offGrid(title);
  const laps = Math.floor(wind.distance / size);
  const wayKey = legs || !to
    ? { label: say().way(laps), symbol: display.lineSymbol(ORANGE) }
    : { label: say().leap, symbol: display.lineSymbol(ORANGE, "5 4") };
  return display.drawScenes(title, [scene], SKY, {
    frame: display.sceneFrame(size, 1, pad),
    key: [wayKey],
  });
});

/**
 * A cloud's straight way, cut where it leaves one edge for the opposite one.
 * There is none if it would not end where the cloud has landed.
 */
function way(
  cloud: Cell,
  landed: Cell,
  step: Cell | undefined,
  distance: number,
  size: number,
): Segment[] | undefined {
  if (!step || Math.abs(step.row) > 1 || Math.abs(step.col) > 1) return;
  const ahead = ({ row, col }: Cell, by: number): Cell => ({
    row: row + by * step.row,
    col: col + by * step.col,
  });
  const legs: Segment[] = [];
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
  if (!sameCell(at, landed)) return;
  return from === at ? legs : [...legs, { from, to: at }];
}

function arrows(legs: Segment[], style?: Plot.ArrowOptions): Plot.Markish {
  return display.arrows(legs, {
    stroke: ORANGE,
    strokeWidth: 2.5,
    headLength: 5,
    ...style,
  });
}

/** Draws a cell and the diagonal neighbours that it copies water from. */
export const diagonals = display.catchRefusal((
  water: Water,
  cell: Cell,
  cells: Iterable<Cell>,
): Output => {
  const neighbours = display.toArray(cells);
  display.checkGrid("water", water);
  display.checkCells("cell", [cell], water.length);
  display.checkCells("diagonals", neighbours);
  const corners = [2, 4, 6, 8].map((direction) => ({
    row: cell.row + DIRECTIONS[direction].row,
    col: cell.col + DIRECTIONS[direction].col,
  }));
  // An edited `diagonals` may give any cells, and then the whole grid is drawn.
  const usual = neighbours.every((one) =>
    corners.some((corner) => sameCell(corner, one))
  );
  // Otherwise 7×7 cells around this one are enough. `local` is a place in those.
  const size = usual ? Math.min(water.length, 7) : water.length;
  if (!fits(size)) return tooLargeNote();
  const first = (at: number): number =>
    Math.max(0, Math.min(at - 3, water.length - size));
  const origin = { row: first(cell.row), col: first(cell.col) };
  const local = ({ row, col }: Cell): Cell =>
    nearGrid({ row: row - origin.row, col: col - origin.col }, size);
  const part = water.slice(origin.row, origin.row + size)
    .map((row) => row.slice(origin.col, origin.col + size));

  const to = local(cell);
  const holds = ({ row, col }: Cell): boolean => water[row]?.[col] > 0;
  const sources = neighbours.filter(holds).map(local);
  const others = [
    ...neighbours.filter((one) => !holds(one)),
    ...corners.filter((corner) => usual && !inside(corner, water.length)),
  ].map(local);
  const pad = others.every((other) => inside(other, size)) ? 0 : 1;
  // The middle half of the line from the cell to each, clear of both numbers.
  const dashes = others.map(({ row, col }) =>
    `M${(3 * to.col + col) / 4} ${(3 * to.row + row) / 4}` +
    `L${(to.col + 3 * col) / 4} ${(to.row + 3 * row) / 4}`
  );
  const overlay = ({ cellPx }: Frame): Plot.Markish => [
    display.path(display.stamp([to], display.OUTLINE), {
      stroke: ORANGE,
      "stroke-width": 2 / cellPx,
    }),
    display.path(dashes.join(""), {
      stroke: GREY,
      "stroke-width": 2 / cellPx,
      "stroke-dasharray": ".08 .08",
    }),
    display.crosses(others.filter((other) => !inside(other, size)), GREY, 22),
    arrows(sources.map((from) => ({ from, to })), { inset: 0.3 * cellPx }),
  ];
  const title = say().diagonals(cellText(cell), sources.length);
  return display.drawScenes(title, [{ grid: part, overlay }], WATER, {
    frame: { ...display.fit(size, 400, pad, 52), origin },
    key: [
      { label: say().counts, symbol: display.lineSymbol(ORANGE) },
      { label: say().ignored, symbol: display.lineSymbol(GREY, "3 3") },
    ],
  });
});
