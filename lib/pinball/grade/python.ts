// Two rules as the Python solution has them: a heading is a number, and the
// board stands inside its wall.

import solution from "../../../data/solutions/pinball.py" with { type: "text" };
import { type Heading, HEADINGS, makeGrid } from "../../core/grid.ts";
import type { PythonExercises } from "../../grade/exercises.ts";
import { type Board, bounce, pairWormholes, tileAt } from "../rules.ts";
import { say } from "./words.ts";

const NAMES = HEADINGS.map((heading) => heading.toUpperCase());

export const PYTHON: PythonExercises = {
  solution,
  functions: [{
    name: "bounce",
    rule: bounce,
    about: () => say().stubs.bounce,
    constants: NAMES,
    returns: "int",
    labels: { heading: NAMES, result: NAMES },
    call: ({ block, heading }: { block: number; heading: Heading }) => ({
      args: [block, HEADINGS.indexOf(heading)],
      result: HEADINGS.indexOf(bounce(block, heading)),
    }),
  }, {
    name: "pair_wormholes",
    rule: pairWormholes,
    about: () => say().stubs.pairWormholes,
    returns: "groups",
    mustNotChange: "board",
    call({ board }: { board: Board }) {
      const walled = makeGrid(
        board.length + 2,
        ({ row, col }) => tileAt(board, { row: row - 1, col: col - 1 }),
      );
      return { args: [walled], result: pairWormholes(walled) };
    },
  }],
};
