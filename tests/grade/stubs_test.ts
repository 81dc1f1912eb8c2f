import assert from "node:assert/strict";
import { answerOf, stubOf, stubsOf } from "../../lib/grade/python/stubs.ts";
import { inLanguage } from "../../lib/core/language.ts";
import { ALL_EXERCISES, exercisesOf } from "../../lib/problems/exercises.ts";

Deno.test("every rule that is graded has its Python function", () => {
  for (const { rules, python } of ALL_EXERCISES) {
    assert.deepEqual(
      python.functions.map(({ rule }) => rule),
      rules.map(({ rule }) => rule),
    );
  }
});

Deno.test("a stub has the solution's signature and constants, but not its answer", () => {
  const { python } = exercisesOf("pinball");
  assert.match(
    stubOf(python, "bounce"),
    /^UP, DOWN, LEFT, RIGHT = range\(4\)\n\n\ndef bounce\(block, heading\):\n {4}"""Return[^"]+"""\n {4}pass\n$/,
  );
  assert.doesNotMatch(stubsOf(python), /BOUNCE|AHEAD/);
  assert.match(inLanguage("ko", () => stubOf(python, "bounce")), /돌려줍니다/);
});

Deno.test("an answer brings the constants that it needs, and no other function", () => {
  const heads = (problem: string, name: string) =>
    answerOf(exercisesOf(problem).python, name).match(/^(def )?\w+/gm);
  assert.deepEqual(heads("pinball", "bounce"), ["UP", "BOUNCE", "def bounce"]);
  assert.deepEqual(heads("rain", "move"), ["DIRECTIONS", "def move"]);
  assert.deepEqual(heads("dust", "solve"), ["def solve"]);
});
