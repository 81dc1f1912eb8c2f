// Marks for a grid panel, beside Plot's own. These cover many cells in few
// bytes: Plot's `cell` mark takes 1.3 MB for a 100×100 grid, and its `raster`
// mark needs a browser's canvas.

import * as Plot from "@observablehq/plot";
import { encode } from "fast-png";
import type { Cell } from "../core/grid.ts";
import { element, type Frame, path } from "./grid.ts";
import { dataUri } from "./markup.ts";

/** Past this side, a grid of colours is smaller as an image than as paths. */
export const VECTOR_SIZE = 30;

/** Channels for Plot marks whose data are cells. */
export const AT_CELL = { x: "col", y: "row" } as const;

/** A straight line. Its ends may lie between cells. */
export type Segment = { from: Cell; to: Cell };

export function arrows(
  lines: Segment[],
  style: Plot.ArrowOptions,
): Plot.Markish {
  return Plot.arrow(lines, {
    x1: ({ from }) => from.col,
    y1: ({ from }) => from.row,
    x2: ({ to }) => to.col,
    y2: ({ to }) => to.row,
    ...style,
  });
}

/** An × on each cell. */
export function crosses(
  cells: Cell[],
  fill: string,
  fontSize: number,
): Plot.Markish {
  return Plot.text(cells, { ...AT_CELL, text: () => "×", fill, fontSize });
}

/** Path data that repeats a shape, given in relative commands, from the centre of each cell. */
export function stamp(cells: Cell[], shape: string): string {
  return cells.map(({ row, col }) => `M${col} ${row}${shape}`).join("");
}

/** A disc on each cell. Its width is in cells. */
export function discs(
  cells: Cell[],
  colour: string,
  width: number,
): Plot.Markish {
  // A line of no length, with round ends.
  return path(stamp(cells, "h0"), {
    stroke: colour,
    "stroke-width": width,
    "stroke-linecap": "round",
  });
}

/**
 * An image over the grid, with `scale` pixels to a cell's side. `pixel` gives
 * each a colour like "#rrggbb", or none. It covers `spill` more cells all round.
 */
export function raster(
  frame: Frame,
  scale: number,
  pixel: (x: number, y: number) => string | undefined,
  spill = 0,
): Plot.Markish {
  const [rows, cols] = [frame.rows + 2 * spill, frame.cols + 2 * spill];
  const [width, height] = [scale * cols, scale * rows];
  const indexes = new Map<string | undefined, number>([[undefined, 0]]);
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = pixel(x, y);
      if (!colour) continue;
      if (!indexes.has(colour)) indexes.set(colour, indexes.size);
      data[y * width + x] = indexes.get(colour)!;
    }
  }
  const palette = [...indexes.keys()].map((colour) =>
    colour ? [...Uint8Array.fromHex(colour.slice(1)), 255] : [0, 0, 0, 0]
  );
  // Two colours fit in one bit, and then compress four times as well.
  const pixels = palette.length === 2 && width % 8 === 0
    ? { data: packBits(data), depth: 1 as const }
    : { data };
  const png = encode({ width, height, channels: 1, palette, ...pixels });
  return element("image", {
    x: -0.5 - spill,
    y: -0.5 - spill,
    width: cols,
    height: rows,
    style: scale === 1 ? "image-rendering:pixelated" : undefined,
    href: dataUri("image/png", png),
  });
}

function packBits(bits: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(bits.length / 8);
  for (let i = 0; i < bits.length; i++) bytes[i >> 3] |= bits[i] << (7 - i % 8);
  return bytes;
}
