// The mistakes that the lesson teaches, each as a rule in its wrong form.

import { cellsWhere } from "../../core/grid.ts";
import { mistakeMaker, type RuleMistake } from "../../core/catalogue.ts";
import {
  loops,
  neighbours,
  PURIFIER,
  type Room,
  spread,
  total,
} from "../rules.ts";
import type { Rules } from "../simulate.ts";
import { say } from "./words.ts";

function spreadInPlace(given: Room): Room {
  const room = given.map((row) => [...row]);
  for (const cell of cellsWhere(room, (dust) => dust !== PURIFIER)) {
    const share = Math.floor(room[cell.row][cell.col] / 5);
    for (const { row, col } of neighbours(room, cell)) {
      room[row][col] += share;
      room[cell.row][cell.col] -= share;
    }
  }
  return room;
}

/** The purifier's cells give nothing, and swallow what they get. */
function spreadIntoPurifier(room: Room): Room {
  return spread(room.map((row) => row.map((dust) => Math.max(dust, 0))))
    .map((row, r) =>
      row.map((dust, c) => room[r][c] === PURIFIER ? PURIFIER : dust)
    );
}

/** Each cell copies the one before it, which is already new. */
function overwriting(cleanFirst: boolean): Rules["blow"] {
  return (room) => {
    const next = room.map((row) => [...row]);
    for (const [first, ...rest] of loops(room)) {
      const smeared = cleanFirst ? 0 : room[first.row][first.col];
      for (const { row, col } of rest) next[row][col] = smeared;
      next[first.row][first.col] = 0;
    }
    return next;
  };
}

const mistakeIn = mistakeMaker<Rules, keyof ReturnType<typeof say>["mistakes"]>(
  "dust",
  () => "5-your-turn",
  () => say().mistakes,
);

export const MISTAKES: RuleMistake<Rules>[] = [
  mistakeIn("spread")("in-place", { spread: spreadInPlace }),
  mistakeIn("spread")("into-purifier", { spread: spreadIntoPurifier }),
  mistakeIn("blow")("overwritten", { blow: overwriting(true) }),
  mistakeIn("blow")("overwritten", { blow: overwriting(false) }),
  mistakeIn("total")("purifier-counted", { total: (room) => total(room) - 2 }),
];
