// The verdicts that rest on time, on a simulated clock.

import assert from "node:assert/strict";
import { rain } from "gridbook";
import { functionProgram } from "../../lib/check/function.ts";
import { problem } from "../../lib/rain/practice/problem.ts";
import { onClock, reportOf } from "../support/solutions.ts";

/** The report on a right solution that takes this many seconds. */
const taking = (cost: (puzzle: rain.Puzzle) => number, seconds = 0) =>
  reportOf(
    problem,
    onClock(functionProgram(problem, rain.solve), cost),
    seconds,
  );

Deno.test("the judge's limit parts no failure from too slow", async () => {
  const atFullSize = (seconds: number) =>
    taking(({ water }) => water.length > 40 ? seconds : 0);
  assert.equal((await atFullSize(0.99)).verdict, "noFailure");
  const { verdict, summary, diagnosis } = await atFullSize(1.2);
  assert.deepEqual([verdict, diagnosis], ["tooSlow", undefined]);
  assert.match(summary, /took 1\.2 s, and the judge allows 1 s/);
});

Deno.test("a program that outlasts its patience on a small input never ends", async () => {
  assert.equal((await taking(() => Infinity)).verdict, "neverEnds");
});

Deno.test("random inputs are tried for as long as was asked", async () => {
  const [none, some] = [
    await taking(() => 0.08),
    await taking(() => 0.08, 0.95),
  ];
  assert.equal(some.tried - none.tried, 10);
});

Deno.test("each mistake of speed is named by where the time goes", async () => {
  const costs: Record<string, (round: rain.Round) => number> = {
    "rain-list-lookup": ({ wet, before }) =>
      wet.length * before.water.length ** 2 / 5e7,
    "rain-stepping": ({ wet, wind }) => wet.length * wind.distance / 4e6,
  };
  for (const [name, cost] of Object.entries(costs)) {
    const report = await taking((puzzle) =>
      rain.simulate(puzzle).reduce((sum, round) => sum + cost(round), 0)
    );
    assert.deepEqual([report.verdict, report.diagnosis?.name], [
      "tooSlow",
      name,
    ]);
  }
});

Deno.test("a function that loops is really stopped", async () => {
  const { run } = functionProgram(problem, () => {
    while (true);
  });
  assert.equal((await run(rain.generate(), 0.02)).stopped, "time");
});
