// How `grade` draws a case that a reader's function gets wrong.

import { type Cell, cellText, shapeOf } from "../../core/grid.ts";
import {
  checkCells,
  checkGrid,
  drawScenes,
  type Output,
  say as common,
  show,
} from "../../display/mod.ts";
import { InputError } from "../../input/error.ts";
import type { Puzzle, Room } from "../rules.ts";
import * as draw from "./rooms.ts";
import { ROOM } from "./style.ts";
import { say } from "./words.ts";

type Case = { room: Room };

/** The reason that a check gives for not drawing a result, if it gives one. */
function refusal(check: () => void): string | undefined {
  try {
    check();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Names the first of these cells that is outside the room, if one is. */
function outside(room: Room, cells: Cell[]): string | undefined {
  const stray = cells.find(({ row, col }) => room[row]?.[col] === undefined);
  return stray && say().outside(cellText(stray), room.length, room[0].length);
}

/** Every cell that was written to. An array takes any index, even -1. */
function written(grid: unknown): Cell[] {
  const indexes = (list: unknown): number[] =>
    Array.isArray(list) ? Object.keys(list).map(Number) : [];
  return indexes(grid).flatMap((row) =>
    indexes((grid as Room)[row]).map((col) => ({ row, col }))
  );
}

export function drawGiven({ room }: Case): Output {
  return drawScenes(say().given, [{ grid: room }], ROOM);
}

export function drawRooms({ room }: Case, right: Room, yours?: Room): Output {
  const both = (): Output =>
    drawScenes(say().givenAndRight, [
      { grid: room, caption: say().given },
      { grid: right, caption: common().rightRun },
    ], ROOM);
  if (!yours) return both();
  const cells = written(yours);
  const reason = outside(room, cells) ??
    refusal(() => checkGrid(say().result, yours, shapeOf(room)));
  if (reason) return show(reason, both());

  // In words too, because a large room's cells are too small for numbers.
  const at = cells.find(({ row, col }) => yours[row][col] !== right[row][col]);
  if (!at) return both();
  const [expected, got] = [right[at.row][at.col], yours[at.row][at.col]];
  return show(
    common().cellDiffers(cellText(at), expected, got),
    drawGiven({ room }),
    draw.compare(right, yours),
  );
}

export function drawLoops(
  { room }: Case,
  right: Cell[],
  yours?: Cell[],
): Output {
  if (!yours) return draw.loop(room, right);
  const reason = refusal(() => checkCells(say().result, yours)) ??
    outside(room, yours);
  return reason
    ? show(reason, draw.loop(room, right))
    : draw.loop(room, right, yours);
}

export function drawPuzzle(
  { puzzle: { room, seconds } }: { puzzle: Puzzle },
): Output {
  const title = `${say().given}: seconds = ${seconds}`;
  return drawScenes(title, [{ grid: room }], ROOM);
}
