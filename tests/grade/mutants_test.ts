// Are the cases enough? A mutant that `grade` passes must be equivalent: it must
// agree with the rule on many more inputs, which are made in another way.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { dust, pinball, rain } from "gridbook";
import { HEADINGS, readingOrder } from "../../lib/core/grid.ts";
import { seeded } from "../../lib/core/random.ts";
import type { Rule } from "../../lib/grade/exercises.ts";
import { gradeTypeScript } from "../../lib/grade/typescript.ts";
import { exercisesOf } from "../../lib/problems/exercises.ts";
import { PROBLEMS } from "../../lib/problems/list.ts";
import { PERMITTED, slow } from "../support/mod.ts";
import { compiled, mutants, sourceOf } from "./mutants.ts";

const random = seeded(2);
/** Every twentieth input has the judge's largest size. */
const side = (seed: number, least: number, most: number) =>
  seed % 20 === 0 ? most : random.between(least, 12);
/** None in the quick run, which leaves these tests out. */
const seeds = [...Array(PERMITTED ? 200 : 0).keys()];

const rounds = seeds.flatMap((seed) => [
  ...rain.simulate(rain.generate({
    seed,
    size: side(seed, 2, 50),
    moves: 4,
    water: random.pick([0, 2, 5, 100]),
  })),
]);
const boards = seeds.flatMap((seed) =>
  pinball.generate({ seed, size: side(seed, 5, 100), blocks: 30 })
);
const puzzles = seeds.map((seed) =>
  dust.generate({
    seed,
    rows: side(seed, 6, 50),
    cols: side(seed + 1, 6, 50),
    seconds: random.between(1, 12),
    dust: random.pick([0, 4, 20, 1000]),
    worst: random.chance(0.5),
  })
);

/** Arguments for each graded rule. */
const WIDER: Record<string, unknown[][]> = {
  move: rounds.map((
    { before, wind },
  ) => [before.clouds, wind, before.water.length]),
  rainfall: rounds.map(({ before, wet }) => [before.water, wet]),
  copyWater: rounds.map(({ afterRain, wet }) => [afterRain.water, wet]),
  makeClouds: rounds.map(({ afterCopy, wet }) => [afterCopy.water, wet]),
  bounce: [1, 2, 3, 4, 5].flatMap((block) =>
    HEADINGS.map((heading) => [block, heading])
  ),
  pairWormholes: boards.map((board) => [board]),
  spread: puzzles.map(({ room }) => [room]),
  loop: puzzles.flatMap(({ room }) => {
    const top = room.findIndex((row) => row[0] === -1);
    return [[room, top, 0], [room, top + 1, room.length - 1]];
  }),
  blow: puzzles.map(({ room }) => [dust.spread(room)]),
  total: puzzles.map(({ room }) => [room]),
  solve: puzzles.map((puzzle) => [puzzle]),
};

/** A result to compare strictly. Where the clouds are counts, but not their order. */
function resultOf(rule: Rule, args: unknown[]) {
  const result = Reflect.apply(rule, undefined, args);
  if (rule.name === "move") result.sort(readingOrder);
  result?.clouds?.sort(readingOrder);
  // JSON also turns -0 into 0.
  return result instanceof Map ? result : JSON.stringify(result);
}

for (const problem of PROBLEMS) {
  for (
    const { rule, cases: makeCases, orderMatters } of exercisesOf(problem.name)
      .rules
  ) {
    const { name } = rule;
    slow.test(`grade fails every mutant of ${problem.name}.${name} that is not equivalent`, async () => {
      const all = makeCases();
      const passes = (yours: Rule) =>
        String(
          gradeTypeScript(yours, { rule, cases: () => all, orderMatters }),
        )
          .startsWith("✓");
      const rights = WIDER[name].map((args) => resultOf(rule, args));
      const isEquivalent = (mutant: Rule) =>
        WIDER[name].every((args, i) =>
          isDeepStrictEqual(resultOf(mutant, args), rights[i])
        );

      // A reader's `solve` is like the plain `answer`, and not the fast solver.
      // The rules that it calls have tests of their own.
      const [plain, files] = name === "solve"
        ? ["answer", "dust/simulate"]
        : [name, `core/grid|${problem.name}/rules`];
      const code = await sourceOf(plain, RegExp(`^lib/(${files})\\.ts$`));
      assert.ok(passes(compiled(code, plain)));
      const made = [...mutants(code, plain)];
      const passed = made.filter(({ mutant }) => passes(mutant));
      assert.ok(passed.length < made.length / 2);
      assert.deepEqual(
        passed.filter(({ mutant }) => !isEquivalent(mutant)).map(({ line }) =>
          line
        ),
        [],
      );
    });
  }
}
