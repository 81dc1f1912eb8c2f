import type { Output } from "../../display/output.ts";
import { say as common } from "../../display/words.ts";
import { InputError } from "../../input/error.ts";
import { parse } from "../input.ts";
import { EXAMPLES } from "../practice/inputs.ts";
import { parting, RIGHT, type Rules } from "../practice/misplay.ts";
import { SLIPS } from "../practice/slips.ts";
import { say as practice } from "../practice/words.ts";
import type { Puzzle } from "../rules.ts";
import { scenes } from "./states.ts";
import { say } from "./words.ts";

/** Draws a catalogued mistake beside the right run, where they first part. */
export function mistake(name: string): Output {
  if (!Object.hasOwn(EXAMPLES, name)) {
    throw new InputError(common().noPicture(Object.keys(EXAMPLES).join(", ")));
  }
  const { change } = SLIPS.find((slip) => slip.name === name)!;
  return parted(parse(EXAMPLES[name]), { ...RIGHT, ...change(RIGHT) })!;
}

/** Draws where a run by these rules leaves the right one, if it does. */
export function parted(puzzle: Puzzle, rules: Rules): Output | undefined {
  const found = parting(puzzle, rules);
  if (!found) return;
  const { before, right, wrong } = found;
  // Before the move nothing is wet yet, and after it the clouds show where.
  const wet = right.phase > 1 ? right.wet : [];
  return scenes(practice().parting(right.round, right.phase), [
    ...right.phase > 0
      ? [{ state: before.state, wet, caption: say().beforePhase }]
      : [],
    { state: right.state, wet, caption: common().rightRun },
    {
      state: wrong.state,
      wet,
      since: right.state.water,
      caption: common().wrongRun,
    },
  ], say().error);
}
