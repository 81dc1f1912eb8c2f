// The orbits of a board, for the lesson on speed.

import * as Plot from "@observablehq/plot";
import * as display from "../../display/mod.ts";
import type { Output } from "../../display/mod.ts";
import { cellText } from "../../core/grid.ts";
import { type Board, isHit, type Outcome } from "../rules.ts";
import { fits, STEP_LIST, tooLargeNote } from "./drawable.ts";
import {
  blockColour,
  BLUE,
  GREEN,
  jumpMarks,
  laneWidth,
  ORANGE,
  pathMarks,
} from "./game_marks.ts";
import { boardKey, boardMarks, frameFor } from "./board_marks.ts";
import { pathData, route, straightSegments } from "./route.ts";
import { say } from "./words.ts";

const COLOURS = [BLUE, ORANGE, GREEN, "#b5307d"];
const OTHERS = "#7b8794";

/** Draws orbits, each given as one lap. The four that bounce most get colours. */
export const orbits = display.catchRefusal((
  board: Board,
  orbits: Iterable<Iterable<Outcome>>,
): Output => {
  const laps = Array.from(orbits, (lap) => [...lap]);
  if (!fits(board)) return tooLargeNote();
  display.checkGrid("board", board);
  for (const [i, lap] of laps.entries()) {
    display.checkValue(`orbits[${i}]`, STEP_LIST, lap);
  }
  const all = laps.filter(({ length }) => length > 0).map((lap) => ({
    lap,
    start: lap.at(-1)!.ball,
    bounces: lap.filter(({ event }) => isHit(event)).length,
  })).sort((a, b) => b.bounces - a.bounces);
  const taken = new Set<string>();
  const best = all.slice(0, COLOURS.length).map((orbit, i) => {
    // Its letter goes on an empty cell that has no letter yet, if there is one.
    const free = orbit.lap.filter(({ at, event }) =>
      event === "roll" && !taken.has(cellText(at))
    );
    const { row, col } = free[0]?.at ?? orbit.start;
    taken.add(cellText({ row, col }));
    return { ...orbit, row, col, colour: COLOURS[i], letter: "ABCD"[i] };
  });
  const others = all.slice(COLOURS.length, 200).flatMap(({ start, lap }) =>
    route(start, lap, 0, board.length)
  );
  return display.gridFigure(frameFor(board.length), (frame) => {
    const lines = [
      display.path(pathData(straightSegments(others)), {
        stroke: OTHERS,
        "stroke-width": 1.5 / frame.cellPx,
        "stroke-dasharray": ".03 .07",
      }),
      best.map(({ start, lap, colour }) =>
        pathMarks(
          frame,
          route(start, lap, laneWidth(frame), board.length),
          colour,
        )
      ),
    ];
    const marks = [
      boardMarks(frame, board, lines, blockColour(frame)),
      jumpMarks(frame, best.flatMap(({ lap }) => lap)),
      Plot.dot(best, {
        ...display.AT_CELL,
        r: 10,
        fill: "colour",
        stroke: "#fff",
      }),
      Plot.text(best, {
        ...display.AT_CELL,
        text: "letter",
        fill: "#fff",
        fontWeight: "bold",
      }),
    ];
    const key = best.map(({ letter, bounces, colour }) => ({
      label: say().orbit(letter, bounces),
      symbol: display.lineSymbol(colour),
    }));
    return {
      title: say().orbits(laps.length),
      alt: key.map(({ label }) => label).join("; "),
      marks,
      key: [
        [...key, {
          label: say().otherOrbits,
          symbol: display.lineSymbol(OTHERS, "2 3"),
        }],
        boardKey(board, blockColour(frame)),
      ],
    };
  });
});
