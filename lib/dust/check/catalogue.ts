// What `check` needs in order to name a mistake.

import { gridLine } from "../../core/grid.ts";
import { type Catalogue, differenceText } from "../../core/catalogue.ts";
import { firstDifference } from "../../core/scene.ts";
import type { Puzzle } from "../rules.ts";
import { scenes } from "../scenes.ts";
import { answer, RIGHT_RULES, type Rules } from "../simulate.ts";
import { randomInput } from "./inputs.ts";
import { MISTAKES } from "./mistakes.ts";
import { say } from "./words.ts";

export const catalogue: Catalogue<Puzzle, Rules> = {
  rightVariants: [RIGHT_RULES],
  mistakes: MISTAKES,
  predict: (puzzle, rules) => [`${answer(puzzle, rules)}`],
  tinyInput: (random) => randomInput(random, 0),
  describeDifference(puzzle, rules) {
    const found = firstDifference(scenes(puzzle), scenes(puzzle, rules));
    if (!found) return;
    const { right, wrong } = found;
    const title = say().differAt(right.round, right.phase);
    return {
      text: differenceText(title, gridLine(right.grid), gridLine(wrong.grid)),
    };
  },
  scaleMistakes: [],
};
