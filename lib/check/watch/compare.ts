// Finds the first phase that a program gets wrong on one input. The picture in
// timeline.ts shows the task.
//
// A right program may merge two phases, and so never hold some of the right
// grids. So a wrong grid counts as its result of a phase only if it is
// "confirmed": the right next phase, played on that grid, gives one that the
// program held later. If none is, as when two phases are wrong, we settle for
// the grid that is most like the right one.

import type { Grid } from "../../core/grid.ts";
import { type Scene, TOTAL_PHASE } from "../../core/scene.ts";
import { linesBetween, linesOfPhase } from "./source_lines.ts";
import {
  distance,
  sameGrid,
  type Sighting,
  type Timeline,
} from "./timeline.ts";

/** A phase whose result in a program is not the right one. */
export type WrongPhase = {
  /** The right result. */
  scene: Scene;
  yours: Grid;
  /** The lines that ran in the phase. */
  lines: number[];
  /** The line at which the tracer saw the result. */
  line?: number;
  confirmed: boolean;
  /** The phase before or after changes nothing here, so the two may be confused. */
  besideIdlePhase: boolean;
  /** The next phase leaves a wrong cell alone, so the two were not just merged. */
  notMerged: boolean;
};

/** `known` was found on another input, if the same is to be found on this one. */
export function findWrongPhase<Input>(
  timeline: Timeline<Input>,
  known?: WrongPhase,
): WrongPhase | undefined {
  return hiddenByNormalising(timeline) ?? earliestConfirmed(timeline, known) ??
    wrongTotal(timeline) ?? nearest(timeline);
}

/**
 * A grid may look right only when it is normalised, as when wet cells are left
 * negative. It is wrong after all if the next phase went on from it as it was.
 */
function hiddenByNormalising<Input>(
  timeline: Timeline<Input>,
): WrongPhase | undefined {
  const { scenes, sightings, watching } = timeline;
  const lookingRight = (scene: number): Sighting[] =>
    sightings.filter(({ grid }) =>
      sameGrid(watching.normalise(grid, scenes[scene]), scenes[scene].grid)
    );
  const isExact = (scene: number, { grid }: Sighting): boolean =>
    sameGrid(grid, scenes[scene].grid);

  let { scene } = timeline.lastHeld;
  let yours = lookingRight(scene).findLast((seen) =>
    scene > 0 && !isExact(scene, seen) && isConfirmed(timeline, scene, seen)
  );
  // Go back to the first phase that left it so.
  for (; yours && scene > 0; scene--) {
    const earlier = lookingRight(scene - 1);
    if (earlier.some((seen) => isExact(scene - 1, seen))) {
      return toWrongPhase(timeline, scene, yours);
    }
    yours = earlier.at(-1);
  }
}

/**
 * Tries the scene after the last one held, and also that one itself: its
 * phase may have passed through the right grid, and then gone on to spoil it.
 */
function earliestConfirmed<Input>(
  timeline: Timeline<Input>,
  known?: WrongPhase,
): WrongPhase | undefined {
  const { scenes, moments, lastHeld, finalScene } = timeline;
  const isAtKnownLine = ({ moment }: Sighting): boolean =>
    !!known?.line && known.line === moments[moment].line;
  let first = Math.max(1, lastHeld.scene);
  while (first > 1 && timeline.isIdle(first)) first--;
  const last = Math.min(lastHeld.scene + 1, finalScene);

  const found: { scene: number; yours: Sighting }[] = [];
  for (let scene = first; scene <= last; scene++) {
    if (known && scenes[scene].phase !== known.scene.phase) continue;
    const confirmed = timeline.wrongGrids(scene)
      .filter((seen) =>
        isConfirmed(timeline, scene, seen, isAtKnownLine(seen))
      );
    // In the final scene, a half-finished grid often has the same total, so take
    // the last. Elsewhere the next phase's blank grid may pass too, so take the first.
    const yours = scene === finalScene
      ? confirmed.at(-1)
      : confirmed.find(isAtKnownLine) ?? confirmed[0];
    if (yours) found.push({ scene, yours });
  }
  const [earliest] = found.sort((a, b) => a.yours.moment - b.yours.moment);
  return earliest && toWrongPhase(timeline, earliest.scene, earliest.yours);
}

/** The grid is right to the end, and no later one adds up to the answer. */
function wrongTotal<Input>(timeline: Timeline<Input>): WrongPhase | undefined {
  const { scenes, lastHeld, finalScene, answer } = timeline;
  if (lastHeld.scene < finalScene || answer === undefined) return;
  const later = timeline.since(lastHeld.moment + 1, finalScene);
  if (later.some(({ grid }) => timeline.addsUpTo(grid))) return;
  return {
    scene: { ...scenes[finalScene], phase: TOTAL_PHASE },
    yours: scenes[finalScene].grid,
    lines: linesBetween(timeline, lastHeld.moment, Infinity),
    confirmed: true,
    besideIdlePhase: timeline.isIdle(finalScene),
    notMerged: true,
  };
}

/** The grid most like the scene after the last one held, if it is like no other. */
function nearest<Input>(timeline: Timeline<Input>): WrongPhase | undefined {
  const scene = timeline.lastHeld.scene + 1;
  const [before, wanted, ...later] = timeline.scenes.slice(scene - 1);
  if (!wanted) return;
  const off = ({ grid }: { grid: Grid }): number => distance(grid, wanted.grid);
  const [yours] = timeline.wrongGrids(scene).filter((seen) =>
    off(seen) < off(before) &&
    later.every(({ grid }) => off(seen) < distance(seen.grid, grid))
  ).sort((a, b) => off(a) - off(b) || b.moment - a.moment);
  return yours && { ...toWrongPhase(timeline, scene, yours), confirmed: false };
}

/**
 * Whether the program went on as the right rules would, from this result for a
 * scene. `endsPhase` says that the phase is known to end where it was seen.
 */
function isConfirmed<Input>(
  timeline: Timeline<Input>,
  scene: number,
  seen: Sighting,
  endsPhase = false,
  before?: Grid,
): boolean {
  if (scene === timeline.finalScene) return timeline.addsUpTo(seen.grid);
  return timeline.nextGrids(scene, seen.grid, before).some((next) =>
    // If the next phase has nothing to do, the grid could be the result of either.
    sameGrid(next, seen.grid)
      ? endsPhase && isConfirmed(timeline, scene + 1, seen, true, seen.grid)
      : timeline.find(next, scene + 1, seen.moment + 1) !== undefined
  );
}

function toWrongPhase<Input>(
  timeline: Timeline<Input>,
  scene: number,
  yours: Sighting,
): WrongPhase {
  const [right, next = right] = timeline.scenes.slice(scene);
  const [cells, nextCells] = [right.grid.flat(), next.grid.flat()];
  return {
    scene: right,
    yours: yours.grid,
    lines: linesOfPhase(timeline, scene, yours),
    line: timeline.moments[yours.moment].line,
    confirmed: true,
    besideIdlePhase: timeline.isIdle(scene - 1) || timeline.isIdle(scene + 1),
    notMerged: yours.grid.flat()
      .some((value, i) => value !== cells[i] && cells[i] === nextCells[i]),
  };
}
