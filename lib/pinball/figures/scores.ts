// Heatmaps of the score, by the cell where a game starts.

import type * as Plot from "@observablehq/plot";
import { type Bands, bands } from "../../display/bands.ts";
import { dots, heat, numbers, type Values } from "../../display/cells.ts";
import { figure } from "../../display/figure.ts";
import { type Frame, gridPanel, path, stamp } from "../../display/grid.ts";
import { tag } from "../../display/markup.ts";
import type { Output } from "../../display/output.ts";
import {
  type Cell,
  cellsWhere,
  HEADINGS,
  largest,
  makeGrid,
} from "../../grid.ts";
import { type Scores, scores as scoreEveryStart } from "../orbits.ts";
import type { Board } from "../rules.ts";
import { ARROWS } from "../words.ts";
import { boardKey, boardMarks, frameFor, HEAT, leftOut } from "./marks.ts";
import { blockColour, BLUE } from "./path.ts";
import { say } from "./words.ts";

function scoreMarks(
  frame: Frame,
  board: Board,
  values: Values,
  scale: Bands,
  top: number,
): Plot.Markish {
  return [
    heat(frame, values, scale),
    boardMarks(
      frame,
      board,
      numbers(frame, values, top, scale.ink),
      blockColour(frame),
    ),
  ];
}

/** Marks the best starts, and gives the symbol for the key. */
function bestMarks(
  frame: Frame,
  cells: Cell[],
  fill: string,
): [Plot.Markish, string] {
  if (frame.cell < 20) {
    const rings = [[BLUE, 13], ["#fff", 9], [fill, 6]] as const;
    return [
      rings.map(([colour, pixels]) =>
        dots(frame, cells, colour, pixels / frame.cell)
      ),
      rings.map(([fill, pixels]) =>
        tag("circle", { cx: 8, cy: 8, r: pixels / 2, fill })
      ).join(""),
    ];
  }
  const lines = [["#000", 4], ["#fff", 2]] as const;
  const d = stamp(cells, "m-.43-.43h.86v.86h-.86z");
  return [
    lines.map(([stroke, pixels]) =>
      path(frame, d, { stroke, "stroke-width": pixels / frame.cell })
    ),
    lines.map(([stroke, pixels]) =>
      tag("path", { d: "M2 2h12v12H2z", fill, stroke, "stroke-width": pixels })
    ).join(""),
  ];
}

/** Draws the best score from each start cell, over its four headings. */
export function scores(board: Board, all?: Scores, title?: string): Output {
  const note = leftOut(board);
  if (note) return note;
  const { up, down, left, right } = all ?? scoreEveryStart(board);
  const values = makeGrid(
    board.length,
    ({ row, col }) =>
      up[row][col] === null
        ? null
        : Math.max(...[up, down, left, right].map((grid) => grid[row][col]!)),
  );
  const top = largest(values);
  const best = cellsWhere(values, (value) => value === top);
  const frame = frameFor(board.length);
  const scale = bands(say().score, top, HEAT);
  // Outlines on more than a few cells would hide the colours.
  const outlined = best.length <= (frame.cell >= 20 ? 150 : 60) ? best : [];
  const [outline, symbol] = bestMarks(frame, outlined, scale.fill(top));
  return figure({
    title: title ??
      (best.length ? say().scores(top, best.length) : say().noStart),
    panels: [
      gridPanel(frame, [scoreMarks(frame, board, values, scale, top), outline]),
    ],
    key: [scale.key, [
      ...outlined.length ? [{ label: say().best, symbol }] : [],
      ...boardKey(board, blockColour(frame)),
    ]],
  });
}

/** Draws the score from each start cell, once for each heading. */
export function scoresByHeading(
  board: Board,
  all?: Scores,
  title?: string,
): Output {
  const note = leftOut(board);
  if (note) return note;
  const grids = all ?? scoreEveryStart(board);
  const top = Math.max(...Object.values(grids).map(largest));
  const frame = frameFor(board.length, 4);
  const scale = bands(say().score, top, HEAT);
  const panels = HEADINGS.map((heading) =>
    gridPanel(
      frame,
      [scoreMarks(frame, board, grids[heading], scale, top)],
      `${ARROWS[heading]} ${
        say().going(say().headings[heading], largest(grids[heading]))
      }`,
    )
  );
  return figure({
    title: title ?? say().byHeading,
    alt: panels.map(({ caption }) => caption).join(". "),
    panels,
    key: [scale.key, boardKey(board, blockColour(frame))],
  });
}
