// The geometry of a game's path. The ball keeps a little to one side of the
// middle, so that the way out and the way back show as two lanes.

import { round, type Segment } from "../../display/mod.ts";
import { AHEAD, type Cell, nearGrid, sameCell } from "../../core/grid.ts";
import { type Ball, isHit, type Outcome } from "../rules.ts";

/** What one step adds to the picture. Points are fractional cells. */
export type Leg = {
  /** The line that the ball rolls along. */
  points: Cell[];
  /** Where a wormhole lets it out. */
  exit?: Cell;
  /** Where a bounce happened, and which way the solid lies from there. */
  hit?: { at: Cell; inward: Cell };
};

/** The point that lies `by` such steps from a cell. */
export function plus(cell: Cell, by: number, { row, col }: Cell): Cell {
  return { row: cell.row + by * row, col: cell.col + by * col };
}

/** A step, turned a quarter to the right. */
function rightOf({ row, col }: Cell): Cell {
  return { row: col, col: -row };
}

/**
 * One leg for each step. `lane` is how far the ball keeps from the middle. A ball
 * that goes through the wall of a board of this size is drawn in the wall.
 */
export function route(
  start: Ball,
  steps: Outcome[],
  lane: number,
  size: number,
): Leg[] {
  // The way of each step is read off its cells, and not off the ball's heading:
  // a reader may have edited the table AHEAD.
  const ways = steps.map(({ at }, i) => {
    const { row, col } = steps[i - 1]?.ball ?? start;
    return { row: Math.sign(at.row - row), col: Math.sign(at.col - col) };
  });
  const near = (cell: Cell): Cell =>
    size === Infinity ? cell : nearGrid(cell, size);
  // How far to the right of the middle it is. A slope swaps sides, as a mirror does.
  let side = lane;
  let from = plus(start, side, rightOf(ways[0] ?? AHEAD[start.heading]));
  return steps.map(({ event, ball, ...step }, i) => {
    const [at, wayIn] = [near(step.at), ways[i]];
    const wayOut = ways[i + 1] ?? (isHit(event) ? AHEAD[ball.heading] : wayIn);
    const arrival = plus(at, side, rightOf(wayIn));
    const leg: Leg = { points: [from, arrival] };
    let hit = { at, inward: rightOf(wayIn) };
    if (sameCell(plus(wayIn, 1, wayOut), { row: 0, col: 0 })) {
      // The ball turns back, at a flat side, which is at the edge of its cell.
      hit = { at: plus(at, -0.5, wayIn), inward: wayIn };
      leg.points = [
        from,
        plus(arrival, -0.5, wayIn),
        plus(hit.at, side, rightOf(wayOut)),
      ];
    } else if (!sameCell(wayIn, wayOut)) {
      side = -side;
      leg.points = [from, plus(arrival, side, rightOf(wayOut))];
      hit = { at, inward: plus(wayIn, -1, wayOut) };
    }

    if (isHit(event)) leg.hit = hit;
    if (event === "wormhole") {
      leg.exit = plus(near(ball), side, rightOf(wayOut));
    }
    from = leg.exit ?? leg.points.at(-1)!;
    return leg;
  });
}

/** Joins legs into straight segments, and leaves out any that are drawn already. */
export function straightSegments(legs: Leg[]): Segment[] {
  const segments: Segment[] = [];
  for (const { points } of legs) {
    for (let i = 1; i < points.length; i++) {
      const [from, to, last] = [points[i - 1], points[i], segments.at(-1)];
      if (last?.to === from && way(last) === way({ from, to })) last.to = to;
      else segments.push({ from, to });
    }
  }
  const seen = new Set<string>();
  return segments.filter(({ from, to }) => {
    const ends = [pointText(from), pointText(to)].sort().join();
    return !seen.has(ends) && seen.add(ends);
  });
}

/** Equal for segments that point the same way. */
function way({ from, to }: Segment): string {
  return [to.row - from.row, to.col - from.col].map(round).map(Math.sign)
    .join();
}

export function pointText({ row, col }: Cell): string {
  return `${round(col)} ${round(row)}`;
}

/** The command that draws a segment, for a path that has got to its start. */
export function lineText({ from, to }: Segment): string {
  const [down, across] = [round(to.row - from.row), round(to.col - from.col)];
  return !down ? `h${across}` : across ? `l${across} ${down}` : `v${down}`;
}

/** The segments as an SVG path. */
export function pathData(segments: Segment[]): string {
  return segments.map((segment, i) =>
    (segments[i - 1]?.to === segment.from
      ? ""
      : `M${pointText(segment.from)}`) +
    lineText(segment)
  ).join("");
}
