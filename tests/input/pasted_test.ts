import assert from "node:assert/strict";
import { InputError, pinball, rain } from "gridbook";
import { recognise } from "../../lib/problems/recognise.ts";
import { projectFiles } from "../support/files.ts";

Deno.test(
  "every pasted form gives the same answer, and notes what it left",
  async () => {
    const noted: string[] = [];
    for (
      const { name, bytes } of await projectFiles(/pasted\/(rain|pinball)/)
    ) {
      const options = { onNote: () => noted.push(name) };
      if (name.startsWith("rain")) {
        assert.equal(rain.solve(rain.parse(bytes, options)), 30, name);
      } else {
        const expected = /no-count|nested/.test(name) ? [5] : [5, 4];
        assert.deepEqual(
          pinball.parse(bytes, options).map(pinball.solve),
          expected,
          name,
        );
      }
    }
    assert.deepEqual(noted, [
      "pinball-nested-list.txt",
      "pinball-page.txt",
      "rain-answer-appended.txt",
      "rain-labelled-with-answer.txt",
    ]);
  },
);

Deno.test(
  "every bad paste is refused at its line, with its cause",
  async () => {
    const refusals: Record<string, RegExp> = {
      "bad-rain-short-row.txt": /^line 3, .*expected 4 numbers.*found 3/,
      "bad-rain-letter.txt": /^line 4, column 5: .*whole number.*"O"/,
      "bad-rain-direction.txt": /^line 7, .*direction from 1 to 8/,
      "bad-rain-extra-move.txt": /^line 9, .*line 1 announces 3 moves.*move 4/,
      "bad-rain-two-inputs.txt": /^line 10, .*second input/,
      "bad-pinball-lone-wormhole.txt": /^line 4, .*wormhole 6 has no partner/,
      "bad-pinball-missing-board.txt": /line 1 announces 3 boards, but found 2/,
    };
    for (const { name, bytes } of await projectFiles(/pasted\/bad/)) {
      const { parse } = name.includes("rain") ? rain : pinball;
      assert.throws(
        () => parse(bytes),
        (error) =>
          error instanceof InputError && refusals[name].test(error.message),
        name,
      );
    }
  },
);

Deno.test("what Python and JSON print is read", async () => {
  for (const { name, bytes } of await projectFiles(/more\/(rain|pinball)/)) {
    const { figures: { problem }, input, notes } = recognise(bytes);
    const expected = name.startsWith("rain")
      ? ["30"]
      : ["#1 5", "Note: no size was given, so this was read as one 5×5 board."];
    assert.deepEqual([...problem.answer(input), ...notes], expected, name);
  }
});

Deno.test("what has two readings, or none, is refused with its likely cause", async () => {
  const refusals: Record<string, RegExp> = {
    "bad-rain-first-line-cut.txt": /line 1, .*"N M"/,
    "bad-rain-hangul-slip.txt": /: line 3, column 1: .*"ㅁ2"/,
    "bad-rain-word-in-a-move.txt": /: line 7, column 1: "up" is not a number/,
    "unclear-pinball-blank-cells.csv":
      /: line 2, column 4: this field is empty/,
    "unclear-pinball-bullets.txt": /: line 1, .*bullet/,
    "unclear-pinball-header-and-index.csv": /: line 1, .*labels/,
    "unclear-pinball-line-numbers.txt": /line numbers/,
    "unclear-pinball-numbered-title.txt": /: line 1, .*title/,
  };
  for (const { name, bytes } of await projectFiles(/more\/(bad|unclear)/)) {
    const [own, other] = name.includes("rain")
      ? [rain, pinball]
      : [pinball, rain];
    assert.throws(() => own.parse(bytes), refusals[name], name);
    assert.throws(() => recognise(bytes), refusals[name], name);
    assert.throws(() => other.parse(bytes), InputError, name);
  }
});
