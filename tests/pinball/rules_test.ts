import assert from "node:assert/strict";
import { InputError, pinball } from "gridbook";
import { HEADINGS } from "../../lib/core/grid.ts";
import { starts } from "../../lib/pinball/trace.ts";
import { boards, holds } from "../support/arbitrary.ts";

function story(board: pinball.Board, start: pinball.Ball) {
  const steps = [...pinball.trace(board, start)];
  const { end, score } = steps.at(-1)!;
  return `${steps.map(({ event }) => event).join(" ")}: ${end} ${score}`;
}

Deno.test("bounce gives all twenty cases", () => {
  const rows = [1, 2, 3, 4, 5].map((block) =>
    HEADINGS.map((heading) => pinball.bounce(block, heading)[0]).join("")
  );
  assert.deepEqual(rows, ["drul", "rudl", "lurd", "dlru", "durl"]);
});

Deno.test("wormholes that share a row keep their own partners", () => {
  const pairs = pinball.pairWormholes([[6, 7, 0], [0, 0, 7], [10, 6, 10]]);
  assert.deepEqual(
    [6, 7, 10].map((tile) =>
      pairs.get(tile)!.map(({ row, col }) => `${row}${col}`).join()
    ),
    ["00,21", "01,12", "20,22"],
  );
});

Deno.test("a block or wormhole on the border acts again after the wall", () => {
  const start = { row: 1, col: 0, heading: "right" } as const;
  assert.equal(story([[0, 0], [0, 3]], start), "block wall block roll: home 3");
  assert.equal(
    story([[0, 6], [0, 6]], start),
    "wormhole wall wormhole roll: home 1",
  );
});

Deno.test("a game ends in a black hole, or at home with any heading", () => {
  const start = { row: 1, col: 0, heading: "right" } as const;
  assert.equal(story([[0, -1], [0, 4]], start), "block blackHole: blackHole 1");
  assert.equal(
    story([[2, 3], [0, 4]], start),
    "block block block roll: home 3",
  );
});

Deno.test("a board with no empty cell scores 0", () => {
  assert.equal(pinball.solve([[5, 1], [-1, 2]]), 0);
  assert.equal(pinball.bestStart([[5, 1], [-1, 2]]), undefined);
});

Deno.test("trace refuses a start that is not an empty cell", () => {
  for (
    const [row, col, heading] of [[0, 1, "up"], [2, 0, "up"], [0.5, 0, "up"], [
      0,
      0,
      "north",
    ]]
  ) {
    const start = { row, col, heading } as pinball.Ball;
    assert.throws(() => pinball.trace([[0, 5], [0, 0]], start), InputError);
  }
});

Deno.test("every game ends, and only its last step says so", async () => {
  await holds(boards, (board) => {
    for (const start of starts(board)) {
      const ends = [...pinball.trace(board, start)].map(({ end }) => end);
      assert.match(ends.pop()!, /^(home|blackHole)$/);
      assert.ok(ends.every((end) => end === undefined));
    }
  }, 60);
});

Deno.test("every step can be undone: a game run backwards meets the same cells", async () => {
  await holds(boards, (board) => {
    for (const start of starts(board)) {
      const steps = [...pinball.trace(board, start)];
      const { ball, end } = steps.pop()!;
      if (end !== "home") continue;
      const heading = HEADINGS[HEADINGS.indexOf(ball.heading) ^ 1];
      const back = [...pinball.trace(board, { ...ball, heading })].slice(0, -1);
      assert.deepEqual(
        back.map(({ at }) => [at.row, at.col]).reverse(),
        steps.map(({ ball }) => [ball.row, ball.col]),
      );
    }
  }, 60);
});
