// How a problem's grids look. The steps from there to SVG:
//
//   a GridStyle + the values in a figure  →  a Palette, with a Tile for each value
//   a Palette + a Frame                   →  Paints: the sizes of texts and marks
//   Tiles + Paints                        →  SVG, by paint.ts

import type * as Plot from "@observablehq/plot";
import type { Cell } from "../../core/grid.ts";
import { columns } from "../../core/text.ts";
import type { Colours } from "../colours.ts";
import type { KeyItem } from "../figure.ts";
import { element, type Frame, inPixels } from "../grid.ts";
import { raster, VECTOR_SIZE } from "../plot_marks.ts";
import { escape, tag, xmlCharacters } from "../markup.ts";
import type { MarkStyle, Paints, Tile, Value } from "./paint.ts";
import { paintScene } from "./paint.ts";

/** What a figure takes. A `Scene` of a run will do, and so will a bare grid. */
export type DrawableScene<V extends Value = number> = {
  grid: V[][];
  marks?: Record<string, Cell[]>;
  caption?: string;
  /** In place of its contents, for a reader who cannot see the picture. */
  alt?: string;
  /** The grid from which changes are marked. It is another of the figure's. */
  since?: V[][];
  /** More to draw on top, such as arrows. */
  overlay?(frame: Frame): Plot.Markish;
};

export type GridStyle<V extends Value = number> = {
  /** One scale for all the values in a figure. */
  colours(values: V[]): Colours<V>;
  /**
   * How to draw each mark, by its name. No scene lists the marks `changed` and
   * `increased`: they go on the cells that differ from its `since`.
   */
  marks?(cellPx: number): Record<string, MarkStyle>;
  /** A cell's text, line by line. By default, it is the value. */
  lines?(value: V): string[];
  /** Cells are made this large, in pixels, if the page has room. */
  leastCellPx?: number;
  /** Some marks in words, for a reader who cannot see the picture. */
  describe?(marks: Record<string, Cell[]>): string;
};

/** The shape of a mark that outlines its cell. */
export const OUTLINE = "m-.45-.45h.9v.9h-.9z";

/** A red outline, or a red dot if cells are too small for one. */
export function redMark(label: string, cellPx: number): MarkStyle {
  return {
    label,
    colour: "#c81e3c",
    shape: cellPx >= 14 ? OUTLINE : undefined,
  };
}

/** Every value that occurs: the numbers in rising order, and then the others. */
export function valuesIn<V extends Value>(grids: V[][][]): V[] {
  const seen = new Set<V>();
  for (const row of [...new Set(grids)].flat()) {
    // By index, which is quicker: a long run has millions of cells.
    for (let col = 0; col < row.length; col++) seen.add(row[col]);
  }
  const numbers = [...seen].filter((value) => typeof value === "number");
  const others = [...seen].filter((value) => typeof value !== "number");
  return [...numbers.sort((a, b) => a - b), ...others];
}

/** The room that a text takes, across or down, at a font size of 1. */
export function textSpan(lines: string[]): number {
  // Wider than `textWidth` reckons, since a text must never touch its cell's edges.
  const widths = lines.map((line) => 0.57 * columns(line));
  return Math.max(1.1 * lines.length, ...widths);
}

/** A style, worked out for the values that one figure has. */
export type Palette<V extends Value> = {
  style: GridStyle<V>;
  colours: Colours<V>;
  tiles: Map<V, Tile>;
};

export function paletteFor<V extends Value>(
  grids: V[][][],
  style: GridStyle<V>,
): Palette<V> {
  const values = valuesIn(grids);
  const colours = style.colours(values);
  const tiles = new Map<V, Tile>();
  for (const value of values) {
    const lines = value === null ? [] : style.lines?.(value) ?? [`${value}`];
    tiles.set(value, {
      value,
      fill: colours.fill(value),
      ink: colours.ink(value),
      lines: lines.map((line) => xmlCharacters(escape(line))),
      span: textSpan(lines),
    });
  }
  return { style, colours, tiles };
}

/** The font size at which a text of this span fits a cell, or 0 if it could not be read. */
function fontSizeFor(cellPx: number, span: number): number {
  const size = Math.floor(Math.min(16, 0.55 * cellPx, (cellPx - 3) / span));
  return size >= 10 ? size : 0;
}

/** Numbers are all written, or none. Any other text gives way to "…" if it is too long. */
export function paintsFor<V extends Value>(
  { cellPx }: Frame,
  { style, tiles }: Palette<V>,
): Paints {
  let longest = 0;
  for (const { value, span } of tiles.values()) {
    const isWritten = typeof value === "number" ||
      fontSizeFor(cellPx, span) > 0;
    if (isWritten) longest = Math.max(longest, span);
  }
  const marks = style.marks?.(cellPx) ?? {};
  return { cellPx, fontSize: fontSizeFor(cellPx, longest), marks };
}

/** A grid as two Plot marks: its colours, and then its own marks and texts. */
export function paintLayers<V extends Value>(
  frame: Frame,
  { grid, marks = {}, since }: DrawableScene<V>,
  palette: Palette<V>,
): [Plot.Markish, Plot.Markish] {
  const toTiles = (values: V[][]): Tile[][] =>
    values.map((row) => row.map((value) => palette.tiles.get(value)!));
  const scene = { grid: toTiles(grid), marks, since: since && toTiles(since) };
  const paints = paintsFor(frame, palette);
  if (frame.rows * frame.cols <= VECTOR_SIZE ** 2) {
    const [colours, over] = paintScene(scene, paints);
    return [element("g", {}, colours), inPixels(over)];
  }
  const image = raster(frame, 1, (col, row) => scene.grid[row][col].fill);
  const isBare = paints.fontSize === 0 &&
    Object.keys(paints.marks).length === 0;
  return [image, isBare ? null : inPixels(paintScene(scene, paints)[1])];
}

/** A mark's entry in a key: the mark itself, on one small cell that increased by 1. */
export function markKey(mark: MarkStyle): KeyItem {
  const holding = (value: number): Tile[][] => [[
    { value, fill: "none", ink: "none", lines: [], span: 0 },
  ]];
  const [, symbol] = paintScene(
    { grid: holding(1), since: holding(0), marks: {} },
    { cellPx: 17, fontSize: 0, marks: { changed: mark } },
  );
  // A badge hangs on the top of its cell, and a key has it in the middle.
  const transform = `translate(8 ${mark.badge ? 12 : 8})`;
  return { label: mark.label, symbol: tag("g", { transform }, symbol) };
}
