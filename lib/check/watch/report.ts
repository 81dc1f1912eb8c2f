// What watching found, for scripts and for people.

import { TOTAL_PHASE } from "../../core/scene.ts";
import { clip, columns, printable } from "../../core/text.ts";
import type { Findings } from "../examine.ts";
import { isLoopLocated } from "../run.ts";
import type { WrongPhase } from "./compare.ts";
import { distance } from "./timeline.ts";
import { say } from "./words.ts";

/** A wrong phase as `check --json` gives it, under `watched`. */
export type Watched = {
  /** The lesson's function after which it differs, or "total" if only the answer does. */
  phase: string;
  /** Counts from 1. */
  round: number;
  right: number[][];
  yours: number[][];
  /** The stretches of its code that ran in that phase, each as its first and last line. */
  lines?: [number, number][];
};

/** The parts of a report that tell of watching. */
export type WatchWords = {
  /** The input, if it is not the failing one. */
  input?: string;
  title?: string;
  grids?: string;
  advice?: string;
};

/** Lines this close are one stretch: what lies between is blank, or a branch not taken. */
const GAP = 3;
const MOST_QUOTED = 16;

export function toWatched({ scene, yours, lines }: WrongPhase): Watched {
  const stretches: [number, number][] = [];
  for (const line of lines.toSorted((a, b) => a - b)) {
    const last = stretches.at(-1);
    if (last && line - last[1] <= GAP) last[1] = line;
    else stretches.push([line, line]);
  }
  const { phase, round, grid: right } = scene;
  return {
    phase,
    round,
    right,
    yours,
    ...lines.length > 0 && { lines: stretches },
  };
}

export function watchWords<Input>(
  { watchFindings, diagnoses, failures, tester }: Findings<Input>,
): WatchWords {
  if (!watchFindings) return {};
  const { wrongPhase, suspect, otherCauses, lastRight } = watchFindings;
  const { problem, program } = tester;
  const names = problem.watching!.names();
  // A diagnosis has already said where to look, and why.
  const isUndiagnosed = diagnoses.length === 0;
  const sentences = (...all: (string | false | undefined)[]): string =>
    all.filter(Boolean).join("\n");
  const lookAt = suspect && say().lookAt(suspect);

  if (!wrongPhase) {
    const { verdict, run } = failures.at(-1)!;
    const isLost = (lastRight || program.trace) && !isLoopLocated(verdict, run);
    const advice = sentences(
      lookAt && `${lookAt} ${say().byAnswers}`,
      lastRight &&
        say().lastRight(
          names.round(lastRight.round),
          lastRight.phase,
          names.grid,
        ),
      isLost && say().lost(names.grid),
      program.canPrint && !program.trace && say().printIt(names.grid),
    );
    return isUndiagnosed ? { advice } : {};
  }

  const { phase, round, right, yours, lines } = toWatched(wrongPhase);
  const ranges = lines?.map((ends) => [...new Set(ends)].join("-")).join(", ");
  const isOther = wrongPhase.input !== failures.at(-1)!.input;
  return {
    input: isOther ? problem.format(wrongPhase.input) : undefined,
    title: phase === TOTAL_PHASE ? say().onlyTotal(names.grid) : say().differs(
      names.round(round),
      phase,
      names.grid,
      distance(right, yours),
    ),
    grids: phase === TOTAL_PHASE ? undefined : sideBySide(right, yours),
    advice: sentences(
      isUndiagnosed && (lookAt || otherCauses),
      wrongPhase.unfinished && say().unfinished,
      ranges && say().lines(ranges),
      lines && quote(program.source ?? "", lines),
    ),
  };
}

/** Two grids, with brackets round the cells that differ. */
function sideBySide(right: number[][], yours: number[][]): string {
  const width = Math.max(
    ...[right, yours].flat(2).map((value) => `${value}`.length),
  );
  const [left, other] = [right, yours].map((grid, side) => [
    ` ${say().sides[side]}`,
    ...grid.map((row, r) =>
      row.map((value, c) =>
        (right[r][c] === yours[r][c] ? `${value} ` : `[${value}]`).padStart(
          width + 2,
        )
      ).join("")
    ),
  ]);
  const gutter = Math.max(...left.map(columns)) + 4;
  return left.map((text, i) =>
    ` ${text}${" ".repeat(gutter - columns(text))}${other[i]}`.trimEnd()
  ).join("\n");
}

/** Some lines of a program, if they are few enough to take in. */
function quote(source: string, stretches: [number, number][]): string | false {
  const quoted = source.split(/\r\n?|\n/).flatMap((code, i) =>
    code.trim() && stretches.some(([from, to]) => from <= i + 1 && i < to)
      ? `${i + 1}`.padStart(5) + " | " +
        clip(printable(code.replaceAll("\t", "    ").trimEnd()), 100)
      : []
  );
  return quoted.length <= MOST_QUOTED && quoted.join("\n");
}
