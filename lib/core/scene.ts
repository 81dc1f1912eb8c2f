// The run of any grid simulation, as a list of scenes.

import { type Cell, cellText, gridText, readingOrder } from "./grid.ts";

/** The grid at the start of a run, or just after one phase of a round. */
export type Scene = {
  /** "start", or the name of the lesson's function that has just run. */
  phase: string;
  /** Counts from 1. The start is round 0. */
  round: number;
  grid: number[][];
  /** Cells that are special at this moment, by a name such as "clouds". */
  marks: Record<string, Cell[]>;
  /** Its heading in the `steps` text, which is the same in every language. */
  caption: string;
};

/** What `check` calls the adding up after the last scene. No run yields it. */
export const TOTAL_PHASE = "total";

/** Where two runs first differ, and the scene of the wrong run just before. */
export type Difference = { before?: Scene; right: Scene; wrong: Scene };

/** Writes cells in reading order, so that equal sets give equal texts. */
export function cellsText(cells: Cell[]): string {
  return cells.toSorted(readingOrder).map(cellText).join(" ");
}

/** A run as plain lines, to compare with one's own prints. */
export function* stepsText(
  scenes: Iterable<Scene>,
  total: (grid: number[][]) => number,
  listedMarks: string[] = [],
): Generator<string> {
  for (const { caption, grid, marks } of scenes) {
    yield `# ${caption}`;
    yield gridText(grid);
    for (const name of listedMarks) {
      yield `# ${name}: ${cellsText(marks[name])}`.trimEnd();
    }
    yield `# total: ${total(grid)}`;
  }
}

/**
 * The first scene of a run whose grid or marks are not those of the right run.
 * The wrong run may leave scenes out, as one that merges two phases does.
 */
export function firstDifference(
  rightRun: Iterable<Scene>,
  wrongRun: Iterable<Scene>,
): Difference | undefined {
  const rights = rightRun[Symbol.iterator]();
  let before: Scene | undefined;
  for (const wrong of wrongRun) {
    let right: Scene | undefined = rights.next().value;
    while (right && !sameMoment(right, wrong)) right = rights.next().value;
    if (!right) return;
    if (!sameContents(right, wrong)) return { before, right, wrong };
    before = wrong;
  }
}

function sameMoment(a: Scene, b: Scene): boolean {
  return a.round === b.round && a.phase === b.phase;
}

function sameContents(right: Scene, wrong: Scene): boolean {
  return gridText(right.grid) === gridText(wrong.grid) &&
    Object.entries(wrong.marks).every(([name, cells]) =>
      cellsText(cells) === cellsText(right.marks[name])
    );
}
