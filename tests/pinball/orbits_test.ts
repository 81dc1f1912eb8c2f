import assert from "node:assert/strict";
import { InputError, pinball } from "gridbook";
import { playEveryStart, starts } from "../../lib/pinball/trace.ts";
import { boards, holds } from "../support/arbitrary.ts";

const played = (board: pinball.Board, start: pinball.Ball) =>
  [...pinball.trace(board, start)].at(-1)!.score;

Deno.test("scores agrees with trace on every start, and has no others", async () => {
  await holds(boards, (board) => {
    const scores = pinball.scores(board);
    for (const start of starts(board)) {
      assert.equal(
        scores[start.heading][start.row][start.col],
        played(board, start),
      );
    }
    const all = Object.values(scores).flat(2);
    assert.equal(
      all.filter((score) => score !== null).length,
      starts(board).length,
    );
  }, 300);
});

Deno.test("solve and bestStart agree with playing every start", async () => {
  await holds(boards, (board) => {
    const best = playEveryStart(board);
    assert.equal(pinball.solve(board), best);
    assert.deepEqual(
      pinball.bestStart(board),
      starts(board).find((start) => played(board, start) === best),
    );
  }, 1000);
});

Deno.test("boards on both sides of the judge's size are solved alike", () => {
  for (const size of [101, 100, 5]) {
    const [board] = pinball.generate({ size, blocks: 30 });
    assert.equal(pinball.solve(board), playEveryStart(board));
  }
});

Deno.test("the serpentine's best game turns twice in each row, out and back", () => {
  for (const size of [2, 7, 100, 500]) {
    const [board] = pinball.generate({ size, boards: 1, worst: true });
    assert.equal(pinball.solve(board), 4 * (size - 1) + 1);
  }
});

Deno.test("the solvers refuse what is not a board", () => {
  const bad = [
    [],
    [[0, 0]],
    [[0, 6], [0, 0]],
    [[11]],
    [[0.5]],
    [["0"]],
    [[0, 0], [0]],
    null,
    "0",
    [null],
  ];
  for (const board of bad as pinball.Board[]) {
    assert.throws(() => pinball.solve(board), InputError);
    assert.throws(() => pinball.scores(board), InputError);
  }
});
