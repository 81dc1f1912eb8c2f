// All that `explore`, `check` and the playground draw of pinball.

import { HEADINGS } from "../../core/grid.ts";
import type { Picker, ProblemFigures } from "../../display/problem_figures.ts";
import { gridPanel, shrinkTo } from "../../display/mod.ts";
import { ballAt, type Board } from "../rules.ts";
import { bestStart, trace } from "../mod.ts";
import { problem } from "../problem.ts";
import { say as words } from "../words.ts";
import { fits } from "./drawable.ts";
import { boardMarks, frameFor } from "./board_marks.ts";
import { drawDifference } from "./mistake.ts";
import { drawRightRun, input, overview } from "./overview.ts";
import { player } from "./player.ts";
import { say } from "./words.ts";

export const figures: ProblemFigures<Board[]> = {
  problem,
  title: () => words().name,
  drawInput: input,
  drawOverview: (boards, firstBoard) => overview(boards, { firstBoard }),
  drawRightRun: (boards, part) => drawRightRun(boards[part - 1]),
  drawDifference,
  parts: (boards) => ({
    label: say().boardField,
    count: boards.length,
    only: (part) => [boards[part - 1]],
  }),
  picker: (boards, part, maxWidth) => picker(boards[part - 1], maxWidth),
};

/** Plays from the chosen cell: with the chosen heading, or with its best. */
function picker(board: Board, maxWidth: number): Picker | undefined {
  const first = fits(board) && bestStart(board);
  if (!first) return;
  const frame = shrinkTo(maxWidth, frameFor(board.length));
  const { pick, headingField, bestHeading } = say();
  return {
    prompt: pick,
    panel: gridPanel(frame, [boardMarks(frame, board)]),
    size: board.length,
    first,
    choice: {
      label: headingField,
      options: { "": bestHeading, ...words().headings },
    },
    show(cell, choice) {
      const [{ start, steps }] = HEADINGS.filter((heading) =>
        !choice || heading === choice
      )
        .map((heading) => ballAt(cell, heading))
        .map((start) => ({ start, steps: [...trace(board, start)] }))
        .sort((a, b) => b.steps.at(-1)!.score - a.steps.at(-1)!.score);
      return player(board, start, steps);
    },
  };
}
