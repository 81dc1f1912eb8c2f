// The geometry of a game's path. The ball keeps a little to one side of the
// middle, so that the way out and the way back show as two lanes.

import { round } from "../../display/markup.ts";
import { AHEAD, type Cell, type Heading } from "../../grid.ts";
import { type Ball, isHit, type Outcome } from "../rules.ts";

/** What one step adds to the picture. Points are fractional cells. */
export type Leg = {
  /** The line that the ball rolls along. */
  points: Cell[];
  heading: Heading;
  /** Where a wormhole lets it out. */
  exit?: Cell;
  /** Where a bounce happened, and which way the solid lies from there. */
  hit?: { at: Cell; inward: Cell };
};

export function plus(cell: Cell, by: number, { row, col }: Cell): Cell {
  return { row: cell.row + by * row, col: cell.col + by * col };
}

function rightOf(heading: Heading): Cell {
  return { row: AHEAD[heading].col, col: -AHEAD[heading].row };
}

/** One leg for each step. `lane` is how far the ball keeps from the middle. */
export function route(start: Ball, steps: Outcome[], lane: number): Leg[] {
  let { heading } = start;
  let from = plus(start, lane, rightOf(heading));
  return steps.map(({ at, event, ball }) => {
    const [before, after] = [AHEAD[heading], AHEAD[ball.heading]];
    const arrival = plus(at, lane, rightOf(heading));
    const leg: Leg = { points: [from, arrival], heading };
    const reverses = before.row === -after.row && before.col === -after.col;
    if (reverses) {
      // A flat side is at the edge of its cell.
      const face = plus(at, -0.5, before);
      leg.points = [
        from,
        plus(arrival, -0.5, before),
        plus(face, lane, rightOf(ball.heading)),
      ];
      leg.hit = { at: face, inward: before };
    } else if (ball.heading !== heading) {
      // A slope swaps left and right, as any mirror does.
      lane = -lane;
      leg.points = [from, plus(arrival, lane, rightOf(ball.heading))];
      leg.hit = { at, inward: plus(before, -1, after) };
    } else if (isHit(event)) {
      leg.hit = { at, inward: rightOf(heading) };
    }

    heading = ball.heading;
    if (event === "wormhole") leg.exit = plus(ball, lane, rightOf(heading));
    from = leg.exit ?? leg.points.at(-1)!;
    return leg;
  });
}

/** A line that is straight from end to end. */
export type Run = { from: Cell; to: Cell };

/** Joins legs into straight runs, and leaves out any that are drawn already. */
export function straightRuns(legs: Leg[]): Run[] {
  const runs: Run[] = [];
  for (const { points } of legs) {
    for (let i = 1; i < points.length; i++) {
      const [from, to, last] = [points[i - 1], points[i], runs.at(-1)];
      const way = (run: Run): string =>
        `${Math.sign(round(run.to.row - run.from.row))} ${
          Math.sign(round(run.to.col - run.from.col))
        }`;
      if (last?.to === from && way(last) === way({ from, to })) last.to = to;
      else runs.push({ from, to });
    }
  }
  const seen = new Set<string>();
  return runs.filter(({ from, to }) => {
    const ends = [pointText(from), pointText(to)].sort().join();
    return !seen.has(ends) && seen.add(ends);
  });
}

function pointText({ row, col }: Cell): string {
  return `${round(col)} ${round(row)}`;
}

/** The runs as an SVG path. They all go along a row or a column. */
export function pathData(runs: Run[]): string {
  return runs.map(({ from, to }, i) => {
    const [down, across] = [round(to.row - from.row), round(to.col - from.col)];
    return (runs[i - 1]?.to === from ? "" : `M${pointText(from)}`) +
      (down ? `v${down}` : `h${across}`);
  }).join("");
}
