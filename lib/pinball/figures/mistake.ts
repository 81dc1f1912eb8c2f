import * as Plot from "@observablehq/plot";
import { figure } from "../../display/figure.ts";
import { AT } from "../../display/grid.ts";
import type { Output } from "../../display/output.ts";
import { say as common } from "../../display/words.ts";
import { sameCell } from "../../core/grid.ts";
import { InputError } from "../../input/error.ts";
import { misplay } from "../practice/misplay.ts";
import { MISTAKES } from "../practice/mistakes.ts";
import type { Ball } from "../rules.ts";
import { starts, type Step, trace } from "../trace.ts";
import { gamePanel, startText } from "./game.ts";
import { boardKey, frameFor } from "./marks.ts";
import { say } from "./words.ts";

const RED = "#d6173a";
/** A game that never ends is drawn this far past the parting. */
const MOST_STEPS = 16;

/** Draws a catalogued mistake beside the right game, and rings where they part. */
export function mistake(name: string): Output {
  // The others play each game rightly, but choose the wrong ones to play.
  const drawable = MISTAKES.filter(({ slips }) =>
    slips && !slips.skipsSeen && !slips.startsOn
  );
  const found = drawable.find((mistake) => mistake.name === name);
  if (!found) {
    throw new InputError(
      common().noPicture(drawable.map(({ name }) => name).join(", ")),
    );
  }
  const [board] = found.example();

  const outcome = (steps: Step[]): string =>
    `${steps.at(-1)?.score} ${steps.at(-1)?.end}`;
  const play = (
    start: Ball,
  ): Step[][] => [[...trace(board, start)], [
    ...misplay(board, start, found.slips!),
  ]];
  // The longest right game that goes wrong has the most to show.
  const [{ start, runs }] = starts(board).map((start) => ({
    start,
    runs: play(start),
  }))
    .filter(({ runs: [right, wrong] }) => outcome(right) !== outcome(wrong))
    .sort((a, b) => b.runs[0].at(-1)!.score - a.runs[0].at(-1)!.score);
  const parting = runs[0].findIndex((step, i) =>
    JSON.stringify(step) !== JSON.stringify(runs[1][i])
  );

  const frame = frameFor(board.length, 2);
  const { at, event } = runs[0][parting];
  const onWall = (index: number): number =>
    Math.max(-0.7, Math.min(index, board.length - 0.3));
  const ring = Plot.dot([{ row: onWall(at.row), col: onWall(at.col) }], {
    ...AT,
    r: (event === "wall" ? 0.28 : 0.46) * frame.cell,
    stroke: RED,
    strokeWidth: 2.5,
  });
  const games = runs.map((all, i) => {
    const steps = all.at(-1)?.end === "stepCap"
      ? all.slice(0, parting + MOST_STEPS)
      : all;
    const { panel, key } = gamePanel(frame, board, start, steps, ring);
    const { ball, score, end } = steps.at(-1)!;
    const ending = end === "home" && !sameCell(ball, start)
      ? say().byShortcut
      : say().ends[end ?? "none"];
    const run = [common().rightRun, common().wrongRun][i];
    return {
      panel: {
        ...panel,
        caption: say().result(run, score, ending),
      },
      key,
    };
  });
  const key = new Map(
    games.flatMap(({ key }) => key).map((item) => [item.symbol, item]),
  );
  const symbol =
    `<circle cx="8" cy="8" r="7" fill="none" stroke="${RED}" stroke-width="2"/>`;
  return figure({
    title: say().parting(startText(start), parting + 1),
    alt: games.map(({ panel }) => panel.caption).join(". "),
    panels: games.map(({ panel }) => panel),
    key: [[...key.values(), { label: say().parted, symbol }], boardKey(board)],
  });
}
