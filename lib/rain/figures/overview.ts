// What a reader sees after pasting an input.

import { type Output, show } from "../../display/output.ts";
import { total } from "../../grid.ts";
import { solve } from "../solve.ts";
import { diagonals as neighbours, firstClouds, type Puzzle } from "../rules.ts";
import { type Round, simulate } from "../simulate.ts";
import { flows, totals } from "./charts.ts";
import { leftOut, windText } from "./marks.ts";
import { player } from "./player.ts";
import { diagonals, move } from "./rules.ts";
import { grid, round } from "./states.ts";
import { say } from "./words.ts";

/** Shows what was read: the size, the first moves, and the grid if it can be drawn. */
export function input({ water, moves }: Puzzle): Output {
  const winds = moves.slice(0, 10).map(windText);
  if (moves.length > winds.length) winds.push("...");
  const read = say().read(water.length, moves.length, total(water));
  return show(
    winds.length > 0 ? `${read}: ${winds.join(", ")}` : read,
    ...leftOut(water.length)
      ? []
      : [grid({ water, clouds: firstClouds(water.length) }, say().start)],
  );
}

/**
 * Shows the answer and the figures of a run. Pass `run` to draw your own
 * simulation. Past the judge's limits it is not read, and `solve` answers.
 */
export function overview(
  puzzle: Puzzle,
  run: Iterable<Round> = simulate(puzzle),
): Output {
  const { water, moves } = puzzle;
  const note = leftOut(water.length, moves.length, say().allFigures);
  if (note) return show(say().answer(solve(puzzle)), note);
  const rounds = [...run];
  const last = rounds.at(-1)?.after;
  if (!last) return show(say().answer(total(water)));
  const [{ before, wet, wind, afterRain }] = rounds;
  const size = water.length;
  return show(
    say().answer(total(last.water)),
    player(rounds),
    round(rounds[0]),
    move(before.clouds, wet, wind, size),
    ...wet.slice(0, 1).map((cell) =>
      diagonals(afterRain.water, cell, neighbours(cell, size))
    ),
    grid(last, say().finish(total(last.water))),
    totals(rounds),
    flows(rounds),
  );
}

/** One picture of an input that a program got wrong: the right last round. */
export function failing(puzzle: Puzzle): Output {
  const rounds = [...simulate(puzzle)];
  return round(rounds.at(-1)!, say().lastRound(rounds.length));
}
