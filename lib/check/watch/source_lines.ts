// Which lines of a traced program ran in one phase.

import { distance, type Sighting, type Timeline } from "./timeline.ts";

/** The lines that ran on the way to `result`, the program's grid for a scene. */
export function linesOfPhase<Input>(
  timeline: Timeline<Input>,
  scene: number,
  result: Sighting,
): number[] {
  const end = endOfPhase(timeline, scene, result);
  // What comes before the loop of rounds is only the setting up.
  const endOfSetUp = timeline.moments
    .findLastIndex(({ turn }, moment) => turn === 0 && moment < end);
  // A scene that was held at moment 0 changed nothing, so it marks no start.
  const endOfLastPhase = scene > 1 && timeline.heldAt[scene - 1];
  return linesBetween(timeline, endOfLastPhase || endOfSetUp, end);
}

/** The lines that ran after one moment, up to and including another. */
export function linesBetween<Input>(
  { moments }: Timeline<Input>,
  after: number,
  to: number,
): number[] {
  return moments.slice(after + 1, to + 1).flatMap(({ lines }) => lines ?? []);
}

/** The last moment of the scene's round before the next phase begins. */
function endOfPhase<Input>(
  timeline: Timeline<Input>,
  scene: number,
  result: Sighting,
): number {
  const { round } = timeline.scenes[scene];
  const next = startOfNextPhase(timeline, scene, result) ?? 0;
  const end = timeline.moments
    .findLastIndex(({ turn }, moment) => turn === round && moment < next);
  return Math.max(result.moment, end);
}

function startOfNextPhase<Input>(
  timeline: Timeline<Input>,
  scene: number,
  result: Sighting,
): number | undefined {
  // After the final scene comes the adding up, outside the loop of rounds.
  if (scene === timeline.finalScene) {
    return timeline.moments
      .findIndex(({ turn }, moment) => !turn && moment > result.moment);
  }
  // It has begun when a grid has moved towards the next phase's result.
  const [goal] = timeline.nextGrids(scene, result.grid);
  return timeline.since(result.moment + 1, scene)
    .find(({ grid }) => distance(grid, goal) < distance(result.grid, goal))
    ?.moment;
}
