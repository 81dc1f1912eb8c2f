// What `check` needs in order to name a mistake.

import { cellText } from "../../core/grid.ts";
import {
  type Catalogue,
  differenceText,
  explain,
  type ScaleMistake,
} from "../../core/catalogue.ts";
import { bestStart } from "../fast/orbits.ts";
import { generate, serpentine } from "../generate.ts";
import type { Board } from "../rules.ts";
import { type Step, trace } from "../trace.ts";
import { trickyBoard } from "./boards.ts";
import {
  difference,
  predict,
  RIGHT_RULES,
  type Rules,
} from "./configurable_rules.ts";
import { MISTAKES } from "./mistakes.ts";
import { say as words } from "../words.ts";
import { say } from "./words.ts";

/** Whether a best game has over 300 steps. Any language can recurse that deep. */
function isDeep(boards: Board[]): boolean {
  return boards.some((board) =>
    !trace(board, bestStart(board)!).drop(300).next().done
  );
}

const recursion: ScaleMistake<Board[]> = {
  name: "pinball-recursion-depth",
  lesson: "4-mistakes",
  explain: () => explain(say().mistakes["recursion-depth"]),
  // The large boards with short games rule out an array that is too small.
  inputsToTry: (failing, verdict) =>
    verdict === "crash" && isDeep(failing)
      ? [
        ...[40, 60].map((blocks) => generate({ size: 100, blocks })),
        ...[10, 100, 99].map((size) => [serpentine(size)]),
      ]
      : [],
  fits: (results) =>
    results.some(({ verdict }) => verdict) &&
    results.every(({ input, verdict }) =>
      !verdict || (verdict === "crash" && isDeep(input))
    ),
};

function stepLine(step: Step | undefined): string {
  if (!step) return say().stopped;
  const { ball, score, end } = step;
  const heading = words().headings[ball.heading];
  return say().ball(cellText(ball), heading, score, !!end);
}

export const catalogue: Catalogue<Board[], Rules> = {
  rightVariants: [RIGHT_RULES, {
    ...RIGHT_RULES,
    shortcut: (turns) => 2 * turns + 1,
  }],
  mistakes: MISTAKES,
  predict,
  tinyInput(random) {
    const board = (): Board => trickyBoard(random, random.between(5, 6));
    if (random.chance(0.8)) return [board()];
    // Several boards show what a program keeps from one to the next.
    return random.chance(0.5) ? [board(), board()] : Array(3).fill(board());
  },
  describeDifference(boards, rules) {
    const found = difference(boards, rules);
    if (!found) return;
    const { number, start, right, wrong, at } = found;
    const { row, col, heading } = start;
    const from = words().from(cellText(start), words().headings[heading]);
    const board = stepsOptions(number);
    if (!right) return { text: say().extra(from), stepsOptions: board };
    const title = say().differAt(from, at + 1);
    return {
      text: wrong
        ? differenceText(title, stepLine(right[at]), stepLine(wrong[at]))
        : say().unplayed(from),
      stepsOptions: [...board, "--start", `${row},${col},${heading}`],
    };
  },
  scaleMistakes: [recursion],
};

export function stepsOptions(line: number): string[] {
  return line > 1 ? ["--board", `${line}`] : [];
}
