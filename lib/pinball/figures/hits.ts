// A heatmap of what one game hits.

import * as Plot from "@observablehq/plot";
import * as display from "../../display/mod.ts";
import type { Colours, Frame, Output } from "../../display/mod.ts";
import { type Cell, cellText, makeGrid, nearGrid } from "../../core/grid.ts";
import { bestStart } from "../fast/orbits.ts";
import { type Ball, type Board, isHit } from "../rules.ts";
import { type Step, trace } from "../trace.ts";
import { checkGame, fits, tooLargeNote } from "./drawable.ts";
import { gameText, startText, strayNote } from "./game.ts";
import {
  blockShape,
  boardKey,
  boardMarks,
  HEAT,
  onSolid,
  PALE,
} from "./board_marks.ts";
import { startKey, startMark } from "./game_marks.ts";
import { pathData, route, straightSegments } from "./route.ts";
import { say } from "./words.ts";

const FAINT = "#7fa9d9";

/** Draws how often one game hits each block and wall: the best, by default. */
export const hits = display.catchRefusal(
  (board: Board, from?: Ball, run?: Iterable<Step>): Output => {
    if (!fits(board)) return tooLargeNote();
    display.checkGrid("board", board);
    const start = from ?? bestStart(board);
    if (!start) return display.show(say().noStart);
    const steps = checkGame(board, start, run ?? trace(board, start));

    const all = steps.filter(({ event }) => isHit(event));
    const onWall = all.filter(({ event }) => event === "wall").length;
    const onBlocks = all.length - onWall;
    const places = all.map(({ at }) => nearGrid(at, board.length));
    const cells = [...Map.groupBy(places, cellText).values()]
      .map((same) => ({ ...same[0], count: same.length }));
    const scale = display.bands(
      say().hits,
      cells.map(({ count }) => count),
      HEAT,
    );
    // A path that fills the board would only hide the heat.
    const segments = onBlocks < 1000
      ? straightSegments(route(start, steps, 0, board.length))
      : [];
    const wide = display.fit(
      board.length,
      board.length > 12 ? 610 : 440,
      1,
      50,
    );
    return display.gridFigure(wide, (frame) => {
      const line = display.path(pathData(segments), {
        stroke: FAINT,
        "stroke-width": 1.5 / frame.cellPx,
      });
      const over = [line, hitMarks(frame, board, cells, scale)];
      return {
        title: steps.at(-1)?.end === "stepCap"
          ? gameText(start, steps)
          : say().hitsTitle(startText(start), onBlocks, onWall),
        marks: [boardMarks(frame, board, over, PALE), startMark(frame, start)],
        // No cell is drawn for 0 hits, so the key leaves that entry out.
        key: [scale.key.toSpliced(1, 1), [
          startKey(),
          ...segments.length > 0
            ? [{ label: say().path, symbol: display.lineSymbol(FAINT) }]
            : [],
          ...boardKey(board, PALE),
        ]],
        note: run ? strayNote(board, steps) : display.say().byLibrary,
      };
    });
  },
);

/** Colours the cells that were hit, and writes their counts if there is room. */
function hitMarks(
  frame: Frame,
  board: Board,
  cells: (Cell & { count: number })[],
  scale: Colours,
): Plot.Markish {
  const byColour = [...Map.groupBy(cells, ({ count }) => scale.fill(count))];
  if (frame.cellPx >= 20) {
    return [
      byColour.map(([fill, group]) => {
        // The wall is made of squares, like block 5.
        const shapes = group.map((cell) =>
          display.stamp([cell], blockShape(board[cell.row]?.[cell.col] ?? 5))
        );
        return display.path(shapes.join(""), { fill });
      }),
      Plot.text(cells, {
        ...onSolid(board),
        text: ({ count }) => `${frame.cellPx >= 36 ? "×" : ""}${count}`,
        fill: ({ count }) => scale.ink(count),
        fontSize: Math.min(14, 0.5 * frame.cellPx),
        fontWeight: "bold",
      }),
    ];
  }
  if (cells.length > 300) {
    // One cell larger all round, for the wall.
    const fills = makeGrid<string | undefined>(
      board.length + 2,
      () => undefined,
    );
    for (const { row, col, count } of cells) {
      fills[row + 1][col + 1] = scale.fill(count);
    }
    return display.raster(frame, 1, (x, y) => fills[y][x], 1);
  }
  // A few small cells would be lost on a large board, so they become discs.
  const width = Math.max(0.9, 9 / frame.cellPx);
  return byColour.map(([fill, group]) => [
    display.discs(group, display.INK, width + 1.5 / frame.cellPx),
    display.discs(group, fill, width),
  ]);
}
