import assert from "node:assert/strict";
import { type Cell, dust, pinball, rain } from "gridbook";
import { fixedInputs } from "../../lib/dust/check/inputs.ts";
import { ALL_EXERCISES } from "../../lib/problems/exercises.ts";

const EXERCISES = ALL_EXERCISES.flatMap(({ rules }) => rules);

function casesOf<Case>(rule: unknown) {
  return EXERCISES.find((exercise) => exercise.rule === rule)!
    .cases() as Case[];
}

function rangeOf<Case>(
  cases: Case[],
  measure: (one: Case) => number | number[],
) {
  const values = cases.flatMap(measure).sort((a, b) => a - b);
  return [values[0], values.at(-1)!];
}

Deno.test("cases are plain data, and the same every time", () => {
  for (const { cases } of EXERCISES) {
    assert.deepEqual(JSON.parse(JSON.stringify(cases())), cases());
  }
});

Deno.test("rain's cases reach both ends of the judge's ranges", () => {
  const moves = casesOf<{ clouds: Cell[]; wind: rain.Move; size: number }>(
    rain.move,
  );
  assert.deepEqual(rangeOf(moves, ({ size }) => size), [2, 50]);
  assert.deepEqual(rangeOf(moves, ({ wind }) => wind.distance), [1, 50]);
  for (const rule of [rain.rainfall, rain.copyWater, rain.makeClouds]) {
    const cases = casesOf<object>(rule)
      .map((one) => Object.values(one) as [rain.Water, Cell[]]);
    assert.deepEqual(rangeOf(cases, ([water]) => water.length), [2, 50]);
    const [dry, deep] = rangeOf(cases, ([water]) => water.flat());
    const [few, many] = rangeOf(cases, ([, wet]) => wet.length);
    assert.ok(dry === 0 && deep > 100 && few === 0 && many > 1000);
    const [driest] = rangeOf(
      cases,
      ([water, wet]) => wet.map(({ row, col }) => water[row][col]),
    );
    assert.equal(driest, rule === rain.rainfall ? 0 : 1);
  }
});

Deno.test("pinball's cases reach both ends of the judge's ranges", () => {
  const boards = casesOf<{ board: pinball.Board }>(pinball.pairWormholes)
    .map(({ board }) => pinball.parse([board])[0]);
  const count = (test: (tile: number) => boolean) =>
    rangeOf(boards, (board) => board.flat().filter(test).length);
  assert.deepEqual(rangeOf(boards, (board) => board.length), [5, 100]);
  assert.deepEqual(count((tile) => tile >= 6), [0, 10]);
  assert.deepEqual(count((tile) => tile === -1), [0, 5]);
});

Deno.test("dust's cases and check's inputs reach both ends of the judge's ranges", () => {
  const graded = casesOf<{ puzzle: dust.Puzzle }>(dust.solve).map((
    { puzzle },
  ) => puzzle);
  for (const puzzles of [graded, fixedInputs()]) {
    assert.deepEqual(rangeOf(puzzles, ({ seconds }) => seconds), [1, 1000]);
    assert.ok(
      puzzles.some((one) => dust.total(one.room) > 0 && dust.solve(one) === 0),
    );
  }
  const rules = [dust.spread, dust.loop, dust.blow, dust.total];
  for (
    const cases of [
      graded,
      fixedInputs(),
      ...rules.map(casesOf<{ room: dust.Room }>),
    ]
  ) {
    const rooms = cases.map(({ room }) =>
      dust.parse({ room, seconds: 1 }).room
    );
    const top = (room: dust.Room) => room.findIndex((row) => row[0] === -1);
    assert.deepEqual(rangeOf(rooms, (room) => room.length), [6, 50]);
    assert.deepEqual(rangeOf(rooms, (room) => room[0].length), [6, 50]);
    assert.deepEqual(rangeOf(rooms, top), [2, 46]);
    assert.deepEqual(rangeOf(rooms, (room) => Math.max(...room.flat())), [
      0,
      1000,
    ]);
  }
});
