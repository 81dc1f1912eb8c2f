// What `check` needs in order to name a mistake.

import { cellsWhere, gridLine, makeGrid } from "../../core/grid.ts";
import {
  type Catalogue,
  differenceText,
  explain,
  type ScaleMistake,
} from "../../core/catalogue.ts";
import { cellsText, type Scene } from "../../core/scene.ts";
import { JUDGE } from "../input.ts";
import type { Puzzle } from "../rules.ts";
import { type Phases, simulate } from "../simulate.ts";
import { randomInput } from "./inputs.ts";
import {
  difference,
  play,
  RIGHT_RULES,
  type Rules,
} from "./configurable_rules.ts";
import { MISTAKES } from "./mistakes.ts";
import { say } from "./words.ts";

/** Full-size inputs that differ in their clouds, rounds and distances, one by one. */
function timingInputs(): Puzzle[] {
  const { size } = JUDGE;
  // Water only in the last rows. A distance of N brings each cloud back to its cell.
  const flooded = (rows: number, rounds: number, distance: number): Puzzle => ({
    water: makeGrid(size, ({ row }) => row >= size - rows ? 50 : 0),
    moves: Array(rounds).fill({ direction: 1, distance }),
  });
  return [
    flooded(3, 100, size),
    flooded(size, 12, size),
    flooded(size, 12, 1),
    flooded(0, 48, size),
  ];
}

/**
 * A mistake of speed. Each cost is the work that one form of it does in a round.
 * It is named only if the times on the probes are in proportion to such work.
 */
function slowBy(
  name: "list-lookup" | "stepping",
  ...costs: ((round: Phases) => number)[]
): ScaleMistake<Puzzle> {
  const relative = (values: number[]): number[] =>
    values.map((value) => value / Math.max(...values));
  return {
    name: `rain-${name}`,
    lesson: "3-speed",
    explain: () => explain(say().mistakes[name]),
    inputsToTry: (_, verdict) => verdict === "tooSlow" ? timingInputs() : [],
    fits(results) {
      // Runs that were stopped all take the same time, whatever the cause.
      if (results.some(({ verdict }) => verdict)) return false;
      const times = relative(results.map(({ seconds }) => seconds));
      const runs = results.map(({ input }) => [...simulate(input)]);
      return costs.some((cost) => {
        const expected = relative(
          runs.map((run) => run.reduce((sum, round) => sum + cost(round), 0)),
        );
        return times.every((time, i) => Math.abs(time - expected[i]) < 0.25);
      });
    },
  };
}

function sceneLine({ grid, marks: { clouds } }: Scene): string {
  if (clouds.length === 0) return gridLine(grid);
  return `${gridLine(grid)}; ${say().clouds} ${cellsText(clouds)}`;
}

export const catalogue: Catalogue<Puzzle, Rules> = {
  rightVariants: [RIGHT_RULES],
  mistakes: MISTAKES,
  predict(puzzle, rules) {
    const total = play(puzzle, rules);
    return [total === undefined ? { noAnswer: "anything" } : `${total}`];
  },
  tinyInput: (random) => randomInput(random, 0.3),
  describeDifference(puzzle, rules) {
    const found = difference(puzzle, rules);
    if (!found) return;
    const { right, wrong } = found;
    const title = say().differAt(right.round, right.phase);
    return { text: differenceText(title, sceneLine(right), sceneLine(wrong)) };
  },
  scaleMistakes: [
    slowBy(
      "list-lookup",
      // Only cells with enough water are looked up.
      ({ wet, afterCopy }) =>
        wet.length *
        cellsWhere(afterCopy.water, (amount) => amount >= 2).length,
      // Or every cell is. On average, a wet one is found halfway down the list.
      ({ wet, before }) =>
        wet.length * (before.water.length ** 2 - wet.length / 2),
    ),
    slowBy("stepping", ({ wet, wind }) => wet.length * wind.distance),
  ],
};
