// A run by wrong rules, beside the right one.

import * as display from "../../display/mod.ts";
import type { Output } from "../../display/mod.ts";
import { InputError } from "../../input/error.ts";
import { parse } from "../input.ts";
import { EXAMPLES } from "../check/inputs.ts";
import {
  difference,
  RIGHT_RULES,
  type Rules,
} from "../check/configurable_rules.ts";
import { MISTAKES } from "../check/mistakes.ts";
import { say as checkWords } from "../check/words.ts";
import type { Puzzle } from "../rules.ts";
import { WATER } from "./style.ts";

/** Draws a catalogued mistake beside the right run, where they first differ. */
export function mistake(name: string): Output {
  if (!Object.hasOwn(EXAMPLES, name)) {
    throw new InputError(
      display.say().noPicture(Object.keys(EXAMPLES).join(", ")),
    );
  }
  const { change } = MISTAKES.find((mistake) => mistake.name === name)!;
  return drawDifference(parse(EXAMPLES[name]), {
    ...RIGHT_RULES,
    ...change(RIGHT_RULES),
  })!;
}

/** Draws where a run by these rules first differs from the right one, if it does. */
export function drawDifference(
  puzzle: Puzzle,
  rules: Rules,
): Output | undefined {
  const found = difference(puzzle, rules);
  if (!found) return;
  const title = checkWords().differAt(found.right.round, found.right.phase);
  return display.compareScenes(found, WATER, { title });
}
