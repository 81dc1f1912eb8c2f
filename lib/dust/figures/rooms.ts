// Rooms side by side, with the air's way or their differences marked.

import type * as Plot from "@observablehq/plot";
import { type Cell, cellText, shapeOf } from "../../core/grid.ts";
import * as display from "../../display/mod.ts";
import type { Frame, KeyItem, Output } from "../../display/mod.ts";
import { blow, loops, PURIFIER, type Room, spread, total } from "../rules.ts";
import { say as words } from "../words.ts";
import { fits, tooLargeNote } from "./drawable.ts";
import { PLACES, ROOM, TEAL } from "./style.ts";
import { say } from "./words.ts";

/** An arrowhead on the line between each cell and the next, if the two touch. */
function arrows({ cellPx }: Frame, cells: Cell[]): Plot.Markish {
  // On small cells the heads keep their size in pixels, so some are left out.
  const size = Math.max(1, 28 / cellPx);
  const every = Math.ceil(size / 2);
  const heads = cells.slice(1).map(({ row, col }, i) => {
    const [y, x] = [row - cells[i].row, col - cells[i].col];
    if (Math.abs(x) + Math.abs(y) !== 1 || i % every > 0) return "";
    // A corner of the head: so far along the air's way, and so far to its side.
    const at = (along: number, aside: number): string => {
      const [back, out] = [0.5 - size * along, size * aside];
      const corner = [col - back * x + out * y, row - back * y + out * x];
      return corner.map(display.round).join(" ");
    };
    return `M${at(0.14, 0)}L${at(-0.12, 0.15)} ${at(-0.12, -0.15)}z`;
  });
  const style = { fill: TEAL, stroke: "#fff", "stroke-width": 0.025 };
  return display.path(heads.join(""), style);
}

function arrowKey(): KeyItem {
  const symbol = `<path d="M4 3l9 5-9 5z" fill="${TEAL}"/>`;
  return { label: say().air, symbol };
}

/** Draws one second from this room, by the library's rules. */
export const second = display.catchRefusal((room: Room): Output => {
  display.checkGrid("room", room, shapeOf(room));
  if (!fits(room)) return tooLargeNote();
  const top = room.findIndex((row) => row[0] === PURIFIER);
  if (top < 0 || room[top + 1]?.[0] !== PURIFIER) {
    display.refuse(words().noPurifier);
  }
  const spreadOut = spread(room);
  const after = blow(spreadOut);
  // From the purifier, and back into it.
  const overlay = (frame: Frame): Plot.Markish =>
    loops(room).map((cells) => {
      const purifier = { row: cells[0].row, col: 0 };
      return arrows(frame, [purifier, ...cells, purifier]);
    });
  const scenes = [room, spreadOut, spreadOut, after].map((grid, i) => ({
    grid,
    caption: say().phases[i],
    overlay: i === 2 ? overlay : undefined,
  }));
  const title = say().second(total(room), total(after));
  return display.drawScenes(title, scenes, ROOM, { key: [arrowKey()] });
});

/** Draws a right room beside a wrong one, with the cells that differ marked. */
export const compare = display.catchRefusal((
  right: Room,
  wrong: Room,
  { title, caption = display.say().yours }: {
    title?: string;
    caption?: string;
  } = {},
): Output => {
  display.checkGrid("room", right, shapeOf(right));
  if (!fits(right)) return tooLargeNote();
  display.checkGrid(say().result, wrong, shapeOf(right));
  const pair = { right: { grid: right }, wrong: { grid: wrong } };
  return display.compareScenes(pair, ROOM, { title, caption });
});

/** Draws a list of cells in a room, numbered from 1. A wrong one is set beside it. */
export const loop = display.catchRefusal((
  room: Room,
  right: Iterable<Cell>,
  wrong?: Iterable<Cell>,
): Output => {
  display.checkGrid("room", room, shapeOf(room));
  if (!fits(room)) return tooLargeNote();
  const lists = (wrong ? [right, wrong] : [right]).map(display.toArray);
  for (const cells of lists) {
    display.checkCells(say().result, cells, shapeOf(room));
  }
  const texts = lists.map((cells) => cells.map(cellText));
  // The first place where they differ. It is past the end if the wrong one is too long.
  const at = [...texts[0], undefined].findIndex((text, i) =>
    text !== texts.at(-1)![i]
  );
  const scenes = lists.map((cells, i) => {
    const grid = room.map((row) => row.map((dust) => Math.min(dust, 0)));
    cells.forEach(({ row, col }, place) => grid[row][col] = place + 1);
    return {
      grid,
      marks: { wrong: cells[at] ? [cells[at]] : [] },
      caption: wrong && [display.say().rightRun, display.say().yours][i],
      overlay: (frame: Frame) => arrows(frame, cells),
    };
  });
  const title = at < 0
    ? say().loop
    : say().loopsDiffer(at + 1, texts[0][at], texts[1][at]);
  return display.drawScenes(title, scenes, PLACES, { key: [arrowKey()] });
});
