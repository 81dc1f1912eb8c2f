// Bounce counts as heat: by where a game starts, and by what one game hits.

import * as Plot from "@observablehq/plot";
import { type Bands, bands } from "../../display/bands.ts";
import { dots, heat, numbers } from "../../display/cells.ts";
import { figure, INK, stroke } from "../../display/figure.ts";
import {
  fit,
  type Frame,
  gridLines,
  gridPanel,
  path,
  rim,
  stamp,
} from "../../display/grid.ts";
import { tag } from "../../display/markup.ts";
import { type Output, show } from "../../display/output.ts";
import {
  type Cell,
  cellsWhere,
  HEADINGS,
  inside,
  largest,
  makeGrid,
} from "../../grid.ts";
import {
  bestStart,
  type Scores,
  scores as scoreEveryStart,
} from "../orbits.ts";
import type { Ball, Board } from "../rules.ts";
import { type Step, trace } from "../trace.ts";
import { ARROWS } from "../words.ts";
import { startText } from "./game.ts";
import {
  blockMarks,
  boardKey,
  boardMarks,
  frameFor,
  holeMarks,
  leftOut,
  onSolid,
  WALL,
} from "./marks.ts";
import { blockColour, BLUE, startKey, startMark } from "./path.ts";
import { pathData, route, straightRuns } from "./route.ts";
import { say } from "./words.ts";

const HEAT = [
  "#fffdf8",
  "#fff0c2",
  "#fdd985",
  "#fbb254",
  "#f5853a",
  "#cf4420",
  "#8f1420",
];

type Values = (number | null)[][];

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

/** Draws how often one game hits each block and wall: the best, by default. */
export function hits(board: Board, from?: Ball, run?: Iterable<Step>): Output {
  const note = leftOut(board);
  if (note) return note;
  const start = from ?? bestStart(board);
  if (!start) return show(say().noStart);
  const steps = [...run ?? trace(board, start)];

  // One cell larger all round, for the wall.
  const counts = makeGrid<number | null>(board.length + 2, () => null);
  const sums = { block: 0, wall: 0 };
  for (const { at: { row, col }, event } of steps) {
    if (event !== "block" && event !== "wall") continue;
    counts[row + 1][col + 1] = (counts[row + 1][col + 1] ?? 0) + 1;
    sums[event]++;
  }
  const top = largest(counts);
  const scale = bands(say().hits, top, HEAT);
  const frame = fit(board.length, board.length > 12 ? 610 : 440, 1, 50);
  const marks = [
    rim(frame, WALL),
    gridLines(frame),
    blockMarks(frame, board, "#aab3bd"),
    sums.block < 1000
      ? path(frame, pathData(straightRuns(route(start, steps, 0))), {
        stroke: "#7fa9d9",
        "stroke-width": 1.5 / frame.cell,
      })
      : null,
    hitMarks(frame, board, counts, scale),
    holeMarks(frame, board),
    startMark(frame, start),
  ];
  return figure({
    title: say().hitsTitle(startText(start), sums.block, sums.wall),
    panels: [gridPanel(frame, marks)],
    key: [scale.key.toSpliced(1, 1), [
      startKey(),
      ...sums.block < 1000
        ? [{ label: say().path, symbol: stroke("#7fa9d9") }]
        : [],
      ...boardKey(board, "#aab3bd"),
    ]],
  });
}

function hitMarks(
  frame: Frame,
  board: Board,
  counts: Values,
  scale: Bands,
): Plot.Markish {
  const count = ({ row, col }: Cell): number => counts[row + 1][col + 1]!;
  const cells = cellsWhere(counts, (value) => value !== null)
    .map(({ row, col }) => ({ row: row - 1, col: col - 1 }));
  if (frame.cell >= 20) {
    const wall = makeGrid(
      counts.length,
      ({ row, col }) =>
        inside({ row: row - 1, col: col - 1 }, board.length)
          ? null
          : counts[row][col],
    );
    const hit = (times: number): Board =>
      makeGrid(
        board.length,
        (cell) => count(cell) === times ? board[cell.row][cell.col] : 0,
      );
    return [
      heat(frame, wall, scale),
      [...new Set(cells.map(count))].map((times) =>
        blockMarks(frame, hit(times), scale.fill(times))
      ),
      Plot.text(cells, {
        ...onSolid(board),
        text: (cell) => `${frame.cell >= 36 ? "×" : ""}${count(cell)}`,
        fill: (cell) => scale.ink(count(cell)),
        fontSize: Math.min(14, 0.5 * frame.cell),
        fontWeight: "bold",
      }),
    ];
  }
  if (cells.length > 300) return heat(frame, counts, scale);
  // A few small cells would be lost on a large board, so they become discs.
  const width = Math.max(0.9, 9 / frame.cell);
  return [...Map.groupBy(cells, count)].map(([value, group]) => [
    dots(frame, group, INK, width + 1.5 / frame.cell),
    dots(frame, group, scale.fill(value), width),
  ]);
}
