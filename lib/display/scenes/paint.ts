// Turns one scene into SVG, for still pictures and for the player alike.

import type { Cell } from "../../core/grid.ts";

/** What a cell holds. One that holds null is left blank. */
export type Value = number | string | null;

/** How the cells that hold one value are drawn. */
export type Tile = {
  value: Value;
  fill: string;
  /** The colour of its text. */
  ink: string;
  /** Its text, already escaped. */
  lines: string[];
  /** The room that the text takes, across or down, at a font size of 1. */
  span: number;
};

/** How a mark is drawn: as a shape, as a dot, or as a badge that says "+2". */
export type MarkStyle = {
  /** Its name in the key. */
  label: string;
  /** A path in relative commands from a cell's centre, measured in cells. */
  shape?: string;
  badge?: boolean;
  colour: string;
  fill?: string;
  /** The width of a shape's line, in pixels. */
  line?: number;
  dashed?: boolean;
  /** The colour for the cell's text, if the shape lies behind it. */
  ink?: string;
};

/** One scene, ready to paint. */
export type TiledScene = {
  grid: Tile[][];
  marks: Record<string, Cell[]>;
  /** With this, the marks `changed` and `increased` go on the cells that differ from it. */
  since?: Tile[][];
};

/** What all scenes in one frame share. Marks are drawn in their order here. */
export type Paints = {
  cellPx: number;
  /** 0 if there is no room for text. */
  fontSize: number;
  marks: Record<string, MarkStyle>;
};

/**
 * Gives the cells' colours, measured in cells, and then the marks and texts,
 * measured in pixels. The player sends this function to the browser as source
 * text, so it may use nothing from outside itself.
 */
export function paintScene(scene: TiledScene, paints: Paints): string[] {
  const { grid, since } = scene;
  const { cellPx, fontSize } = paints;
  const all = grid.flatMap((tiles, row) =>
    tiles.map((tile, col) => ({ row, col, tile }))
  );
  const id = ({ row, col }: Cell): string => `${row} ${col}`;
  const gain = ({ row, col }: Cell): number =>
    Number(grid[row][col].value) - Number(since![row][col].value);
  const changed = all.filter(({ row, col, tile }) =>
    since && since[row][col].value !== tile.value
  );
  const marked: Record<string, Cell[]> = {
    changed,
    increased: changed.filter((place) => gain(place) > 0),
    ...scene.marks,
  };

  // Many shapes in one path are far smaller than an element each.
  function shapes(cells: Cell[], mark: MarkStyle): string {
    const { shape, colour, fill = "none", line = 2, dashed } = mark;
    const d = cells.map(({ row, col }) => `M${col} ${row}${shape}`).join("");
    return `<path d="${d}" transform="scale(${cellPx})" fill="${fill}" ` +
      `stroke="${colour}" stroke-width="${line / cellPx}" ` +
      `stroke-dasharray="${dashed ? 2.5 / cellPx : "none"}"/>`;
  }

  // To save bytes, cells side by side share a dashed line. Its dashes have next
  // to no length and round ends, so they show as one dot on each cell.
  function dots(cells: Cell[], colour: string): string {
    const ids = new Set(cells.map(id));
    let d = "";
    for (const { row, col } of cells) {
      if (ids.has(id({ row, col: col - 1 }))) continue;
      let length = 1;
      while (ids.has(id({ row, col: col + length }))) length++;
      d += `M${col} ${row}h${length}`;
    }
    // If the cells have text, dots go in a corner. If there are only a few dots,
    // they are drawn larger, or they would be hard to find.
    const few = cells.length <= 8;
    const lift = fontSize ? 0.33 : 0;
    const size = fontSize ? 0.22 : Math.max(0.4, (few ? 5 : 3.2) / cellPx);
    const layer = (stroke: string, width: number): string =>
      `<path d="${d}" transform="scale(${cellPx}) translate(${lift} ${-lift})" ` +
      `stroke="${stroke}" stroke-width="${width}" ` +
      `stroke-linecap="round" stroke-dasharray=".001 1"/>`;
    const edge = few || cellPx >= 9 ? layer("#fff", size + 2 / cellPx) : "";
    return edge + layer(colour, size);
  }

  function badge(place: Cell, colour: string): string {
    const text = `${gain(place) < 0 ? "−" : "+"}${Math.abs(gain(place))}`;
    const width = Math.max(18, 6.5 * text.length);
    const x = (place.col + 0.5) * cellPx - width - 1;
    const y = (place.row - 0.5) * cellPx - 2;
    return `<path d="M${x} ${y}h${width}v12H${x}z" fill="${colour}"/>` +
      `<text x="${x + width / 2}" y="${y + 10}" text-anchor="middle" ` +
      `font-size="11" font-weight="bold" fill="#fff">${text}</text>`;
  }

  let over = "";
  const inks = new Map<string, string>();
  for (const [name, mark] of Object.entries(paints.marks)) {
    const cells = marked[name] ?? [];
    if (cells.length === 0) continue;
    if (mark.shape) over += shapes(cells, mark);
    else if (!mark.badge) over += dots(cells, mark.colour);
    else for (const place of cells) over += badge(place, mark.colour);
    if (!mark.ink) continue;
    for (const place of cells) inks.set(id(place), mark.ink);
  }

  const squares: Record<string, string> = {};
  for (const { row, col, tile } of all) {
    // A square is a line as thick as it is long. Like ones side by side share it.
    const goesOn = grid[row][col - 1]?.fill === tile.fill;
    squares[tile.fill] ??= "";
    squares[tile.fill] += goesOn ? "h1" : `M${col - 0.5} ${row}h1`;
    if (!fontSize) continue;
    const ink = inks.get(id({ row, col })) ?? tile.ink;
    const lines = tile.span * fontSize <= cellPx - 3 ? tile.lines : ["…"];
    for (const [i, line] of lines.entries()) {
      const down = 0.32 + 1.1 * (i - (lines.length - 1) / 2);
      const [x, y] = [col * cellPx, Math.round(row * cellPx + down * fontSize)];
      over += `<text x="${x}" y="${y}" ` +
        `font-size="${fontSize}" fill="${ink}">${line}</text>`;
    }
  }
  const colours = Object.entries(squares).map(([fill, d]) =>
    `<path d="${d}" stroke="${fill}" shape-rendering="crispEdges"/>`
  );
  return [colours.join(""), over];
}
