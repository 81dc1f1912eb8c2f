// Arguments on which to try a function that a reader has written.

import type { Exercises } from "../../grade/exercises.ts";
import {
  drawGiven,
  drawLoops,
  drawPuzzle,
  drawRooms,
} from "../figures/cases.ts";
import { generate } from "../generate.ts";
import { solve } from "../mod.ts";
import { extremes, roomWith, stillChanging } from "../check/inputs.ts";
import * as rules from "../rules.ts";
import type { Puzzle, Room } from "../rules.ts";
import { PYTHON } from "./python.ts";

type Case = { room: Room };

/** Rooms with a heap or two, which are easy to work by hand, then wide and tall ones. */
function smallRooms(...heaps: number[][][]): Room[] {
  const random = Array.from({ length: 40 }, (_, seed) => {
    const [rows, cols] = [6 + seed % 4, 8 - seed % 3];
    return generate({ seed, rows, cols, worst: seed > 30, dust: 50 }).room;
  });
  return [...heaps.map((cells) => roomWith(...cells)), ...random];
}

function rooms(...heaps: number[][][]): Case[] {
  return [...smallRooms(...heaps), ...extremes().map(({ room }) => room)]
    .map((room) => ({ room }));
}

// In the open, in a corner, by the purifier, and enough to spread twice in place.
const spreads = (): Case[] =>
  rooms([[2, 3, 12]], [[0, 6, 12]], [[2, 1, 12]], [[2, 3, 25]]);
// Along a side, two in a row, and into the purifier and round a corner.
// The air only ever blows through a room in which the dust has just spread.
const blows = (): Case[] =>
  rooms([[2, 2, 4]], [[3, 1, 1], [3, 2, 2]], [[1, 0, 3], [0, 6, 4]])
    .map(({ room }) => ({ room: rules.spread(room) }));
const loops = (): (Case & { start: number; edge: number })[] =>
  rooms([]).flatMap(({ room }) => {
    const top = room.findIndex((row) => row[0] === rules.PURIFIER);
    const lower = { room, start: top + 1, edge: room.length - 1 };
    return [{ room, start: top, edge: 0 }, lower];
  });

/** Only the last is long, since Python in a browser has to run them all. */
function puzzles(): { puzzle: Puzzle }[] {
  const small = smallRooms([[0, 0, 14]])
    .map((room, i) => ({ room, seconds: 1 + i % 20 }));
  const large = extremes()
    .map(({ room, seconds }) => ({ room, seconds: Math.min(seconds, 10) }));
  return [...small, ...large, stillChanging()].map((puzzle) => ({ puzzle }));
}

export const EXERCISES: Exercises = {
  rules: [
    { rule: rules.spread, cases: spreads, draw: drawRooms },
    { rule: rules.loop, cases: loops, orderMatters: true, draw: drawLoops },
    { rule: rules.blow, cases: blows, draw: drawRooms },
    {
      rule: rules.total,
      cases: () => rooms([[1, 1, 3], [4, 6, 5]]),
      draw: drawGiven,
    },
    { rule: solve, cases: puzzles, draw: drawPuzzle },
  ],
  python: PYTHON,
};
