import { orWhyNot } from "../../display/drawable.ts";
import { gridLayer, gridPanel } from "../../display/grid.ts";
import type { Output } from "../../display/output.ts";
import { NOW, player as makePlayer } from "../../display/player.ts";
import { total } from "../../core/grid.ts";
import type { Round } from "../simulate.ts";
import { checkRounds } from "./drawable.ts";
import { changeKey, cloudKey, stateMarks, waterScale } from "./marks.ts";
import {
  frameFor,
  phaseScenes,
  type Scene,
  scenes as scenesFigure,
} from "./states.ts";
import { say } from "./words.ts";

/** A player that steps through one or more rounds, phase by phase. */
export const player = orWhyNot((rounds: Round[]): Output => {
  checkRounds(rounds);
  const { before } = rounds[0];
  const scenes: Scene[] = [
    { state: before, caption: say().start },
    ...rounds.flatMap((round, i) =>
      phaseScenes(round).map((scene) => ({
        ...scene,
        caption: say().phase(i + 1, rounds.length, scene.caption!),
      }))
    ),
  ];
  const frame = frameFor(before.water.length, 1);
  const scale = waterScale(...scenes.map(({ state }) => state.water));
  const panel = gridPanel(frame, []);
  return makePlayer({
    parts: {
      title: say().player,
      panels: [{ ...panel, markup: panel.markup + NOW }],
      key: [scale.key, [
        cloudKey(frame, say().cloud),
        ...changeKey(frame, true),
      ]],
    },
    still: scenesFigure(say().ends, [scenes[0], {
      state: rounds.at(-1)!.after,
      caption: say().end,
    }]),
    wanted: [...scenes.keys()],
    draw(step) {
      const scene = scenes[step];
      return {
        caption: say().running(scene.caption!, total(scene.state.water)),
        now: gridLayer(frame, [stateMarks(frame, scene.state, scale, scene)])
          .markup,
      };
    },
    stepMs: 900,
  });
});
