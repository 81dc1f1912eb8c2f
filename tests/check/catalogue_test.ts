import assert from "node:assert/strict";
import { pinball, rain } from "gridbook";
import { checkFunction } from "gridbook/check";
import { drawPinball, drawRain } from "gridbook/figures";
import { randomInputs } from "../../lib/check/search.ts";
import { cellsWhere } from "../../lib/core/grid.ts";
import { playEveryStart } from "../../lib/pinball/trace.ts";
import { problem as pinballProblem } from "../../lib/pinball/practice/problem.ts";
import { PROBLEMS } from "../../lib/problems/list.ts";
import { problem as rainProblem } from "../../lib/rain/practice/problem.ts";
import { seeded } from "../../lib/core/random.ts";
import type { Problem } from "../../lib/core/problem.ts";
import { some } from "../support/mod.ts";

function everyKindOfInput<Input>(problem: Problem<Input>) {
  const random = randomInputs(problem, 1).take(200).toArray();
  return [
    ...problem.mistakes!.flatMap((
      { example, probes },
    ) => [example(), ...probes?.() ?? []]),
    ...problem.trials(seeded(1), 1).map(({ input }) => input),
    ...random,
    ...random.slice(20, 30).flatMap((input) =>
      [...problem.simpler(input)].slice(0, 200)
    ),
  ];
}

const within = (value: number, low: number, high: number) =>
  assert.ok(low <= value && value <= high, `${value}`);

Deno.test("every rain input that is tried is within the judge's limits", () => {
  for (const input of everyKindOfInput(rainProblem)) {
    const { water, moves } = rain.parse(input);
    within(water.length, 2, 50);
    within(moves.length, 1, 100);
    within(Math.max(...water.flat()), 0, 100);
    for (const { distance } of moves) within(distance, 1, 50);
  }
});

Deno.test("every pinball input that is tried is within the judge's limits", () => {
  for (const input of everyKindOfInput(pinballProblem)) {
    within(input.length, 1, 50);
    for (const board of pinball.parse(input)) {
      within(board.length, 5, 100);
      within(cellsWhere(board, (tile) => tile === -1).length, 0, 5);
    }
  }
});

Deno.test("each mistake goes wrong on its own example", () => {
  for (const problem of PROBLEMS) {
    for (const { name, example, models } of problem.mistakes!) {
      assert.notDeepEqual(
        models[0](example()),
        problem.answer(example()),
        name,
      );
    }
  }
});

Deno.test("each mistake with a run to draw is drawn", () => {
  for (const [draw, count] of [[drawRain, 7], [drawPinball, 8]] as const) {
    let names: string[] = [];
    assert.throws(
      () => draw.mistake("none"),
      (error: Error) => !!(names = error.message.match(/\w+-[\w-]+/g)!),
    );
    assert.equal(names.length, count);
    for (const name of names) {
      assert.match(String(draw.mistake(name)), /runs part .*Correct.*Mistaken/);
    }
  }
});

Deno.test("a right function is not accused", async () => {
  for (
    const { report } of [
      await checkFunction("rain", rain.solve),
      await checkFunction("pinball", pinball.solve),
    ]
  ) {
    assert.equal(report.verdict, "noFailure");
    assert.match(report.summary, /not a proof/);
  }
});

Deno.test("a failure is shrunk, and a seed replays it", async () => {
  const solve = (puzzle: rain.Puzzle) =>
    rain.solve(puzzle) +
    Number(puzzle.water.length > 6 && puzzle.moves.length > 2);
  const [first, again] = [
    await checkFunction("rain", solve, { seed: 5 }),
    await checkFunction("rain", solve, { seed: 5 }),
  ];
  const { water, moves } = rain.parse(first.report.failure!.input);
  assert.deepEqual([
    water.length,
    Math.max(...water.flat()),
    moves.map(({ distance }) => distance),
  ], [7, 0, [1, 1, 1]]);
  assert.equal(String(again), String(first));
});

Deno.test("shrinking keeps the verdict", async () => {
  const { report } = await checkFunction("pinball", (board) => {
    if (board.flat().includes(7)) throw new Error("seven");
    return pinball.solve(board) + 1;
  });
  assert.equal(report.verdict, "crash");
  assert.deepEqual(
    pinball.parse(report.failure!.input).flat(2).filter(Boolean),
    [7, 7],
  );
});

Deno.test("a fault that only resembles a known mistake gets no name", async () => {
  const has = (board: pinball.Board, tile: number) =>
    board.flat().includes(tile);
  const far = ({ water, moves }: rain.Puzzle) =>
    moves.some(({ distance }) => distance > water.length);
  const crash = () => assert.fail("crash");
  const checks = [
    () =>
      checkFunction(
        "rain",
        (puzzle) => far(puzzle) ? crash() : rain.solve(puzzle),
      ),
    () => checkFunction("rain", (puzzle) => rain.solve(puzzle) - 1),
    () =>
      checkFunction(
        "rain",
        (puzzle) =>
          puzzle.moves.some(({ direction }) => direction === 8)
            ? crash()
            : rain.solve(puzzle),
      ),
    () => checkFunction("rain", crash),
    () =>
      checkFunction(
        "pinball",
        (board) => has(board, 6) ? crash() : pinball.solve(board),
      ),
    () =>
      checkFunction(
        "pinball",
        (board) => board.length > 30 ? crash() : playEveryStart(board),
      ),
    () =>
      checkFunction("pinball", (board) => Math.max(1, pinball.solve(board))),
    () => checkFunction("pinball", () => 0),
  ];
  for (const check of some(checks)) {
    const { report } = await check();
    assert.ok(report.failure, `${check}`);
    assert.equal(report.diagnosis?.name, undefined, `${check}`);
  }
});
