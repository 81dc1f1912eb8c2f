// The five functions as the Python solution has them. It goes on with the room
// that `spread` or `blow` returns, so they may change the one that they are given.

import solution from "../../../data/solutions/dust.py" with { type: "text" };
import type { PythonCall, PythonExercises } from "../../grade/exercises.ts";
import { show } from "../../display/output.ts";
import { clip } from "../../core/text.ts";
import * as charts from "../figures/charts.ts";
import { solve } from "../mod.ts";
import { blow, loop, type Puzzle, type Room, spread, total } from "../rules.ts";
import { say } from "./words.ts";

type Case = { room: Room; start: number; edge: number };

function onPuzzle({ room, seconds }: Puzzle): PythonCall {
  return { args: [room, seconds], rounds: seconds };
}

export const PYTHON: PythonExercises = {
  solution,
  functions: [{
    name: "spread",
    rule: spread,
    about: () => say().stubs.spread,
    returns: "grid",
    call: ({ room }: Case) => ({ args: [room], result: spread(room) }),
  }, {
    name: "loop",
    rule: loop,
    about: () => say().stubs.loop,
    returns: "path",
    mustNotChange: "room",
    call: ({ room, start, edge }: Case) => ({
      args: [room, start, edge],
      result: loop(room, start, edge),
    }),
  }, {
    name: "blow",
    rule: blow,
    about: () => say().stubs.blow,
    returns: "grid",
    call: ({ room }: Case) => ({ args: [room], result: blow(room) }),
  }, {
    name: "total",
    rule: total,
    about: () => say().stubs.total,
    returns: "int",
    call: ({ room }: Case) => ({ args: [room], result: total(room) }),
  }, {
    name: "solve",
    rule: solve,
    about: () => say().stubs.solve,
    returns: "int",
    call: ({ puzzle }: { puzzle: Puzzle }) => ({
      ...onPuzzle(puzzle),
      result: solve(puzzle),
    }),
  }],
  shown: [{
    name: "totals",
    stub: () =>
      `def totals(room, seconds):\n    """${say().stubs.totals}"""\n    pass`,
    returns: "row",
    call: onPuzzle,
    show(totals: number[]) {
      const numbers = clip(`[${totals.join(", ")}]`, 300);
      // A line needs two points.
      return totals.length > 1
        ? show(charts.totals(totals), numbers)
        : show(numbers);
    },
  }, {
    name: "solve",
    returns: "int",
    call: onPuzzle,
    show: (answer: number) => show(say().yourAnswer(answer)),
  }],
};
