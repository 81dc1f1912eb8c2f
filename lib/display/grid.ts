// A square grid as a Plot panel: x is the column and y the row.

import * as Plot from "@observablehq/plot";
import type { Cell } from "../core/grid.ts";
import { TILE } from "./figure.ts";
import { type Attributes, round } from "./markup.ts";
import { plotPanel } from "./panel.ts";
import { say } from "./words.ts";

/** The geometry of a grid panel. */
export type Frame = {
  size: number;
  /** The side of a cell, in pixels. */
  cell: number;
  /** How much is shown beyond each edge, in cells. */
  pad: number;
  /** The true place of the first cell, if the grid is cut from a larger one. */
  origin?: Cell;
  /** Whether to leave out the axes. */
  bare?: boolean;
};

/** A panel whose scales `x` and `y` lead from cells to pixels, and back. */
export type GridPanel = ReturnType<typeof plotPanel>;

/** Channels for Plot marks whose data are cells. */
export const AT = { x: "col", y: "row" } as const;

/** The largest frame that fits `room` pixels, with cells up to `most` pixels. */
export function fit(size: number, room: number, pad = 0, most = 46): Frame {
  const cell = Math.min(most, room / (size + 2 * pad));
  return { size, pad, cell: cell >= 8 ? Math.floor(cell) : round(cell) };
}

/** The room for the axes, on the left and at the top. */
function margins({ size, origin, bare }: Frame): [number, number] {
  return bare ? [1, 1] : [size + (origin?.row ?? 0) > 10 ? 36 : 30, 32];
}

/** Draws marks on a grid, with its rows and columns numbered. */
export function gridPanel(
  frame: Frame,
  marks: Plot.Markish[],
  caption?: string,
): GridPanel {
  const [from, to] = domainOf(frame).map(round);
  const ground = path(`M${from} ${from}H${to}V${to}H${from}z`, {
    fill: TILE,
  });
  return {
    ...gridLayer(frame, [frame.bare ? [] : axes(frame), ground, marks]),
    caption,
  };
}

/** Draws marks alone, to lay over a panel of the same frame. */
export function gridLayer(frame: Frame, marks: Plot.Markish[]): GridPanel {
  const [marginLeft, marginTop] = margins(frame);
  const side = frame.cell * (frame.size + 2 * frame.pad);
  return plotPanel({
    width: marginLeft + side + 4,
    height: marginTop + side + 4,
    margin: 4,
    marginLeft,
    marginTop,
    x: { domain: domainOf(frame), axis: null },
    y: { domain: domainOf(frame), reverse: true, axis: null },
    color: { type: "identity" },
    r: { type: "identity" },
    marks,
  });
}

function domainOf({ size, pad }: Frame): number[] {
  return [-0.5 - pad, size - 0.5 + pad];
}

function axes(frame: Frame): Plot.Markish {
  const { size, cell, origin } = frame;
  const every = [1, 2, 5, 10, 20, 50].find((step) => step * cell >= 19)!;
  const ticks = Array.from(
    { length: Math.ceil(size / every) },
    (_, i) => i * every,
  );
  const style = {
    tickSize: 0,
    tickPadding: 4,
    labelArrow: false,
    fillOpacity: 0.8,
  };
  return [
    Plot.axisX(ticks, {
      ...style,
      anchor: "top",
      label: say().col,
      labelAnchor: "center",
      tickFormat: (col) => `${col + (origin?.col ?? 0)}`,
    }),
    Plot.axisY(ticks, {
      ...style,
      label: null,
      tickFormat: (row) => `${row + (origin?.row ?? 0)}`,
    }),
    // Plot would lay a Korean label on its side too.
    Plot.text([say().row], {
      frameAnchor: "left",
      textAnchor: "middle",
      dx: 8 - margins(frame)[0],
      rotate: say().row.length > 1 ? -90 : 0,
      fillOpacity: 0.8,
    }),
  ];
}

/** A mark of one SVG element, measured in cells. `inner` is its markup. */
export function element(
  name: string,
  attributes: Attributes,
  inner = "",
): Plot.RenderFunction {
  return (_index, { x, y }, _values, _dimensions, { document }) => {
    const node = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) {
      if (value === undefined) continue;
      node.setAttribute(
        key,
        `${typeof value === "number" ? round(value) : value}`,
      );
    }
    const matrix = [x!(1) - x!(0), 0, 0, y!(1) - y!(0), x!(0), y!(0)];
    node.setAttribute("transform", `matrix(${matrix.map(round).join(" ")})`);
    if (inner) node.innerHTML = inner;
    return node;
  };
}

/** A mark of one path. Many shapes in one path are far smaller than a mark each. */
export function path(d: string, style: Attributes): Plot.Markish {
  return d ? element("path", { d, fill: "none", ...style }) : null;
}

/** Repeats a shape, given in relative commands, from the centre of each cell. */
export function stamp(cells: Cell[], shape: string): string {
  return cells.map(({ row, col }) => `M${col} ${row}${shape}`).join("");
}

/** The lines between cells, if there is room for them, and the border. */
export function gridLines(frame: Frame, stroke = "#7b879466"): Plot.Markish {
  const { size, cell } = frame;
  const every = cell >= 9 ? 1 : size;
  let d = "";
  for (let at = -0.5; at < size; at += every) {
    d += `M-.5 ${at}h${size}M${at} -.5v${size}`;
  }
  return path(d, { stroke, "stroke-width": 1 / cell });
}

/** The font size at which numbers up to `top` fit a cell, or 0 if none does. */
export function numberSize({ cell }: Frame, top: number): number {
  const across = (cell - 3) / (0.57 * `${top}`.length);
  const size = Math.floor(Math.min(16, 0.55 * cell, across));
  return size >= 10 ? size : 0;
}

/** Fills whatever is shown beyond the edges. */
export function rim(frame: Frame, fill: string): Plot.Markish {
  const { size, pad } = frame;
  const square = (from: number, side: number): string =>
    `M${round(from)} ${round(from)}h${round(side)}v${round(side)}h${-round(
      side,
    )}z`;
  const d = square(-0.5 - pad, size + 2 * pad) + square(-0.5, size);
  return path(d, { fill, "fill-rule": "evenodd" });
}
