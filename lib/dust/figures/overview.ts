// What a reader sees after pasting an input.

import * as display from "../../display/mod.ts";
import type { Output } from "../../display/mod.ts";
import { solve } from "../fast/solve.ts";
import { type Puzzle, total } from "../rules.ts";
import { scenes } from "../scenes.ts";
import { simulate } from "../simulate.ts";
import { totals } from "./charts.ts";
import { fits, tooLargeNote } from "./drawable.ts";
import { second } from "./rooms.ts";
import { ROOM } from "./style.ts";
import { say } from "./words.ts";

/** Shows what was read, and the room if it can be drawn. */
export function input({ room, seconds }: Puzzle): Output {
  return display.show(
    say().read(room.length, room[0].length, seconds),
    ...fits(room)
      ? [display.drawScenes(display.say().start, [{ grid: room }], ROOM)]
      : [],
  );
}

/** Shows the answer, a player, the first second and the totals. */
export function overview(puzzle: Puzzle): Output {
  const answer = say().answer(solve(puzzle));
  if (!fits(puzzle.room)) return display.show(answer, tooLargeNote());
  if (puzzle.seconds === 0) return display.show(answer);

  const run = [...scenes(puzzle)];
  const captioned = run.map(({ round, phase, grid }) => ({
    grid,
    caption: round === 0
      ? display.say().start
      : say().step(round, phase, total(grid)),
  }));
  const amounts = run.filter(({ phase }) => phase !== "spread")
    .map(({ grid }) => total(grid));
  const player = display.playScenes(display.say().player, captioned, ROOM, 700);
  return display.show(answer, player, second(puzzle.room), totals(amounts));
}

/** One picture of an input that a program got wrong: the right last second. */
export function drawRightRun(puzzle: Puzzle): Output {
  return second([...simulate(puzzle)].at(-1)!.before);
}
