// A grid as a Plot panel: x is the column and y the row.

import * as Plot from "@observablehq/plot";
import { type Cell, type Shape, shapeOf } from "../core/grid.ts";
import { figure, type FigureParts, GROUND } from "./figure.ts";
import { type Attributes, round } from "./markup.ts";
import type { Output } from "./output.ts";
import { plotPanel, verbatim } from "./panel.ts";
import { say } from "./words.ts";

/** The geometry of a grid panel. */
export type Frame = Shape & {
  /** The side of a cell, in pixels. */
  cellPx: number;
  /** How much is shown beyond each edge, in cells. */
  pad: number;
  /** The true place of the first cell, if the grid is cut from a larger one. */
  origin?: Cell;
  /** Whether to leave out the axes. */
  bare?: boolean;
};

/** A panel whose scales `x` and `y` lead from cells to pixels, and back. */
export type GridPanel = ReturnType<typeof plotPanel>;

/** The margin on the right and at the bottom, in pixels. */
const EDGE = 4;

/** The largest frame whose grid is at most `maxWidth` pixels across, and its cells `maxCellPx`. */
export function fit(
  size: number | Shape,
  maxWidth: number,
  pad = 0,
  maxCellPx = 46,
): Frame {
  const { rows, cols } = shapeOf(size);
  const cellPx = Math.min(
    maxCellPx,
    maxWidth / (Math.max(rows, cols) + 2 * pad),
  );
  return {
    rows,
    cols,
    pad,
    cellPx: cellPx >= 8 ? Math.floor(cellPx) : round(cellPx),
  };
}

/** The frame, with smaller cells if its panel would be wider than `maxWidth` pixels. */
export function shrinkTo(maxWidth: number, frame: Frame): Frame {
  const inner = maxWidth - margins(frame)[0] - EDGE;
  return { ...frame, ...fit(frame, inner, frame.pad, frame.cellPx) };
}

/** The room for the axes, on the left and at the top. */
function margins({ rows, origin, bare }: Frame): [number, number] {
  return bare ? [1, 1] : [rows + (origin?.row ?? 0) > 10 ? 36 : 30, 32];
}

/** Draws marks on a grid, with its rows and columns numbered. */
export function gridPanel(
  frame: Frame,
  marks: Plot.Markish[],
  caption?: string,
): GridPanel {
  const ground = path(outline(frame, frame.pad), { fill: GROUND });
  const [marginLeft, marginTop] = margins(frame);
  const { rows, cols, cellPx, pad } = frame;
  const panel = plotPanel({
    width: marginLeft + cellPx * (cols + 2 * pad) + EDGE,
    height: marginTop + cellPx * (rows + 2 * pad) + EDGE,
    margin: EDGE,
    marginLeft,
    marginTop,
    x: { domain: [-0.5 - pad, cols - 0.5 + pad], axis: null },
    y: { domain: [-0.5 - pad, rows - 0.5 + pad], reverse: true, axis: null },
    color: { type: "identity" },
    r: { type: "identity" },
    marks: [frame.bare ? [] : axes(frame), ground, marks],
  });
  return { ...panel, caption };
}

/** A figure of one grid. `draw` gets the frame, and again a smaller one for phones. */
export function gridFigure(
  frame: Frame,
  draw: (
    frame: Frame,
  ) => Omit<FigureParts, "panels"> & { marks: Plot.Markish[] },
): Output {
  return figure((maxWidth) => {
    const fitted = shrinkTo(maxWidth, frame);
    const { marks, ...parts } = draw(fitted);
    return { ...parts, panels: [gridPanel(fitted, marks)] };
  });
}

/** A path round the grid, `pad` cells out from it. */
function outline({ rows, cols }: Shape, pad: number): string {
  const [from, right, bottom] = [-0.5 - pad, cols - 0.5 + pad, rows - 0.5 + pad]
    .map(round);
  return `M${from} ${from}H${right}V${bottom}H${from}z`;
}

function axes(frame: Frame): Plot.Markish {
  const { rows, cols, cellPx, origin } = frame;
  // Number every row and column, or as many as have 19 pixels each.
  const every = [1, 2, 5, 10, 20, 50].find((step) => step * cellPx >= 19)!;
  const ticks = (count: number): number[] =>
    Array.from({ length: Math.ceil(count / every) }, (_, i) => i * every);
  const style = {
    tickSize: 0,
    tickPadding: 4,
    labelArrow: false,
    fillOpacity: 0.8,
  };
  return [
    Plot.axisX(ticks(cols), {
      ...style,
      anchor: "top",
      label: say().col,
      labelAnchor: "center",
      tickFormat: (col) => `${col + (origin?.col ?? 0)}`,
    }),
    Plot.axisY(ticks(rows), {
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
    if (inner) node.append(verbatim(inner));
    return node;
  };
}

/** A mark of markup that is measured in pixels, from the first cell's centre. */
export function inPixels(inner: string): Plot.RenderFunction {
  return (_index, { x, y }, _values, _dimensions, { document }) => {
    const node = document.createElementNS("http://www.w3.org/2000/svg", "g");
    node.setAttribute("transform", `translate(${x!(0)} ${y!(0)})`);
    node.append(verbatim(inner));
    return node;
  };
}

/** A mark of one path. Many shapes in one path are far smaller than a mark each. */
export function path(d: string, style: Attributes): Plot.Markish {
  return d ? element("path", { d, fill: "none", ...style }) : null;
}

/** The lines between cells, if there is room for them, and the border. */
export function gridLines(frame: Frame, stroke = "#7b879466"): Plot.Markish {
  const { rows, cols, cellPx } = frame;
  let d = outline(frame, 0);
  if (cellPx >= 9) {
    for (let row = 1; row < rows; row++) d += `M-.5 ${row - 0.5}h${cols}`;
    for (let col = 1; col < cols; col++) d += `M${col - 0.5} -.5v${rows}`;
  }
  return path(d, { stroke, "stroke-width": 1 / cellPx });
}

/** Fills whatever is shown beyond the edges. */
export function rim(frame: Frame, fill: string): Plot.Markish {
  const d = outline(frame, frame.pad) + outline(frame, 0);
  return path(d, { fill, "fill-rule": "evenodd" });
}
