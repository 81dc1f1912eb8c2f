// How a board looks, in every pinball figure alike.

import * as Plot from "@observablehq/plot";
import * as display from "../../display/mod.ts";
import type { Frame, KeyItem } from "../../display/mod.ts";
import { type Cell, cellsWhere, makeGrid } from "../../core/grid.ts";
import type { Board } from "../rules.ts";
import { say } from "./words.ts";

export const SLATE = "#66727f";
/** For blocks that should not compete with what is drawn over them. */
export const PALE = "#aab3bd";
export const WALL = "#c3cad2";
export const PURPLE = "#7c3aad";
// deno-fmt-ignore
export const HEAT = ["#fffdf8", "#fff0c2", "#fdd985", "#fbb254", "#f5853a", "#cf4420", "#8f1420"];

/** Blocks 1 to 5: the outline from the cell's centre, and whether a point is inside it. */
const BLOCKS: [string, (x: number, y: number) => boolean][] = [
  ["m-.5-.5v1h1z", (x, y) => x <= y],
  ["m-.5 .5v-1h1z", (x, y) => x <= -y],
  ["m-.5-.5h1v1z", (x, y) => x >= y],
  ["m-.5 .5h1v-1z", (x, y) => x >= -y],
  ["m-.5-.5h1v1h-1z", () => true],
];

/** A tile that is no block has no shape. */
export function blockShape(tile: number): string {
  return BLOCKS[tile - 1]?.[0] ?? "";
}

/** The frame for one board alone or for several side by side, with a wall. */
export function frameFor(size: number, count = 1): Frame {
  const maxWidth = count > 1 ? 280 : size > 12 ? 610 : 420;
  return display.fit(size, maxWidth, Math.max(0.42, size / 60), 54);
}

/** The blocks in their true shapes. */
export function blockMarks(
  frame: Frame,
  board: Board,
  fill = SLATE,
): Plot.Markish {
  if (board.length <= display.VECTOR_SIZE) {
    const shapes = BLOCKS.map(([shape], i) =>
      display.stamp(cellsWhere(board, (tile) => tile === i + 1), shape)
    );
    return display.path(shapes.join(""), { fill });
  }
  // Below four pixels, a triangle cannot be told from a square.
  const scale = frame.cellPx < 4 ? 1 : frame.cellPx < 12 ? 8 : 16;
  const offset = (pixel: number): number => (pixel + 0.5) / scale - 0.5;
  // The pixels of each block, worked out once for a picture of up to a million.
  const sprites = BLOCKS.map(([, covers]) =>
    makeGrid(scale, ({ row, col }) => covers(offset(col), offset(row)))
  );
  return display.raster(frame, scale, (x, y) => {
    const tile = board[Math.floor(y / scale)][Math.floor(x / scale)];
    if (tile < 1 || tile > 5) return;
    return sprites[tile - 1][y % scale][x % scale] ? fill : undefined;
  });
}

/** Channels that put a mark in the middle of a block's solid part. */
export function onSolid(
  board: Board,
): Record<"x" | "y", (cell: Cell) => number> {
  // `by` says which way to move for each of the four triangles.
  const shift = ({ row, col }: Cell, by: number[]): number =>
    0.21 * (by[board[row]?.[col] - 1] ?? 0);
  return {
    x: (cell) => cell.col + shift(cell, [-1, -1, 1, 1]),
    y: (cell) => cell.row + shift(cell, [1, -1, -1, 1]),
  };
}

/** Each block's number, if the cells have room for it. */
export function blockNumbers(frame: Frame, board: Board): Plot.Markish {
  if (frame.cellPx < 22) return null;
  return Plot.text(cellsWhere(board, (tile) => tile >= 1 && tile <= 5), {
    ...onSolid(board),
    text: ({ row, col }) => `${board[row][col]}`,
    fill: "#fff",
    fontSize: frame.cellPx < 28 ? 11 : 13,
  });
}

/** Wormholes and black holes. They stay large enough to find on any board. */
export function holeMarks(frame: Frame, board: Board): Plot.Markish {
  const wormholes = cellsWhere(board, (tile) => tile >= 6);
  const holes = cellsWhere(board, (tile) => tile === -1);
  const r = Math.max(7.5, 0.36 * frame.cellPx);
  const width = holes.length <= 10 ? 1.7 * r / frame.cellPx : 0.8;
  return [
    display.discs(holes, "#b8bec6", 1.2 * width),
    display.discs(holes, "#000", width),
    Plot.dot(wormholes, {
      ...display.AT_CELL,
      r,
      fill: "#f3e8fc",
      stroke: PURPLE,
      strokeWidth: r > 10 ? 2.5 : 1.3,
    }),
    Plot.text(wormholes, {
      ...display.AT_CELL,
      text: ({ row, col }) => `${board[row][col]}`,
      fill: PURPLE,
      fontSize: Math.min(16, Math.round(1.3 * r)),
      fontWeight: "bold",
    }),
  ];
}

/** The wall, the lines and the blocks. */
export function floorMarks(
  frame: Frame,
  board: Board,
  blocks = SLATE,
): Plot.Markish {
  return [
    display.rim(frame, WALL),
    display.gridLines(frame),
    blockMarks(frame, board, blocks),
  ];
}

/** The whole board, with other marks between its blocks and its holes. */
export function boardMarks(
  frame: Frame,
  board: Board,
  between?: Plot.Markish,
  blocks = SLATE,
): Plot.Markish {
  return [floorMarks(frame, board, blocks), between, holeMarks(frame, board)];
}

/** The key to whatever is on this board. */
export function boardKey(board: Board, blocks = SLATE): KeyItem[] {
  const has = (test: (tile: number) => boolean): boolean =>
    board.some((row) => row.some(test));
  const circle = (style: string): string =>
    `<circle cx="8" cy="8" r="6.5" ${style}/>`;
  return [
    has((tile) => tile >= 1 && tile <= 5) &&
    { label: say().block, symbol: `<path d="M1 1v14h14z" fill="${blocks}"/>` },
    has((tile) => tile >= 6) && {
      label: say().wormhole,
      symbol: circle(`fill="#f3e8fc" stroke="${PURPLE}" stroke-width="2"`),
    },
    has((tile) => tile === -1) &&
    { label: say().blackHole, symbol: circle('fill="#000" stroke="#b8bec6"') },
  ].filter((item) => item !== false);
}
