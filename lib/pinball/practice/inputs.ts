// The inputs on which `check` tries a program.

import type { Random } from "../../core/random.ts";
import { changedGrids, chunks, smallerGrids } from "../../core/simplify.ts";
import type { Trial } from "../../core/problem.ts";
import { randomBoard, serpentine } from "../generate.ts";
import { JUDGE } from "../input.ts";
import { type Board, pairWormholes } from "../rules.ts";
import { tellingBoard } from "./boards.ts";

/** One board or several: of different sizes, or now and then all the same. */
export function randomInput(random: Random, growth: number): Board[] {
  const count = random.pick([1, 1, 3, 1 + Math.round(24 * growth)]);
  const largest = JUDGE.minSize +
    Math.round((count > 3 ? 4 : 15) * growth ** 2);
  const boards = Array.from(
    { length: count },
    () => tellingBoard(random, random.between(JUDGE.minSize, largest)),
  );
  return random.chance(0.15)
    ? boards.map(() => structuredClone(boards[0]))
    : boards;
}

export function trials(random: Random, share: number): Trial<Board[]>[] {
  const count = Math.ceil(share * JUDGE.boards);
  const ordinary = Array.from(
    { length: count },
    (_, i) => randomBoard(random, JUDGE.size, 0.1 * (1 + i % 5)),
  );
  return [
    { input: ordinary, share: count / JUDGE.boards },
    // Trying every start is accepted by the judge, yet is slow on these.
    { input: [serpentine(40)], share, contrived: true },
    { input: [serpentine(JUDGE.size)], share, contrived: true },
  ];
}

export function* simpler(boards: Board[]): Generator<Board[]> {
  if (boards.length > 1) { for (const board of boards) yield [board]; }
  for (const [from, to] of chunks(boards.length)) {
    if (to - from < boards.length) yield boards.toSpliced(from, to - from);
  }
  for (const [i, board] of boards.entries()) {
    for (const next of simplerBoards(board)) {
      yield boards.with(i, dropLoneWormholes(next));
    }
  }
}

function* simplerBoards(board: Board): Generator<Board> {
  yield* smallerGrids(board, JUDGE.minSize);
  yield* changedGrids(board, () => 0);
  // Emptying a cell adds starts, which can hide the failure. A square adds none.
  yield* changedGrids(board, (tile) => tile === 0 ? 0 : 5);
}

function dropLoneWormholes(board: Board): Board {
  const pairs = pairWormholes(board);
  return board.map((tiles) =>
    tiles.map((tile) => pairs.get(tile)?.length === 1 ? 0 : tile)
  );
}
