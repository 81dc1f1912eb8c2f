import assert from "node:assert/strict";
import { dust } from "gridbook";
import { checkFunction } from "gridbook/check";
import { drawDust, grade } from "gridbook/figures";
import { catalogue } from "../../lib/dust/check/catalogue.ts";
import { answer, RIGHT_RULES } from "../../lib/dust/simulate.ts";
import { slow } from "../support/mod.ts";

Deno.test("grade passes each right function, and draws each mistake beside the right result", () => {
  for (
    const rule of [dust.spread, dust.loop, dust.blow, dust.total, dust.solve]
  ) {
    assert.match(String(grade(rule, rule)), /^✓/);
  }
  for (const { suspect, change } of catalogue.mistakes) {
    const name = suspect as keyof typeof RIGHT_RULES;
    assert.match(
      String(grade(change(RIGHT_RULES)[name]!, dust[name])),
      name === "total"
        ? /expected: 8\n {2}got: 6\nGiven\. 0 0/
        : /Given[^]*differ in \d+ cells?\. Correct.*Yours/,
    );
  }
});

Deno.test("grade says what is wrong with whatever a function gives", () => {
  const loop = (change: (cells: unknown[]) => unknown) =>
    String(
      grade((room: dust.Room, start: number, edge: number) =>
        change(dust.loop(room, start, edge)), dust.loop),
    );
  assert.match(
    loop((cells) => cells.toReversed()),
    /number 1 should be \(2, 1\), but yours is \(1, 0\)/,
  );
  assert.match(loop((cells) => cells.slice(0, -1)), /ends too soon/);
  assert.match(
    loop((cells) => [...cells, { row: 2, col: 0 }]),
    /too long, to \(2, 0\)/,
  );
  assert.match(
    loop((cells) => [...cells, { row: -1, col: 0 }]),
    /off the grid/,
  );
  assert.match(
    loop(() => [[2, 1]]),
    /your result\[0\]: expected a cell.* an array of 2/,
  );
  const spread = (yours: (room: dust.Room) => unknown) =>
    String(grade(yours, dust.spread));
  assert.match(spread(() => {}), /got: undefined/);
  assert.match(spread((room) => room[9][0]), /threw: TypeError/);
  assert.match(
    spread((room) => room.map((row) => row.map((one) => one / 5))),
    /expected a whole number/,
  );
  assert.match(
    spread((room) => Object.assign(room, dust.spread(room))),
    /changed its arguments/,
  );
});

Deno.test("a result that leaves the grid is named, beside the room and the right result", () => {
  const swapped = (room: dust.Room, start: number, edge: number) =>
    dust.loop(room, start, edge).map(({ row, col }) => ({
      row: col,
      col: row,
    }));
  assert.match(
    String(grade(swapped, dust.loop)),
    /at \(6, 2\), which is off the grid: rows go from 0 to 5.*swapped\?\nThe cells of a loop/,
  );
  for (const col of [-1, 7]) {
    const pastEdge = (room: dust.Room) => {
      const next = dust.spread(room);
      next[2][col] += 1;
      return next;
    };
    assert.match(
      String(grade(pastEdge, dust.spread)),
      RegExp(
        `at \\(2, ${col}\\), which is off the grid.*\\n.*Given: .*Correct: `,
      ),
    );
  }
  assert.match(
    String(grade((room: dust.Room) => room[-1][0], dust.spread)),
    /threw: TypeError.*\n.*off the grid.*\n.*Given: .*Correct: /,
  );
});

Deno.test("a list in place of a number is written out", () => {
  assert.match(
    String(grade((room: dust.Room) => room.map(() => 1), dust.total)),
    /expected: 8\n {2}got: \[1, 1, 1, 1, 1, 1\]/,
  );
});

Deno.test("a room too large for its numbers has its first wrong cell in words", () => {
  const narrow = (room: dust.Room) =>
    dust.spread(room).map((row) => row.fill(0, 49));
  assert.match(
    String(grade(narrow, dust.spread)),
    /Cell \(0, 49\) should hold \d+, but yours holds 0/,
  );
});

Deno.test("a second cannot be drawn without a purifier, and says so", () => {
  for (const room of [[[0, 5], [0, 0]], [[0, 5], [-1, 0]]]) {
    assert.match(String(drawDust.second(room)), /has no purifier/);
  }
});

slow.test("check names the function of each mistake", async () => {
  for (const { suspect, change } of catalogue.mistakes) {
    const rules = { ...RIGHT_RULES, ...change(RIGHT_RULES) };
    const { report } = await checkFunction(
      "dust",
      (puzzle) => answer(puzzle, rules),
    );
    assert.deepEqual(report.suspects, [suspect]);
  }
});

Deno.test("a graded function's prints are those of the case that is shown", () => {
  const { log } = console;
  const printed: unknown[] = [];
  console.log = (value) => printed.push(value);
  try {
    grade((room: dust.Room) => {
      console.log(room.length);
      return room.length === 8 ? -1 : dust.total(room);
    }, dust.total);
  } finally {
    console.log = log;
  }
  assert.deepEqual(printed, [8]);
});
