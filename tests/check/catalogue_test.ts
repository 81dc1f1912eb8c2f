import assert from "node:assert/strict";
import { dust, pinball, rain } from "gridbook";
import { checkFunction } from "gridbook/check";
import { drawPinball, drawRain } from "gridbook/figures";
import { randomInputs } from "../../lib/check/search.ts";
import { cellsWhere } from "../../lib/core/grid.ts";
import { inLanguage, LANGUAGES } from "../../lib/core/language.ts";
import { forPage } from "../../lib/display/output.ts";
import { playEveryStart } from "../../lib/pinball/trace.ts";
import { PROBLEMS } from "../../lib/problems/list.ts";
import { seeded } from "../../lib/core/random.ts";
import { functionProgram } from "../../lib/check/function.ts";
import { reportOf } from "../support/solutions.ts";
import { PERMITTED, slow, some } from "../support/mod.ts";

async function everyKindOfInput<Input>(name: string) {
  const data = await PROBLEMS.find((problem) => problem.name === name)!
    .checkData();
  const random = some(randomInputs(data, 1).take(60).toArray());
  const chance = seeded(1);
  const large = data.fullSizeInputs(seeded(1), 1).map(({ input }) => input);
  return [
    ...data.fixedInputs(),
    ...large,
    ...data.catalogue!.scaleMistakes.flatMap(({ inputsToTry }) =>
      ["crash", "tooSlow"].flatMap((verdict) =>
        inputsToTry(large.at(-1), verdict)
      )
    ),
    ...random,
    ...Array.from({ length: 100 }, () => data.catalogue!.tinyInput(chance))
      .flatMap((input, i) => [input, ...i < 10 ? data.simpler(input) : []]),
  ] as Input[];
}

const within = (value: number, low: number, high: number) =>
  assert.ok(low <= value && value <= high, `${value}`);

Deno.test("every rain input that is tried is within the judge's limits", async () => {
  for (const input of await everyKindOfInput<rain.Puzzle>("rain")) {
    const { water, moves } = rain.parse(input);
    within(water.length, 2, 50);
    within(moves.length, 1, 100);
    within(Math.max(...water.flat()), 0, 100);
    for (const { distance } of moves) within(distance, 1, 50);
  }
});

Deno.test("every pinball input that is tried is within the judge's limits", async () => {
  for (const input of await everyKindOfInput<pinball.Board[]>("pinball")) {
    within(input.length, 1, 50);
    for (const board of pinball.parse(input)) {
      within(board.length, 5, 100);
      assert.ok(board.flat().includes(0));
      within(cellsWhere(board, (tile) => tile === -1).length, 0, 5);
    }
  }
});

Deno.test("every dust input that is tried is within the judge's limits", async () => {
  for (const input of await everyKindOfInput<dust.Puzzle>("dust")) {
    const { room, seconds } = dust.parse(input);
    within(Math.max(room.length, room[0].length), 6, 50);
    within(seconds, 1, 1000);
    within(Math.max(...room.flat()), 0, 1000);
  }
});

Deno.test("the right rules predict the right answers, and every mistake fails on the fixed inputs", async () => {
  for (const problem of PROBLEMS) {
    const { catalogue, fixedInputs } = await problem.checkData();
    const cases = fixedInputs().map((input) => ({
      input,
      answer: problem.answer(input),
    }));
    const fails = (rules: object) =>
      cases.some(({ input, answer }) =>
        Iterator.from(catalogue!.predict(input, rules)).some((line, i) =>
          line !== answer[i]
        )
      );
    const { rightVariants, mistakes } = catalogue!;
    assert.ok(!rightVariants.some(fails));
    // In the plain style only: the 2k + 1 shortcut makes a few mistakes harmless.
    const missed = mistakes.filter(({ change }) =>
      !fails({ ...rightVariants[0], ...change(rightVariants[0]) })
    );
    assert.deepEqual(missed.map(({ explain }) => explain().title), []);
  }
});

Deno.test("every mistake has its words, in both languages", async () => {
  for (const problem of PROBLEMS) {
    const { mistakes, scaleMistakes } = (await problem.checkData()).catalogue!;
    for (const { name, explain } of [...mistakes, ...scaleMistakes]) {
      for (const language of LANGUAGES) {
        const { title, fix } = inLanguage(language, explain);
        for (const text of [title, fix]) {
          const where = `${name}, ${language}: "${text}"`;
          assert.match(text, /\p{L}{2}/u, where);
          assert.equal(/[가-힣]/.test(text), language === "ko", where);
          assert.doesNotMatch(text, /undefined|[{}]/, where);
        }
      }
    }
  }
});

Deno.test("each mistake with a run to draw is drawn", () => {
  for (const [draw, count] of [[drawRain, 9], [drawPinball, 9]] as const) {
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
      await checkFunction("pinball", pinball.solve, { seconds: 0 }),
    ]
  ) {
    assert.equal(report.verdict, "noFailure");
    assert.match(report.summary, /not a proof/);
  }
});

/** The search and the shrinking alone. A problem need have no catalogue listed. */
function shrunk<One>(name: string, solve: (one: One) => number, seed = 1) {
  const whole = PROBLEMS.find((problem) => problem.name === name)!;
  const problem = {
    ...whole,
    checkData: async () => ({
      ...await whole.checkData(),
      catalogue: undefined,
    }),
  };
  return reportOf(
    problem,
    functionProgram(problem, solve as (one: unknown) => number),
    undefined,
    seed,
  );
}

Deno.test("a failure is shrunk, and a seed replays it", async () => {
  const solve = (puzzle: rain.Puzzle) =>
    rain.solve(puzzle) +
    Number(puzzle.water.length > 6 && puzzle.moves.length > 2);
  const [first, again] = [
    await shrunk("rain", solve, 5),
    await shrunk("rain", solve, 5),
  ];
  const { water, moves } = rain.parse(first.failure!.input);
  assert.deepEqual([
    water.length,
    Math.max(...water.flat()),
    moves.map(({ distance }) => distance),
  ], [7, 0, [1, 1, 1]]);
  assert.deepEqual([again.tried, again.failure!.input], [
    first.tried,
    first.failure!.input,
  ]);
});

Deno.test("shrinking keeps the verdict", async () => {
  const report = await shrunk("pinball", (board: pinball.Board) => {
    if (board.flat().includes(7)) throw new Error("seven");
    return pinball.solve(board) + Number(board.flat().includes(10));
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
      checkFunction("pinball", (board) => Math.min(5, pinball.solve(board))),
  ];
  for (const check of PERMITTED ? checks : checks.slice(0, 1)) {
    const { report } = await check();
    assert.ok(report.failure, `${check}`);
    assert.deepEqual(
      [report.diagnosis, report.suspects],
      [undefined, []],
      `${check}`,
    );
  }
});

slow.test("a program with one answer to everything is given up on, with no search", async () => {
  const { report } = await checkFunction("pinball", () => 0);
  assert.equal(report.diagnosis, undefined);
  assert.deepEqual([report.verdict, report.suspects, report.notes], [
    "wrongAnswer",
    [],
    [],
  ]);
});

slow.test("a report links to its lesson, by no path of this machine", async () => {
  const { bundles, report } = await checkFunction(
    "dust",
    (puzzle) => dust.solve(puzzle) - 2,
  );
  assert.equal(report.diagnosis!.lesson, "notebooks/en/5-your-turn.ipynb");
  assert.match(
    bundles[1]["text/html"],
    /href="\.\.\/en\/5-your-turn\.ipynb"/,
  );
  assert.match(forPage(bundles[1])["text/html"], /href="5-your-turn\.html"/);
});
