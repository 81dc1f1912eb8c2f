import type { Output } from "../../display/output.ts";
import { say as common } from "../../display/words.ts";
import { InputError } from "../../input/error.ts";
import { misplay, MISTAKES } from "../practice/mistakes.ts";
import { playRound } from "../simulate.ts";
import { windText } from "./marks.ts";
import { differences, phaseScenes, scenes } from "./states.ts";
import { say } from "./words.ts";

/** Draws a catalogued mistake beside the right run, where they first part. */
export function mistake(name: string): Output {
  const drawable = MISTAKES.filter(({ slip }) => slip);
  const found = drawable.find((mistake) => mistake.name === name);
  if (!found) {
    throw new InputError(
      common().noPicture(drawable.map(({ name }) => name).join(", ")),
    );
  }

  // Until they part, each misplayed round starts where the right one does.
  const partings = misplay(found.example(), found.slip!).flatMap(
    (round, number) => {
      const [right, wrong] = [playRound(round.before, round.wind), round].map(
        phaseScenes,
      );
      const phase = right.findIndex(({ state }, i) =>
        differences(state, wrong[i].state) > 0
      );
      if (phase < 0) return [];
      const { state, wet } = right[phase];
      return [scenes(say().parting(number + 1, windText(round.wind), phase), [
        {
          state: right[phase - 1]?.state ?? round.before,
          wet,
          caption: say().beforePhase,
        },
        { state, wet, caption: common().rightRun },
        {
          state: wrong[phase].state,
          wet,
          since: state.water,
          caption: common().wrongRun,
        },
      ], say().error)];
    },
  );
  return partings.next().value!;
}
