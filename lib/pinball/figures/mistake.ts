// A game by wrong rules, beside the right one.

import * as Plot from "@observablehq/plot";
import * as display from "../../display/mod.ts";
import type { Output } from "../../display/mod.ts";
import { sameCell } from "../../core/grid.ts";
import { InputError } from "../../input/error.ts";
import { EXAMPLES } from "../check/inputs.ts";
import {
  difference,
  RIGHT_RULES,
  type Rules,
} from "../check/configurable_rules.ts";
import { MISTAKES } from "../check/mistakes.ts";
import { say as checkWords } from "../check/words.ts";
import type { Board } from "../rules.ts";
import { gameMarks, startText } from "./game.ts";
import { boardKey, frameFor } from "./board_marks.ts";
import { say } from "./words.ts";

const RED = "#d6173a";
/** A game that never ends is drawn this far past the difference. */
const MOST_STEPS = 16;

/** Draws a catalogued mistake beside the right game, and rings where they part. */
export function mistake(name: string): Output {
  if (!Object.hasOwn(EXAMPLES, name)) {
    throw new InputError(
      display.say().noPicture(Object.keys(EXAMPLES).join(", ")),
    );
  }
  const { change } = MISTAKES.find((mistake) => mistake.name === name)!;
  // A program that never tests for home would not end. Real ones with this mistake
  // stop at the first reversal, and score 2k + 1 for the k turns before it.
  const shortcut = name.includes("no-return")
    ? (turns: number) => 2 * turns + 1
    : undefined;
  return drawDifference(
    [EXAMPLES[name]],
    { ...RIGHT_RULES, shortcut, ...change(RIGHT_RULES) },
    true,
  )!;
}

/** Draws a game by these rules beside the right one, if they play one differently. */
export function drawDifference(
  boards: Board[],
  rules: Rules,
  anyGame = false,
): Output | undefined {
  const found = difference(boards, rules, anyGame);
  if (!found?.right || !found.wrong?.length) return;
  const { number, start, at: step } = found;
  const [board, runs] = [boards[number - 1], [found.right, found.wrong]];
  const frame = frameFor(board.length, 2);
  const { at, event } = runs[0][step];
  const onWall = (index: number): number =>
    Math.max(-0.7, Math.min(index, board.length - 0.3));
  const ring = Plot.dot([{ row: onWall(at.row), col: onWall(at.col) }], {
    ...display.AT_CELL,
    r: (event === "wall" ? 0.28 : 0.46) * frame.cellPx,
    stroke: RED,
    strokeWidth: 2.5,
  });
  const games = runs.map((all, i) => {
    const steps = all.at(-1)?.end === "stepCap"
      ? all.slice(0, step + MOST_STEPS)
      : all;
    const { marks, key } = gameMarks(frame, board, start, steps);
    const { ball, score, end } = steps.at(-1)!;
    const ending = end === "home" && !sameCell(ball, start)
      ? rules.shortcut ? say().byShortcut : say().stops
      : say().ends[end ?? "none"];
    const run = [display.say().rightRun, display.say().wrongRun][i];
    const caption = say().result(run, score, ending);
    // The last marks are the bounces' numbers, which the ring must not cross out.
    const ringed = marks.toSpliced(-1, 0, ring);
    return { panel: display.gridPanel(frame, ringed, caption), key };
  });
  // Both games' entries, each once.
  const key = new Map(
    games.flatMap(({ key }) => key).map((item) => [item.symbol, item]),
  );
  const symbol =
    `<circle cx="8" cy="8" r="7" fill="none" stroke="${RED}" stroke-width="2"/>`;
  return display.figure({
    title: checkWords().differAt(startText(start), step + 1),
    alt: games.map(({ panel }) => panel.caption).join(". "),
    panels: games.map(({ panel }) => panel),
    key: [
      [...key.values(), { label: say().differHere, symbol }],
      boardKey(board),
    ],
  });
}
