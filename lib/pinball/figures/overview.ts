// What a reader sees after pasting an input.

import { type Output, show } from "../../display/output.ts";
import { option, validate } from "../../input/schema.ts";
import { mapWithProgress } from "../../progress.ts";
import { answerLines } from "../input.ts";
import { bestStart, scores as scoreEveryStart } from "../orbits.ts";
import type { Ball, Board } from "../rules.ts";
import { solve } from "../solve.ts";
import { type Step, trace } from "../trace.ts";
import { board as drawBoard } from "./board.ts";
import { game, gameText } from "./game.ts";
import { hits } from "./hits.ts";
import { scores, scoresByHeading } from "./scores.ts";
import { leftOut } from "./marks.ts";
import { player } from "./player.ts";
import { say } from "./words.ts";

/** However many boards there are, a notebook does not swell past these. */
const [MOST_DRAWN, MOST_ANSWERS] = [3, 100];

/** Shows what was read: how many boards, their sizes, and the first if it can be drawn. */
export function input(boards: Board[]): Output {
  const sizes = boards.slice(0, 10).map(({ length }) => `${length}×${length}`);
  if (boards.length > sizes.length) sizes.push("...");
  return show(
    say().read(boards.length, sizes.join(", ")),
    ...leftOut(boards[0]) ? [] : [drawBoard(boards[0])],
  );
}

/** Options of {@link overview}. */
export type OverviewOptions = {
  /** The first board to draw, from 1. */
  firstBoard?: number;
  /** Your own rules, to draw each best game by. */
  play?: (board: Board, start: Ball) => Iterable<Step>;
};

/** Shows the answers, then the best game and the heatmaps of three boards. */
export function overview(
  boards: Board[],
  { firstBoard = 1, play = trace }: OverviewOptions = {},
): Output {
  validate(option("firstBoard", 1, boards.length), firstBoard);
  const drawn = boards.slice(firstBoard - 1, firstBoard - 1 + MOST_DRAWN);
  const answers = answerLines(
    mapWithProgress(boards.slice(0, MOST_ANSWERS), solve),
  );
  if (boards.length > MOST_ANSWERS) {
    answers.push(say().moreAnswers(boards.length - MOST_ANSWERS));
  }
  const figures = drawn.flatMap((board, i) => {
    const name = boards.length > 1 ? [say().boardName(firstBoard + i)] : [];
    const note = leftOut(board, say().allFigures);
    if (note) return [...name, note];
    const start = bestStart(board);
    if (!start) return [...name, drawBoard(board, say().noStart)];
    const steps = [...play(board, start)];
    const all = scoreEveryStart(board);
    return [
      ...name,
      game(board, start, steps),
      scores(board, all),
      scoresByHeading(board, all),
      hits(board, start, steps),
      // Only one, for a player is as large as all the other figures together.
      ...i === 0 ? [player(board, start, steps)] : [],
    ];
  });
  if (boards.length > drawn.length) {
    figures.unshift(say().firstBoards(drawn.length, boards.length));
  }
  return show([say().answers, ...answers].join("\n"), ...figures);
}

/** One picture of a board that a program got wrong: the right best game. */
export function failing(board: Board): Output {
  const start = bestStart(board);
  if (!start) return drawBoard(board, say().noStart);
  const steps = [...trace(board, start)];
  return game(board, start, steps, say().bestGame(gameText(start, steps)));
}
