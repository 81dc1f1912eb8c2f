// What a reader sees after pasting an input.

import * as display from "../../display/mod.ts";
import type { Output } from "../../display/mod.ts";
import { total } from "../../core/grid.ts";
import { solve } from "../fast/solve.ts";
import * as library from "../rules.ts";
import type { Puzzle } from "../rules.ts";
import { type Round, simulate } from "../simulate.ts";
import { flows, totals } from "./charts.ts";
import { fits, tooLargeNote } from "./drawable.ts";
import { diagonals, move } from "./rules.ts";
import { grid, player, round } from "./states.ts";
import { windText } from "./wind.ts";
import { say } from "./words.ts";

/** The rules that the figures call by themselves. Pass your own, to see those. */
export type OwnRules = Partial<
  Pick<typeof library, "DIRECTIONS" | "diagonals" | "firstClouds">
>;

/** Shows what was read: the size, the first moves, and the grid if it can be drawn. */
export function input(
  { water, moves }: Puzzle,
  { firstClouds = library.firstClouds, DIRECTIONS = library.DIRECTIONS }:
    OwnRules = {},
): Output {
  const winds = moves.slice(0, 10)
    .map((wind) => windText(wind, DIRECTIONS[wind.direction]));
  if (moves.length > winds.length) winds.push("...");
  const read = say().read(water.length, moves.length, total(water));
  return display.show(
    winds.length > 0 ? `${read}: ${winds.join(", ")}` : read,
    ...fits(water.length)
      ? [
        grid({ water, clouds: firstClouds(water.length) }, display.say().start),
      ]
      : [],
  );
}

/**
 * Shows the answer and the figures of a run. Pass `run` and `rules` to draw your
 * own simulation. Past the judge's limits `solve` answers, and the output says so.
 */
export function overview(
  puzzle: Puzzle,
  run?: Iterable<Round>,
  rules?: OwnRules,
): Output {
  const { water, moves } = puzzle;
  if (!fits(water.length, moves.length)) {
    return display.show(
      say().answer(solve(puzzle)),
      ...run ? [display.say().byLibrary] : [],
      tooLargeNote(),
    );
  }
  const rounds = [...run ?? simulate(puzzle)];
  const last = rounds.at(-1)?.after;
  if (!last) return display.show(say().answer(total(water)));
  const [{ before, wet, wind, afterRain }] = rounds;
  const size = water.length;
  // A reader's run may have used other diagonals than ours. Unless we are given
  // theirs, that picture is left out, since it might contradict the run.
  const neighbours = rules?.diagonals ?? (run ? undefined : library.diagonals);
  return display.show(
    say().answer(total(last.water)),
    player(rounds, rules),
    round(rounds[0], undefined, rules),
    move(before.clouds, wet, wind, size, rules?.DIRECTIONS),
    ...neighbours && wet?.[0]
      ? [diagonals(afterRain.water, wet[0], neighbours(wet[0], size))]
      : [],
    grid(last, say().finish(total(last.water))),
    totals(rounds),
    flows(rounds),
  );
}

/** One picture of an input that a program got wrong: the right last round. */
export function drawRightRun(puzzle: Puzzle): Output {
  const rounds = [...simulate(puzzle)];
  return round(rounds.at(-1)!, say().lastRound(rounds.length));
}
