// Figures of the pieces: a board at rest, and the bounce table.

import * as display from "../../display/mod.ts";
import type { Output, Panel } from "../../display/mod.ts";
import {
  AHEAD,
  type Cell,
  cellsWhere,
  cellText,
  gridLine,
  type Heading,
  HEADINGS,
  makeGrid,
  nearGrid,
  sameCell,
} from "../../core/grid.ts";
import { ballAt, type Board, BOUNCE, type Outcome } from "../rules.ts";
import { fits, HEADING, tooLargeNote } from "./drawable.ts";
import {
  blockMarks,
  blockNumbers,
  boardKey,
  boardMarks,
  frameFor,
  PURPLE,
  WALL,
} from "./board_marks.ts";
import { BLUE, GREEN, jumpArrows, ORANGE, pathMarks } from "./game_marks.ts";
import { plus, route } from "./route.ts";
import { say as words } from "../words.ts";
import { say } from "./words.ts";

/** Draws a board, with each block's number if it fits. */
export const board = display.catchRefusal(
  (board: Board, title?: string): Output => {
    if (!fits(board)) return tooLargeNote();
    display.checkGrid("board", board);
    const count = (low: number, high: number): number =>
      cellsWhere(board, (tile) => tile >= low && tile <= high).length;
    const summary = say().board(
      board.length,
      count(1, 5),
      count(6, 10) / 2,
      count(-1, -1),
    );
    return display.gridFigure(frameFor(board.length), (frame) => ({
      title: title ?? summary,
      alt: board.length <= 8 ? say().rows(gridLine(board)) : title && summary,
      marks: [boardMarks(frame, board, blockNumbers(frame, board))],
      key: [[
        { label: say().wall, symbol: display.swatch(WALL) },
        ...boardKey(board),
      ]],
    }));
  },
);

/** Draws what a look-up finds on a board and one cell beyond it. */
export const ring = display.catchRefusal((
  board: Board,
  tileAt: (board: Board, cell: Cell) => number,
): Output => {
  if (!fits(board)) return tooLargeNote();
  display.checkGrid("board", board);
  const tiles = makeGrid(
    board.length + 2,
    ({ row, col }) => tileAt(board, { row: row - 1, col: col - 1 }),
  );
  display.checkGrid("tileAt", tiles);
  const outside = [
    tiles[0],
    tiles.at(-1)!,
    ...tiles.map((row) => [row[0], row.at(-1)]),
  ];
  const frame = display.fit(tiles.length, tiles.length > 12 ? 610 : 400);
  return display.gridFigure(
    { ...frame, origin: { row: -1, col: -1 } },
    (frame) => ({
      title: say().ring(outside.flat().every((tile) => tile === 5)),
      marks: [
        boardMarks(frame, tiles, blockNumbers(frame, tiles)),
        display.gridLines(frame, "#ffffff55"),
      ],
      key: [boardKey(tiles)],
    }),
  );
});

/** Draws where a rule sends a ball from each wormhole, and marks the misses. */
export const jumps = display.catchRefusal(
  (board: Board, exitFrom: (entry: Cell) => Cell): Output => {
    if (!fits(board)) return tooLargeNote();
    display.checkGrid("board", board);
    const all = cellsWhere(board, (tile) => tile >= 6).map((from) => ({
      from,
      to: exitFrom(from),
    }));
    display.checkCells("exit", all.map(({ to }) => to));
    const misses = all.filter(({ from, to }) =>
      sameCell(from, to) ||
      board[to.row]?.[to.col] !== board[from.row][from.col]
    );
    const strays = misses.map(({ from, to }) => ({
      from,
      to: nearGrid(to, board.length),
    }));
    const landings = all.filter((jump) => !misses.includes(jump));
    const key = [{
      label: say().goodJump,
      symbol: display.lineSymbol(PURPLE, "4 3"),
    }];
    if (misses.length > 0) {
      key.push({ label: say().badJump, symbol: display.lineSymbol(ORANGE) });
    }
    const alt = all.map(({ from, to }) =>
      `${cellText(from)} → ${cellText(to)}`
    );
    return display.gridFigure(frameFor(board.length), (frame) => ({
      title: say().jumps(misses.length, all.length),
      alt: alt.join(", "),
      marks: [
        boardMarks(frame, board),
        jumpArrows(frame, landings),
        jumpArrows(frame, strays, { stroke: ORANGE, strokeWidth: 2.5 }),
        display.crosses(strays.map(({ to }) => to), ORANGE, 30),
      ],
      key: [key, boardKey(board)],
    }));
  },
);

/** Draws what a bounce rule does, for each block and each heading. */
export const bounces = display.catchRefusal((
  bounce: (block: number, heading: Heading) => Heading,
  title?: string,
): Output => {
  const cases = [1, 2, 3, 4, 5].flatMap((block) =>
    HEADINGS.map((before) => {
      const after = bounce(block, before);
      display.checkValue(`bounce(${block}, "${before}")`, HEADING, after);
      return { block, before, after };
    })
  );
  const edited = cases.filter(({ block, before, after }) =>
    after !== BOUNCE[block][before]
  )
    .length;
  const key = [
    { label: say().turns, symbol: display.lineSymbol(BLUE) },
    { label: say().reverses, symbol: display.lineSymbol(ORANGE) },
  ];
  if (cases.some(({ before, after }) => before === after)) {
    key.push({ label: say().goesOn, symbol: display.lineSymbol(GREEN) });
  }
  const panels = cases.map(({ block, before, after }) =>
    bouncePanel(block, before, after)
  );
  return display.figure({
    title: title ?? (edited ? say().editedBounces(edited) : say().bounces),
    alt: panels.map(({ caption }) => caption).join("; "),
    panels,
    key: [key],
  });
});

/** One block, and the path of a ball that comes in and goes out. */
function bouncePanel(block: number, before: Heading, after: Heading): Panel {
  const frame = { ...display.fit(1, 100, 0.85, 36), bare: true };
  const centre = { row: 0, col: 0 };
  const entry = plus(centre, -1.3, AHEAD[before]);
  const exit = plus(centre, 1.3, AHEAD[after]);
  const reverses = sameCell(entry, exit);
  const steps: Outcome[] = [
    { at: centre, event: "block", ball: ballAt(centre, after) },
    { at: exit, event: "roll", ball: ballAt(exit, after) },
  ];
  const legs = route(
    ballAt(entry, before),
    steps,
    reverses ? 0.17 : 0,
    Infinity,
  );
  const marks = [
    display.gridLines(frame),
    blockMarks(frame, [[block]]),
    pathMarks(frame, legs, reverses ? ORANGE : after === before ? GREEN : BLUE),
    blockNumbers(frame, [[block]]),
  ];
  const { headings } = words();
  const caption = say().bounceCase(block, headings[before], headings[after]);
  return display.gridPanel(frame, marks, caption);
}
