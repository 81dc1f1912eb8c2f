import assert from "node:assert/strict";
import { pinball, rain } from "gridbook";
import { drawPinball, drawRain, growth } from "gridbook/figures";

Deno.test("what cannot be drawn gets a plain reason in its place", () => {
  const cases = [
    [
      drawRain.grid({ water: [[1, 2, 3, 4, 5], [1, 2, 3, 4, 5]], clouds: [] }),
      /water\[0\] is an array of 5.*array of 2/,
    ],
    [drawRain.grid({ water: [[NaN]], clouds: [] }), /water\[0\]\[0\] is NaN/],
    [drawPinball.board([[0, 0, 0], [0, 0, 0]]), /board\[0\]/],
    [drawRain.player([]), /no rounds/],
    [drawRain.totals([]), /no rounds/],
    [drawRain.planes({}), /no planes/],
    [growth([{ method: "a", size: 2, value: 0 }], "ms"), /no measurements/],
  ] as const;
  for (const [output, reason] of cases) assert.match(String(output), reason);
});

Deno.test("growth leaves out a time of 0, and says so", () => {
  const points = [0, 4, 16].map((value, i) => ({
    method: "a",
    size: 2 ** i,
    value,
  }));
  assert.match(String(growth(points, "ms")), /slope 2\.0.*1 point left out/);
});

Deno.test("planes draws the columns past 32", () => {
  const rows = Array.from({ length: 40 }, () => 2 ** 35 + 1);
  assert.ok(
    String(drawRain.planes({ rows })).includes(
      `rows: 1${"0".repeat(34)}10000 `,
    ),
  );
});

Deno.test("an overview goes by the rules that it is given, or says that it does not", () => {
  const play = (board: pinball.Board, start: pinball.Ball) =>
    pinball.trace(board, start).map((step) => ({
      ...step,
      score: 10 * step.score,
    }));
  const shown = String(
    drawPinball.overview(
      [[[0, 3], [0, 0]], ...pinball.generate({ size: 101, boards: 3 })],
      { play },
    ),
  );
  assert.match(
    shown,
    /library's rules: #2–#4\nAnswer:\n#1 30\n[^]*scores 30[^]*top is 30/,
  );

  const puzzle = rain.generate({ size: 51 });
  assert.match(
    String(drawRain.overview(puzzle, rain.simulate(puzzle))),
    /library's rules/,
  );
  assert.match(String(drawPinball.scores([[0]])), /library's rules/);
});
