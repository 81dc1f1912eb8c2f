// What `check` needs in order to follow a program's own room, or to do without it.

import { total as sum } from "../../core/grid.ts";
import type { Watching } from "../../core/check_data.ts";
import { solve } from "../fast/solve.ts";
import { generate } from "../generate.ts";
import {
  blow,
  loops,
  PURIFIER,
  type Puzzle,
  type Room,
  spread,
  total,
} from "../rules.ts";
import { say } from "./words.ts";

/** A room with dust in nearly every cell. It is wide or tall, by turns. */
function dense(seed: number, seconds: number, dust: number): Puzzle {
  const [rows, cols] = seed % 2 ? [8, 6] : [6, 7];
  return generate({ seed, rows, cols, seconds, dust, worst: true });
}

function changed(room: Room, change: (dust: number) => number): Room {
  return room.map((row) =>
    row.map((dust) => dust === PURIFIER ? dust : change(dust))
  );
}

/**
 * Dust under 5 never spreads, so a room of it tries `blow` and `total` alone.
 * If it lies off the loops it never moves either, which leaves `total`.
 */
async function isolate(
  failing: Puzzle,
  answerTo: (puzzle: Puzzle) => Promise<number>,
): Promise<string | undefined> {
  /** By how much the program's answers are too high. */
  const excesses = async (puzzles: Puzzle[]): Promise<number[]> => {
    const found = [];
    for (const puzzle of puzzles) {
      found.push(await answerTo(puzzle) - solve(puzzle));
    }
    return found;
  };
  // Up to 3, since a wrong divisor would spread a 4.
  const noSpread = [1, 2, 4, 7, 11, 14].map((seconds, i) =>
    dense(i, seconds, 3)
  );
  const noMove = [noSpread[0], noSpread[5]].map((puzzle) => {
    const room = structuredClone(puzzle.room);
    for (const { row, col } of loops(room).flat()) room[row][col] = 0;
    return { ...puzzle, room };
  });
  // A mistake at the outlet may show only when that dust has gone all the way round.
  const { room } = noSpread[1];
  const wholeLap = { room: changed(room, (dust) => dust || 1), seconds: 20 };
  const likeFailing = {
    ...failing,
    room: changed(failing.room, (dust) => dust % 4),
  };

  const ofTotal = await excesses(noMove);
  const ofBlow = await excesses([...noSpread, wholeLap, likeFailing]);
  const all = [...ofTotal, ...ofBlow];
  if (all.some(Number.isNaN)) return; // It crashed, or printed no answer.
  if (all.every((excess) => excess === 0)) return "spread";
  // Always off by the same, as when the purifier is counted.
  if (all.every((excess) => excess === all[0])) return "total";
  // It loses dust that should neither spread nor move, which any rule might do.
  if (ofTotal.some((excess) => excess !== 0)) return;

  // That leaves `blow`, and two other causes. One is a second too few or too many.
  const isMiscounted = [-1, 1].some((more) =>
    noSpread.every((puzzle, i) =>
      solve({ ...puzzle, seconds: puzzle.seconds + more }) ===
        solve(puzzle) + ofBlow[i]
    )
  );
  // The other is a `spread` or `total` that leaves out a whole side of the room.
  // In a room of ones, a wrong `blow` is off by at most one cell on each loop.
  const [excess] = await excesses([{
    room: changed(room, () => 1),
    seconds: 1,
  }]);
  if (!isMiscounted && Math.abs(excess) <= 2) return "blow";
}

export const watching: Watching<Puzzle> = {
  phases: ["spread", "blow"],
  names: () => say().watched,
  isolate,

  /** A loop that is shifted wrongly may keep the total for some seconds. */
  inputs: () => [
    dense(1, 1, 30),
    dense(2, 1, 99),
    dense(3, 2, 12),
    dense(4, 3, 50),
    dense(5, 6, 99),
    dense(6, 12, 99),
  ],

  /** Right programs keep anything in the purifier's cells. */
  normalise: (room, { grid }) =>
    room.map((row, r) => grid[r][0] === PURIFIER ? row.with(0, PURIFIER) : row),

  /** The cells that hold dust, or all of them with 2 added for the purifier. */
  totals: (room) => [total(room), sum(room) - 2 * PURIFIER],

  nextGrids(_input, { phase }, _before, room) {
    return [phase === "spread" ? blow(room) : spread(room)];
  },

  otherCauses: ({ phase, round }) =>
    phase === "spread" && round > 1 ? say().watched.later : undefined,
};
