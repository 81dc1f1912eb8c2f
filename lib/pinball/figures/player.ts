import * as display from "../../display/mod.ts";
import type { Frame, Output, Panel } from "../../display/mod.ts";
import { type Cell, cellText } from "../../core/grid.ts";
import type { Ball, Board } from "../rules.ts";
import type { Step } from "../trace.ts";
import { checkGame, fits, tooLargeNote } from "./drawable.ts";
import { game, gameText, startText } from "./game.ts";
import {
  blockNumbers,
  boardKey,
  floorMarks,
  frameFor,
  holeMarks,
  PURPLE,
} from "./board_marks.ts";
import {
  ANGLES,
  blockColour,
  BLUE,
  laneWidth,
  ORANGE,
  pathStyle,
  startKey,
  startMark,
} from "./game_marks.ts";
import { type Leg, lineText, pointText, route } from "./route.ts";
import { say as words } from "../words.ts";
import { say } from "./words.ts";

/** A disc of radius 1 with an arrowhead that points up. */
const BALL =
  `<circle r="1" fill="${ORANGE}"/><path d="M0-.6l.5 1h-1z" fill="#fff"/>`;

/** For each step, what it adds to the path and the jumps, and the ball's place. */
type Recorded = Record<"path" | "jumps" | "ball", string[]>;

/** A player that draws one game's path as it grows. */
export const player = display.catchRefusal(
  (board: Board, start: Ball, run: Iterable<Step>): Output => {
    if (!fits(board)) return tooLargeNote();
    const steps = checkGame(board, start, run);
    const frame = frameFor(board.length);
    const legs = route(start, steps, laneWidth(frame), board.length);
    const key = [
      startKey(),
      {
        label: say().ball,
        symbol: `<g transform="matrix(8 0 0 8 8 8)">${BALL}</g>`,
      },
      { label: say().path, symbol: display.lineSymbol(BLUE) },
      ...legs.some(({ exit }) => exit)
        ? [{ label: say().jump, symbol: display.lineSymbol(PURPLE, "4 3") }]
        : [],
    ];
    return display.player({
      title: say().player(startText(start)),
      frame,
      background: (frame) => ({
        panels: [background(frame, board, start)],
        key: [key, boardKey(board, blockColour(frame))],
        paints: display.tag("g", {
          transform: `scale(${display.round(Math.max(0.2, 6 / frame.cellPx))})`,
        }, BALL),
      }),
      still: game(board, start, steps, say().still(gameText(start, steps))),
      captions: [
        `${startText(start)}. ${say().scoreIs(0)}`,
        ...steps.map((step, i) => caption(board, step, i + 1, steps.length)),
      ],
      pack: (kept) => record(start, steps, legs, kept),
      unpack,
      paint,
      // A long game hurries: at the usual pace it could take hours.
      stepMs: steps.length > 600 ? 50 : 280,
    });
  },
);

/** The board, with slots for the path, the jumps and the ball. */
function background(frame: Frame, board: Board, start: Ball): Panel {
  const { cellPx } = frame;
  return display.gridPanel(frame, [
    floorMarks(frame, board, blockColour(frame)),
    blockNumbers(frame, board),
    display.element("g", pathStyle(frame), display.SLOT),
    display.element("g", {
      stroke: PURPLE,
      "stroke-width": 1.5 / cellPx,
      "stroke-dasharray": 4 / cellPx,
    }, display.SLOT),
    holeMarks(frame, board),
    startMark(frame, start),
    display.element("g", {}, display.SLOT),
  ]);
}

function record(
  start: Ball,
  steps: Step[],
  legs: Leg[],
  kept: number[],
): Recorded {
  const place = (at: Cell, { heading }: Ball): string =>
    `translate(${pointText(at)})rotate(${ANGLES[heading]})`;
  const recorded = {
    path: [`M${pointText(legs[0]?.points[0] ?? start)}`],
    jumps: [""],
    ball: [place(start, start)],
  };
  for (let i = 1; i < kept.length; i++) {
    let [path, jumps] = ["", ""];
    for (const { points, exit } of legs.slice(kept[i - 1], kept[i])) {
      path += points.slice(1).map((to, j) => lineText({ from: points[j], to }))
        .join("");
      if (!exit) continue;
      path += `M${pointText(exit)}`;
      jumps += `M${pointText(points.at(-1)!)}L${pointText(exit)}`;
    }
    const { points, exit } = legs[kept[i] - 1];
    recorded.path.push(path);
    recorded.jumps.push(jumps);
    recorded.ball.push(place(exit ?? points.at(-1)!, steps[kept[i] - 1].ball));
  }
  return recorded;
}

/** Runs in the browser, so it may use nothing from outside itself. */
function unpack({ path, jumps, ball }: Recorded, index: number): string[] {
  const upToNow = (parts: string[]): string =>
    parts.slice(0, index + 1).join("");
  return [upToNow(path), upToNow(jumps), ball[index]];
}

/** So does this. */
function paint([path, jumps, place]: string[], ball: string): string[] {
  return [
    `<path fill="none" d="${path}"/>`,
    `<path fill="none" d="${jumps}"/>`,
    `<g transform="${place}">${ball}</g>`,
  ];
}

function caption(
  board: Board,
  { at, event, ball, score, end }: Step,
  count: number,
  of: number,
): string {
  const facts = {
    at: cellText(at),
    to: cellText(ball),
    tile: board[at.row]?.[at.col],
    heading: words().headings[ball.heading],
  };
  return [
    `${say().step(count, of)}: ${say().events[event]?.(facts) ?? event}.`,
    end && end !== "blackHole" && say().lastStep[end],
    say().scoreIs(score),
  ].filter(Boolean).join(" ");
}
