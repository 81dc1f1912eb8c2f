// Arguments on which to try a rule that a reader has written.

import { HEADINGS, makeGrid } from "../../core/grid.ts";
import { seeded } from "../../core/random.ts";
import type { Exercises } from "../../grade/exercises.ts";
import { randomBoard } from "../generate.ts";
import { JUDGE } from "../input.ts";
import { type Board, bounce, pairWormholes } from "../rules.ts";
import { PYTHON } from "./python.ts";

function hits(): Record<string, unknown>[] {
  return [5, 1, 2, 3, 4].flatMap((block) =>
    HEADINGS.map((heading) => ({ block, heading }))
  );
}

/** A wormhole from corner to corner, and nothing else. */
function corners(size: number): Board {
  const board = makeGrid(size, () => 0);
  board[0][0] = board[size - 1][size - 1] = 6;
  return board;
}

/** Small boards first. From 7×7 on, they may have all five wormholes. */
function boards(): Record<string, unknown>[] {
  const random = seeded(1);
  const small = Array.from(
    { length: 100 },
    (_, i) => randomBoard(random, JUDGE.minSize + Math.floor(i / 25), 0.2),
  );
  const large = [corners(JUDGE.size), randomBoard(random, JUDGE.size, 0.2)];
  return [corners(JUDGE.minSize), ...small, ...large]
    .map((board) => ({ board }));
}

export const EXERCISES: Exercises = {
  rules: [
    { rule: bounce, cases: hits },
    { rule: pairWormholes, cases: boards },
  ],
  python: PYTHON,
};
