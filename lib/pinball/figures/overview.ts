// What a reader sees after pasting an input.

import * as display from "../../display/mod.ts";
import type { Output } from "../../display/mod.ts";
import { option, validate } from "../../input/schema.ts";
import { mapWithProgress } from "../../core/progress.ts";
import { answerLines } from "../input.ts";
import { bestStart, scores as scoreEveryStart } from "../fast/orbits.ts";
import type { Board } from "../rules.ts";
import { solve } from "../fast/solve.ts";
import { trace } from "../trace.ts";
import { board as drawBoard } from "./board.ts";
import { game, gameText } from "./game.ts";
import { hits } from "./hits.ts";
import { scores, scoresByHeading } from "./scores.ts";
import { fits, tooLargeNote } from "./drawable.ts";
import { type OwnRules, playOwn } from "./own_rules.ts";
import { player } from "./player.ts";
import { say } from "./words.ts";

/** However many boards there are, a notebook does not swell past these. */
const [MOST_DRAWN, MOST_ANSWERS] = [3, 100];

/** Shows what was read: how many boards, their sizes, and the first if it can be drawn. */
export function input(given: Iterable<Board>): Output {
  const boards = [...given];
  const sizes = boards.slice(0, 10).map(({ length }) => `${length}×${length}`);
  if (boards.length > sizes.length) sizes.push("...");
  return display.show(
    say().read(boards.length, sizes.join(", ")),
    ...fits(boards[0]) ? [drawBoard(boards[0])] : [],
  );
}

/** Options of {@link overview}. */
export type OverviewOptions = OwnRules & {
  /** The first board to draw, from 1. */
  firstBoard?: number;
};

/**
 * Shows the answers, then the best game and the heatmaps of three boards. Given
 * `play`, it goes by your rules for 20 million steps, and names the boards that were
 * left to the library's.
 */
export function overview(
  given: Iterable<Board>,
  { firstBoard = 1, ...rules }: OverviewOptions = {},
): Output {
  const boards = [...given];
  validate(option("firstBoard", 1, boards.length), firstBoard);
  const drawn = boards.slice(firstBoard - 1, firstBoard - 1 + MOST_DRAWN);
  const answered = boards.slice(0, MOST_ANSWERS);
  const played = playOwn(new Set([...drawn, ...answered]), rules);
  const answers = answerLines(mapWithProgress(answered, (board) => {
    const answer = played.has(board) ? played.get(board)!.answer : solve(board);
    return answer === Infinity ? say().noAnswer : answer;
  }));
  const others = rangesText(
    answered.flatMap((board, i) => played.has(board) ? [] : i + 1),
  );
  const heading = [
    ...rules.play && others ? [say().tooMuch(others)] : [],
    say().answers,
  ];
  if (boards.length > MOST_ANSWERS) {
    answers.push(say().moreAnswers(boards.length - MOST_ANSWERS));
  }
  const figures = drawn.flatMap((board, i) => {
    const name = boards.length > 1 ? [say().boardName(firstBoard + i)] : [];
    if (!fits(board)) return [...name, tooLargeNote()];
    const own = played.get(board);
    if (rules.play && !own) name.push(display.say().byLibrary);
    const start = own ? own.best : bestStart(board);
    if (!start) return [...name, drawBoard(board, say().noStart)];
    const steps = own?.steps ?? [...trace(board, start)];
    // The starts after that game were not played, so there is no heatmap.
    if (own?.answer === Infinity) return [...name, game(board, start, steps)];
    const all = own?.games ?? scoreEveryStart(board);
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
  return display.show([...heading, ...answers].join("\n"), ...figures);
}

/** Writes 1, 3, 4 and 5 as "#1 #3–#5". */
function rangesText(numbers: number[]): string {
  const firsts = numbers.filter((number) => !numbers.includes(number - 1));
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return firsts.map((first, i) =>
    first === lasts[i] ? `#${first}` : `#${first}–#${lasts[i]}`
  ).join(" ");
}

/** One picture of a board that a program got wrong: the right best game. */
export function drawRightRun(board: Board): Output {
  const start = bestStart(board);
  if (!start) return drawBoard(board, say().noStart);
  const steps = [...trace(board, start)];
  return game(board, start, steps, say().bestGame(gameText(start, steps)));
}
