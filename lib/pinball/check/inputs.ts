// The inputs on which `check` tries a program.

import { type Random, seeded } from "../../core/random.ts";
import { changedGrids, chunks, smallerGrids } from "../../core/simplify.ts";
import type { FullSizeInput } from "../../core/check_data.ts";
import { randomBoard, serpentine } from "../generate.ts";
import { JUDGE } from "../input.ts";
import { type Board, pairWormholes } from "../rules.ts";
import { hasEmptyCell, trickyBoard } from "./boards.ts";

const BLANK = "0 0 0 0 0";
/** A path that crosses itself, above a row that never reaches a wall. */
const CROSSING = `0 2 0 3 0/${BLANK}/0 0 0 4 0/${BLANK}/6 0 0 0 6`;

/** Boards that each show one mistake, by its name. The figures draw these. */
export const EXAMPLES: Record<string, Board> = Object.fromEntries(
  Object.entries({
    "not-scoring-walls": `${BLANK}/${BLANK}/${BLANK}/${BLANK}/${BLANK}`,
    "partner-in-same-line": `3 0 0 0 0/${BLANK}/${BLANK}/1 7 0 0 7/${BLANK}`,
    "no-return-check": `0 2 0 3 0/${BLANK}/0 0 0 4 0/${BLANK}/${BLANK}`,
    "same-heading-only": CROSSING,
    "shared-wormhole-table": `${BLANK}/0 0 6 9 0/${BLANK}/0 0 9 0 6/${BLANK}`,
    "half-updated-jump": `${BLANK}/0 0 0 0 6/${BLANK}/${BLANK}/6 0 0 0 0`,
    "edge-cell-skipped": `0 0 1 0 0/${BLANK}/${BLANK}/${BLANK}/${BLANK}`,
    "scoring-wormholes": `${BLANK}/0 6 0 0 0/${BLANK}/0 0 0 6 0/${BLANK}`,
    "one-way-wormhole": `${BLANK}/0 6 0 0 0/${BLANK}/0 0 0 6 0/${BLANK}`,
  }).map(([name, rows]) => [`pinball-${name}`, toBoard(rows)]),
);

/** Boards with one empty cell, whose best start faces the wall, or scores nothing. */
const ONE_EMPTY_CELL = [
  "0 -1 5 5 5/-1 5 5 5 5/5 5 5 5 5",
  "5 -1 5 5 5/-1 0 -1 5 5/5 -1 5 5 5",
].map((rows) => toBoard(`${rows}/5 5 5 5 5/5 5 5 5 5`));

function toBoard(rows: string): Board {
  return rows.split("/").map((row) => row.split(" ").map(Number));
}

/** The examples one by one, and then inputs of 50 small boards each. */
export function fixedInputs(): Board[][] {
  const random = seeded(0);
  return [
    ...Object.values(EXAMPLES).map((board) => [board]),
    ONE_EMPTY_CELL,
    ...Array.from({ length: 16 }, () => randomInput(random, 0)),
  ];
}

/** As many small boards as the judge sends, or a few larger ones. */
export function randomInput(random: Random, growth: number): Board[] {
  const few = random.chance(growth / 3);
  const largest = JUDGE.minSize + 1 + Math.round((few ? 14 : 3) * growth);
  return Array.from(
    { length: few ? 3 : JUDGE.boards },
    () => trickyBoard(random, random.between(JUDGE.minSize, largest)),
  );
}

export function fullSizeInputs(
  random: Random,
  share: number,
): FullSizeInput<Board[]>[] {
  const count = Math.ceil(share * JUDGE.boards);
  // With every board at full size, programs that the judge accepts are too slow.
  const ordinary = Array.from(
    { length: count },
    (_, i) => randomBoard(random, i % 2 ? 30 : JUDGE.size, 0.1 * (1 + i % 5)),
  );
  return [
    { input: ordinary, share: count / JUDGE.boards },
    // Trying every start is accepted by the judge, yet is slow on these.
    { input: [serpentine(40)], share, contrived: true },
    { input: [serpentine(JUDGE.size)], share, contrived: true },
  ];
}

export function* simpler(boards: Board[]): Generator<Board[]> {
  for (const [from, to] of chunks(boards.length)) {
    if (to - from < boards.length) yield boards.toSpliced(from, to - from);
  }
  for (const [i, board] of boards.entries()) {
    for (const next of simplerBoards(board)) {
      if (hasEmptyCell(next)) yield boards.with(i, dropLoneWormholes(next));
    }
  }
}

function* simplerBoards(board: Board): Generator<Board> {
  yield* smallerGrids(board, JUDGE.minSize);
  yield* changedGrids(board, () => 0);
  // Emptying a cell adds starts, which can hide the failure. Block 5 adds none.
  yield* changedGrids(board, (tile) => tile === 0 ? 0 : 5);
}

function dropLoneWormholes(board: Board): Board {
  const pairs = pairWormholes(board);
  return board.map((tiles) =>
    tiles.map((tile) => pairs.get(tile)?.length === 1 ? 0 : tile)
  );
}
