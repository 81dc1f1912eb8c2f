// Are check's fixed inputs enough, with no luck from the random ones?

import assert from "node:assert/strict";
import { join } from "node:path";
import { dust } from "gridbook";
import { functionProgram } from "../../lib/check/function.ts";
import { randomInputs } from "../../lib/check/search.ts";
import { fixedInputs } from "../../lib/dust/check/inputs.ts";
import { problem } from "../../lib/dust/problem.ts";
import { ROOT, run } from "../support/mod.ts";
import { edited, examined, onClock, reportOf } from "../support/solutions.ts";

const withAnswer = (
  puzzle: dust.Puzzle,
) => [dust.format(puzzle), `${dust.solve(puzzle)}`];

Deno.test("the fixed inputs fail every mutant of dust.py that is not equivalent", async () => {
  const wider = [
    ...randomInputs(await problem.checkData(), 2).take(80),
    ...[1, 2, 3].map((seed) =>
      dust.generate({ seed, seconds: 3, worst: true })
    ),
  ];
  const { out, err } = await run([
    "python3",
    join(ROOT, "tests/dust/mutants.py"),
  ], {
    input: JSON.stringify({
      source: edited("dust.py"),
      fixed: fixedInputs().map(withAnswer),
      wider: wider.map(withAnswer),
    }),
  });
  assert.equal(err, "");
  const { count, equivalent, missed } = JSON.parse(out);
  assert.deepEqual(missed, []);
  assert.ok(equivalent.length < count / 10);
});

Deno.test("a program that prints nothing once the room is clean fails", async () => {
  const code = edited(
    "dust.py",
    "        room = blow(spread(room))\n",
    "        room = blow(spread(room))\n        if total(room) == 0:\n            raise SystemExit\n",
  );
  const report = await examined("dust", "silent.py", code, 0);
  assert.equal(report.verdict, "wrongAnswer");
  assert.equal(report.failure?.expected, "0\n");
});

Deno.test("a Python program that skips only the 1,000th second fails", async () => {
  const early = functionProgram(
    problem,
    ({ room, seconds }) =>
      dust.solve({ room, seconds: Math.min(seconds, 999) }),
  );
  const report = await reportOf(
    problem,
    onClock({ ...early, python: true }),
    0,
  );
  assert.equal(report.verdict, "wrongAnswer");
  assert.equal(dust.parse(report.failure!.input).seconds, 1000);
});
