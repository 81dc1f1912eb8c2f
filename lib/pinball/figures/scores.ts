// Heatmaps of the score, by the cell where a game starts.

import type * as Plot from "@observablehq/plot";
import * as z from "zod";
import * as display from "../../display/mod.ts";
import type { Frame, GridStyle, Output, Palette } from "../../display/mod.ts";
import { type Cell, cellsWhere, HEADINGS, makeGrid } from "../../core/grid.ts";
import { expecting } from "../../input/schema.ts";
import { type Scores, scores as scoreEveryStart } from "../fast/orbits.ts";
import type { Ball, Board } from "../rules.ts";
import { ARROWS, say as words } from "../words.ts";
import { BALL, fits, tooLargeNote } from "./drawable.ts";
import { boardKey, boardMarks, frameFor, HEAT } from "./board_marks.ts";
import { blockColour, BLUE } from "./game_marks.ts";
import { say } from "./words.ts";

/** A start, and what its game scored: Infinity if it never ends. */
export type ScoredStart = Ball & { score: number };

const GAMES = display.listOf(
  BALL.extend({
    score: z.custom<number>(
      (score) => Number.isInteger(score) || score === Infinity,
      expecting(() => display.say().whole),
    ),
  }),
);

/** A cell where no game starts holds null, which is drawn as blank. */
const SCORES: GridStyle<number | null> = {
  colours(values) {
    const ended = values.filter((score) => Number.isFinite(score)) as number[];
    const endless = { value: Infinity, colour: BLUE, label: say().neverEnds };
    const scale = display.bands(say().score, ended, HEAT);
    const { fill, ink, key } = values.includes(Infinity)
      ? display.withSpecial(scale, endless)
      : scale;
    return {
      fill: (score) => fill(score ?? 0),
      ink: (score) => ink(score ?? 0),
      key,
    };
  },
  lines: (score) => [score === Infinity ? "∞" : `${score}`],
};

/**
 * The scores as a grid for each heading, and a title if any game never ends.
 * With none given, they are the library's.
 */
function readScores(
  board: Board,
  given?: Scores | Iterable<ScoredStart>,
): { grids: Scores; endlessTitle?: string } {
  display.checkGrid("board", board);
  if (!given) return { grids: scoreEveryStart(board) };
  if (!(Symbol.iterator in given)) return { grids: given };
  const games = [...given];
  display.checkValue("games", GAMES, games);
  display.checkCells("games", games, board.length);
  const [up, down, left, right] = HEADINGS.map(() =>
    makeGrid<number | null>(board.length, () => null)
  );
  const grids = { up, down, left, right };
  for (const { row, col, heading, score } of games) {
    grids[heading][row][col] = score;
  }
  const endless = games.filter(({ score }) => score === Infinity).length;
  if (endless === 0) return { grids };
  return { grids, endlessTitle: say().endlessGames(endless, games.length) };
}

/** The highest of some scores, or null if there is none. */
function highest(scores: (number | null)[]): number | null {
  return scores.reduce(
    (a, b) => a === null || (b !== null && b > a) ? b : a,
    null,
  );
}

function scoreMarks(
  frame: Frame,
  board: Board,
  grid: (number | null)[][],
  palette: Palette<number | null>,
): Plot.Markish {
  const [colours, numbers] = display.paintLayers(frame, { grid }, palette);
  return [colours, boardMarks(frame, board, numbers, blockColour(frame))];
}

/** Marks the best starts, and gives the symbol for the key. */
function bestMarks(
  frame: Frame,
  cells: Cell[],
  fill: string,
): [Plot.Markish, string] {
  if (frame.cellPx < 20) {
    const rings = [[BLUE, 13], ["#fff", 9], [fill, 6]] as const;
    return [
      rings.map(([colour, pixels]) =>
        display.discs(cells, colour, pixels / frame.cellPx)
      ),
      rings.map(([fill, pixels]) =>
        display.tag("circle", { cx: 8, cy: 8, r: pixels / 2, fill })
      ).join(""),
    ];
  }
  const lines = [["#000", 4], ["#fff", 2]] as const;
  const d = display.stamp(cells, "m-.43-.43h.86v.86h-.86z");
  return [
    lines.map(([stroke, pixels]) =>
      display.path(d, { stroke, "stroke-width": pixels / frame.cellPx })
    ),
    lines.map(([stroke, pixels]) =>
      display.tag("path", {
        d: "M2 2h12v12H2z",
        fill,
        stroke,
        "stroke-width": pixels,
      })
    ).join(""),
  ];
}

/** Draws the best score from each start cell, over its four headings. */
export const scores = display.catchRefusal((
  board: Board,
  games?: Scores | Iterable<ScoredStart>,
  title?: string,
): Output => {
  if (!fits(board)) return tooLargeNote();
  const { grids, endlessTitle } = readScores(board, games);
  const values = makeGrid(
    board.length,
    ({ row, col }) =>
      highest(HEADINGS.map((heading) => grids[heading][row][col])),
  );
  const top = highest(values.flat()) ?? 0;
  const best = cellsWhere(values, (value) => value === top && top < Infinity);
  const palette = display.paletteFor([values], SCORES);
  return display.gridFigure(frameFor(board.length), (frame) => {
    // Outlines on more than a few cells would hide the colours.
    const outlined = best.length <= (frame.cellPx >= 20 ? 150 : 60) ? best : [];
    const [outline, symbol] = bestMarks(
      frame,
      outlined,
      palette.colours.fill(top),
    );
    return {
      title: endlessTitle ?? title ??
        (best.length ? say().scores(top, best.length) : say().noStart),
      marks: [scoreMarks(frame, board, values, palette), outline],
      key: [palette.colours.key, [
        ...outlined.length ? [{ label: say().best, symbol }] : [],
        ...boardKey(board, blockColour(frame)),
      ]],
      note: games ? undefined : display.say().byLibrary,
    };
  });
});

/** Draws the score from each start cell, once for each heading. */
export const scoresByHeading = display.catchRefusal((
  board: Board,
  games?: Scores | Iterable<ScoredStart>,
  title?: string,
): Output => {
  if (!fits(board)) return tooLargeNote();
  const { grids, endlessTitle } = readScores(board, games);
  const frame = frameFor(board.length, 4);
  const palette = display.paletteFor(Object.values(grids), SCORES);
  const panels = HEADINGS.map((heading) => {
    const best = highest(grids[heading].flat()) ?? 0;
    const caption = say().going(words().headings[heading], best);
    const marks = [scoreMarks(frame, board, grids[heading], palette)];
    return display.gridPanel(frame, marks, `${ARROWS[heading]} ${caption}`);
  });
  return display.figure({
    title: endlessTitle ?? title ?? say().byHeading,
    alt: panels.map(({ caption }) => caption).join(". "),
    panels,
    key: [palette.colours.key, boardKey(board, blockColour(frame))],
    note: games ? undefined : display.say().byLibrary,
  });
});
