// One game's path on its board.

import type * as Plot from "@observablehq/plot";
import * as display from "../../display/mod.ts";
import type { Frame, KeyItem, Output } from "../../display/mod.ts";
import { cellText, nearGrid, sameCell } from "../../core/grid.ts";
import type { Ball, Board } from "../rules.ts";
import type { Step } from "../trace.ts";
import { checkGame, fits, tooLargeNote } from "./drawable.ts";
import { boardKey, boardMarks, frameFor, PURPLE } from "./board_marks.ts";
import {
  blockColour,
  BLUE,
  bounceLabels,
  jumpMarks,
  labelMarks,
  laneWidth,
  ORANGE,
  pathMarks,
  startKey,
  startMark,
} from "./game_marks.ts";
import { route } from "./route.ts";
import { say as words } from "../words.ts";
import { say } from "./words.ts";

/** A game on its board, with the key that it needs. */
export function gameMarks(
  frame: Frame,
  board: Board,
  start: Ball,
  steps: Step[],
): { marks: Plot.Markish[]; key: KeyItem[] } {
  const legs = route(start, steps, laneWidth(frame), board.length);
  const [labels, complete] = bounceLabels(frame, start, legs);
  const marks = [
    boardMarks(frame, board, pathMarks(frame, legs), blockColour(frame)),
    jumpMarks(frame, steps),
    startMark(frame, start),
    labelMarks(frame, labels),
  ];
  const key = [startKey(), {
    label: say().path,
    symbol: display.lineSymbol(BLUE),
  }];
  if (labels.length > 0) {
    key.push({
      label: say().bounce(complete),
      symbol: `<circle cx="8" cy="8" r="8" fill="${ORANGE}"/>` +
        '<text x="5" y="12" font-size="11" font-weight="bold" fill="#fff">1</text>',
    });
  }
  if (legs.some(({ exit }) => exit)) {
    key.push({ label: say().jump, symbol: display.lineSymbol(PURPLE, "4 3") });
  }
  return { marks, key };
}

export function startText(start: Ball): string {
  return words().from(cellText(start), words().headings[start.heading]);
}

/** Says in a sentence how a game went. */
export function gameText(start: Ball, steps: Step[]): string {
  const last = steps.at(-1);
  if (last?.end === "stepCap") {
    return say().endlessGame(startText(start), steps.length);
  }
  return say().game(
    startText(start),
    last?.score ?? 0,
    say().ends[last?.end ?? "none"] ?? last?.end,
  );
}

/** Says so if the ball goes through the wall, where no picture follows it. */
export function strayNote(
  { length }: Board,
  steps: Step[],
): string | undefined {
  const stray = steps.find(({ at }) => !sameCell(at, nearGrid(at, length)));
  return stray && say().strays(cellText(stray.at));
}

/** Draws the path of one game, with its bounces numbered and its jumps. */
export const game = display.catchRefusal((
  board: Board,
  start: Ball,
  run: Iterable<Step>,
  title?: string,
): Output => {
  if (!fits(board)) return tooLargeNote();
  const steps = checkGame(board, start, run);
  return display.gridFigure(frameFor(board.length), (frame) => {
    const { marks, key } = gameMarks(frame, board, start, steps);
    return {
      title: title ?? gameText(start, steps),
      marks,
      key: [key, boardKey(board, blockColour(frame))],
      note: strayNote(board, steps),
    };
  });
});
