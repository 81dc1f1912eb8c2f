// Figures of whole grids: one state, one change, one round, and a run.

import { type Cell, total } from "../../core/grid.ts";
import * as display from "../../display/mod.ts";
import type { DrawableScene, Output } from "../../display/mod.ts";
import type { State } from "../rules.ts";
import type { Phases, Round } from "../simulate.ts";
import {
  fits,
  noRounds,
  roundsOf,
  sharingNote,
  tooLargeNote,
} from "./drawable.ts";
import { WATER } from "./style.ts";
import { type OwnDirections, roundWindText } from "./wind.ts";
import { say, signed } from "./words.ts";

/** A title in place of the usual one, and the cells to outline as wet. */
export type StateOptions = { title?: string; wet?: Iterable<Cell> };

/** Checks a state, which may be anything if a learner's own rules made it. */
function toDrawable(
  state: State,
  wet: Cell[] = [],
  size = state?.water?.length,
): DrawableScene {
  display.checkGrid("water", state?.water, size);
  display.checkCells("clouds", state.clouds, size);
  display.checkCells("wet", wet, size);
  return { grid: state.water, marks: { clouds: state.clouds, wet } };
}

/** Draws the water and the clouds. */
export const grid = display.catchRefusal(
  (state: State, title?: string): Output => {
    const scene = toDrawable(state);
    if (!fits(scene.grid.length)) return tooLargeNote();
    title ??= say().grid(total(state.water), state.clouds.length);
    return display.drawScenes(title, [scene], WATER);
  },
);

/** Draws a state before and after a rule, with the changes marked. */
export const change = display.catchRefusal((
  before: State,
  after: State,
  options: StateOptions = {},
): Output => {
  const wet = display.toArray(options.wet ?? []);
  // Before the rain, the clouds themselves show which cells will be wet.
  const from = toDrawable(before, before?.clouds?.length ? [] : wet);
  const to = toDrawable(after, wet, from.grid.length);
  if (!fits(from.grid.length)) return tooLargeNote();
  const title = options.title ?? say().changed(
    display.differingCells({ grid: from.grid }, { grid: to.grid }).length,
    signed(total(to.grid) - total(from.grid)),
  );
  const scenes = [
    { ...from, caption: say().before },
    { ...to, caption: say().after, since: from.grid },
  ];
  return display.drawScenes(title, scenes, WATER, {
    note: sharingNote([from.grid, to.grid]),
  });
});

/** Draws a right state beside a wrong one, with the errors marked. */
export const compare = display.catchRefusal((
  right: State,
  wrong: State,
  options: StateOptions = {},
): Output => {
  const wet = display.toArray(options.wet ?? []);
  const size = right?.water?.length;
  const pair = {
    right: toDrawable(right, wet),
    wrong: toDrawable(wrong, wet, size),
  };
  if (!fits(size)) return tooLargeNote();
  return display.compareScenes(pair, WATER, { title: options.title });
});

/** The state before a round and after its four phases, each with what it changed. */
function drawablePhases(
  round: Phases,
  size: number,
  rules?: OwnDirections,
): DrawableScene[] {
  const start = toDrawable(round.before, [], size);
  const moved = toDrawable(round.afterMove, [], size);
  const scenes: DrawableScene[] = [
    { ...start, caption: say().before },
    { ...moved, caption: say().moved(roundWindText(round, rules)) },
  ];
  const phases = [
    [round.afterRain, say().rained],
    [round.afterCopy, say().copied],
    [round.after, say().taken],
  ] as const;
  for (const [state, caption] of phases) {
    const [since, scene] = [
      scenes.at(-1)!.grid,
      toDrawable(state, round.wet, size),
    ];
    const gain = total(scene.grid) - total(since);
    scenes.push({ ...scene, since, caption: caption(gain) });
  }
  return scenes;
}

/** Draws one round as a strip of its phases, with the changes marked. */
export const round = display.catchRefusal((
  round: Phases,
  title?: string,
  rules?: OwnDirections,
): Output => {
  if (!round) return noRounds();
  const size = round.before?.water?.length;
  const scenes = drawablePhases(round, size, rules);
  if (!fits(size)) return tooLargeNote();
  title ??= say().round(
    roundWindText(round, rules),
    total(round.before.water),
    total(round.after.water),
  );
  return display.drawScenes(title, scenes, WATER, {
    note: sharingNote(scenes.slice(1).map(({ grid }) => grid)),
  });
});

/** A player that steps through one or more rounds, phase by phase. */
export const player = display.catchRefusal(
  (run: Iterable<Round>, rules?: OwnDirections): Output => {
    const rounds = roundsOf(run);
    if (rounds.length === 0) return noRounds();
    const start = {
      ...toDrawable(rounds[0].before),
      caption: display.say().start,
    };
    const size = start.grid.length;
    if (!fits(size, rounds.length)) return tooLargeNote();
    const phases = rounds.flatMap((round, i) =>
      drawablePhases(round, size, rules).slice(1).map((scene) => ({
        ...scene,
        caption: say().phase(i + 1, rounds.length, scene.caption!),
      }))
    );
    const scenes = [start, ...phases].map((scene) => ({
      ...scene,
      caption: say().running(scene.caption, total(scene.grid)),
    }));
    return display.playScenes(display.say().player, scenes, WATER, 900);
  },
);
