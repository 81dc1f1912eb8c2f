import { orWhyNot } from "../../display/drawable.ts";
import { stroke } from "../../display/figure.ts";
import { element, type Frame, gridPanel } from "../../display/grid.ts";
import { round, tag } from "../../display/markup.ts";
import type { Output } from "../../display/output.ts";
import { NOW, player as makePlayer, TRAIL } from "../../display/player.ts";
import { type Cell, cellText, type Heading } from "../../core/grid.ts";
import type { Ball, Board } from "../rules.ts";
import type { Step } from "../trace.ts";
import { checkGame } from "./drawable.ts";
import { game, gameText, startText } from "./game.ts";
import { boardKey, floorMarks, frameFor, holeMarks, PURPLE } from "./marks.ts";
import {
  ANGLES,
  blockColour,
  BLUE,
  laneWidth,
  ORANGE,
  startKey,
  startMark,
} from "./path.ts";
import { type Leg, pathData, route, straightRuns } from "./route.ts";
import { say as words } from "../words.ts";
import { say } from "./words.ts";

/** A longer game shows only the steps where something happens. */
const EVERY_STEP = 600;

/** A disc of radius 1 with an arrowhead that points up. */
const BALL =
  `<circle r="1" fill="${ORANGE}"/><path d="M0-.6l.5 1h-1z" fill="#fff"/>`;

/** A player that draws one game's path as it grows. */
export const player = orWhyNot(
  (board: Board, start: Ball, run: Iterable<Step>): Output => {
    const steps = checkGame(board, start, run);
    const frame = frameFor(board.length);
    const legs = route(start, steps, laneWidth(frame), board.length);
    const style = {
      fill: "none",
      stroke: BLUE,
      "stroke-width": Math.min(2.2 / frame.cell, 0.35),
    };
    const panel = gridPanel(frame, [
      floorMarks(frame, board, blockColour(frame)),
      element("g", style, TRAIL),
      holeMarks(frame, board),
      startMark(frame, start),
      element("g", {}, NOW),
    ]);
    const key = [
      startKey(),
      {
        label: say().ball,
        symbol: `<g transform="matrix(8 0 0 8 8 8)">${BALL}</g>`,
      },
      { label: say().path, symbol: stroke(BLUE) },
      ...legs.some(({ exit }) => exit)
        ? [{ label: say().jump, symbol: stroke(PURPLE, "4 3") }]
        : [],
    ];
    const eventful = (step: Step): boolean =>
      steps.length <= EVERY_STEP || step.event !== "roll" || !!step.end;

    return makePlayer({
      parts: {
        title: say().player(startText(start)),
        panels: [panel],
        key: [key, boardKey(board, blockColour(frame))],
      },
      still: game(board, start, steps, say().still(gameText(start, steps))),
      wanted: [0, ...steps.flatMap((step, i) => eventful(step) ? i + 1 : [])],
      draw(count, since) {
        if (count === 0) {
          return {
            caption: `${startText(start)}. ${say().scoreIs(0)}`,
            now: ball(frame, start, start.heading),
          };
        }
        const [step, leg] = [steps[count - 1], legs[count - 1]];
        return {
          caption: caption(board, step, count, steps.length),
          trail: trail(frame, legs.slice(since, count)),
          now: ball(frame, leg.exit ?? leg.points.at(-1)!, step.ball.heading),
        };
      },
      stepMs: 280,
    });
  },
);

function ball(frame: Frame, { row, col }: Cell, heading: Heading): string {
  const radius = round(Math.max(0.2, 6 / frame.cell));
  const transform = `translate(${round(col)} ${round(row)})rotate(${
    ANGLES[heading]
  })scale(${radius})`;
  return tag("g", { transform }, BALL);
}

function trail(frame: Frame, legs: Leg[]): string {
  const jumps = new Set(legs.flatMap(({ points, exit }) => {
    const ends = exit &&
      [points.at(-1)!, exit].map(({ row, col }) =>
        `${round(col)} ${round(row)}`
      );
    return ends ? `M${ends.join("L")}` : [];
  }));
  const dashed = {
    stroke: PURPLE,
    "stroke-dasharray": 4 / frame.cell,
    "stroke-width": 1.5 / frame.cell,
  };
  return tag("path", { d: pathData(straightRuns(legs)) }) +
    (jumps.size ? tag("path", { d: [...jumps].join(""), ...dashed }) : "");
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
