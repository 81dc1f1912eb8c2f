import assert from "node:assert/strict";
import { InputError, pinball, rain } from "gridbook";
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
