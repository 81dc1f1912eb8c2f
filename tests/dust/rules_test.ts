import assert from "node:assert/strict";
import * as fc from "fast-check";
import { dust, InputError } from "gridbook";
import { explore } from "gridbook/figures";
import { roomWith } from "../../lib/dust/check/inputs.ts";
import { holds } from "../support/arbitrary.ts";

const puzzles = fc.record({
  seed: fc.nat(),
  rows: fc.integer({ min: 6, max: 12 }),
  cols: fc.integer({ min: 6, max: 12 }),
  worst: fc.boolean(),
  seconds: fc.nat(5),
}).map((options) => dust.generate(options));

Deno.test("dust spreads at once, and not through a wall or into the purifier", () => {
  assert.deepEqual(
    dust.spread(roomWith([0, 6, 27], [2, 1, 14])),
    roomWith(
      [0, 6, 17],
      [0, 5, 5],
      [1, 6, 5],
      [2, 1, 8],
      [1, 1, 2],
      [3, 1, 2],
      [2, 2, 2],
    ),
  );
});

Deno.test("blowing turns every corner, and loses only what enters the purifier", () => {
  assert.deepEqual(
    dust.blow(
      roomWith(
        [2, 6, 1],
        [0, 6, 2],
        [0, 0, 3],
        [1, 0, 4],
        [3, 6, 5],
        [5, 6, 6],
        [5, 0, 7],
        [4, 0, 8],
        [1, 3, 9],
      ),
    ),
    roomWith([1, 6, 1], [0, 5, 2], [1, 0, 3], [4, 6, 5], [5, 5, 6], [4, 0, 7], [
      1,
      3,
      9,
    ]),
  );
});

Deno.test("spreading keeps the total, and a loop is a path of different cells", async () => {
  await holds(puzzles, ({ room }) => {
    assert.equal(dust.total(dust.spread(room)), dust.total(room));
    const top = room.findIndex((row) => row[0] === -1);
    const path = [{ row: top, col: 0 }, ...dust.loop(room, top, 0)];
    assert.equal(
      new Set(path.map(({ row, col }) => `${row} ${col}`)).size,
      2 * (top + room[0].length - 1),
    );
    path.forEach(({ row, col }, i) => {
      const last = path.at(i - 1)!;
      assert.equal(Math.abs(row - last.row) + Math.abs(col - last.col), 1);
    });
  });
});

Deno.test("a dust input is read back, on one line or with its sizes named", async () => {
  await holds(puzzles, (puzzle) => {
    const text = dust.format(puzzle);
    for (
      const spelt of [
        text,
        text.replaceAll("\n", " "),
        text.replace(/(\d+) (\d+) /, "R = $1, C = $2, T = "),
        text.replace(/(\d+) (\d+) /, "R = $1\nC = $2\nT = "),
        text.replace(/(\d+) (\d+) /, "int r = $1;\nint c = $2;\nint t = "),
      ]
    ) {
      assert.deepEqual(dust.parse(spelt), puzzle);
    }
  });
});

Deno.test("a room that the judge would not give is refused at its place", () => {
  const text = (...cells: number[][]) =>
    dust.format({ room: roomWith(...cells), seconds: 1 });
  const cases: [string, RegExp][] = [
    [text([2, 0, 0], [3, 0, 0]), /^line 2, .*no purifier/],
    [text([3, 0, 0]), /^line 4, column 1: .*exactly two/],
    [text([5, 2, -1]), /^line 7, column 5: .*exactly two/],
    [text([4, 0, -1]), /^line 6, column 1: .*exactly two/],
    [text([3, 0, 0], [1, 0, -1]), /^line 3, .*two rows above/],
    [text([0, 1, -2]), /^line 2, column 3: .*found -2/],
    [text().replace("6 7", "7 6"), /^line 2, .*expected 6 numbers/],
    [text().replace("6 7 1", "6 7 1001"), /^line 1, column 5: .*0 to 1,000/],
  ];
  for (const [bad, cause] of cases) {
    for (const read of [dust.parse, explore]) {
      assert.throws(
        () => read(bad),
        (error) => error instanceof InputError && cause.test(error.message),
        bad,
      );
    }
  }
  assert.throws(
    () => dust.solve({ room: roomWith().with(4, [0]), seconds: 1 }),
    /room\[4\]: expected a row of 7/,
  );
});

Deno.test("explore answers dust, and past the judge's size leaves the figures out", () => {
  const small = dust.generate();
  assert.match(
    String(explore(dust.format(small))),
    RegExp(`Answer: ${dust.solve(small)}\\n[^]*One second`),
  );
  assert.match(
    String(explore(dust.format(dust.generate({ cols: 51 })))),
    /Answer: \d+\nLeft out/,
  );
});
