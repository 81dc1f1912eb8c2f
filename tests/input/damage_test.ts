import assert from "node:assert/strict";
import * as fc from "fast-check";
import { dust, InputError, pinball, rain } from "gridbook";
import { recognise } from "../../lib/problems/recognise.ts";
import { holds } from "../support/arbitrary.ts";

const inputs = fc.oneof(
  fc.record({
    seed: fc.nat(),
    size: fc.integer({ min: 3, max: 6 }),
    moves: fc.integer({ min: 1, max: 5 }),
    water: fc.constantFrom(2, 5, 100),
  }).map((options) => ({
    name: "rain",
    text: rain.format(rain.generate(options)),
  })),
  fc.record({
    seed: fc.nat(),
    size: fc.integer({ min: 3, max: 6 }),
    boards: fc.integer({ min: 1, max: 3 }),
  }).map((options) => ({
    name: "pinball",
    text: pinball.format(pinball.generate({ ...options, blocks: 30 })),
  })),
  fc.record({
    seed: fc.nat(),
    rows: fc.integer({ min: 6, max: 7 }),
    cols: fc.integer({ min: 7, max: 8 }),
  }).map((options) => ({
    name: "dust",
    text: dust.format(dust.generate(options)),
  })),
);

const damages = fc.record({
  // Half of the damage goes to the first lines, where it decides the most.
  at: fc.oneof(fc.nat(4), fc.nat()),
  how: fc.constantFrom("insert", "replace", "delete", "drop"),
  char: fc.constantFrom(..."0123679xOㅁ가 -,?\n"),
});

/** The lines of numbers that a person sees: no reader of ours is used. */
function plainly(text: string) {
  return text.split("\n").map((line) =>
    // A word after the numbers is a note, and "- 1" is -1.
    line.replace(/- (?=\d)/, "-").replace(
      /(?<=\d) \d*[^\d\s,-].*|(?<=\d) -$/,
      "",
    ).split(/[ ,]+/).filter(Boolean)
      .map((word) => Number(word) + 0).join(" ")
  ).filter((line) => /\d/.test(line));
}

Deno.test("damaged input gets the answer to what it now says, or an error at the damage", async () => {
  await holds(
    fc.tuple(inputs, damages),
    ([{ name, text }, { at, how, char }]) => {
      at %= text.length;
      const line = text.slice(0, at).split("\n").length;
      const lines = text.trimEnd().split("\n");
      const damaged = how === "drop"
        ? lines.toSpliced(line - 1, 1).join("\n")
        : text.slice(0, at) + (how === "delete" ? "" : char) +
          text.slice(how === "insert" ? at : at + 1);
      try {
        const { figures: { problem }, input, notes } = recognise(damaged);
        assert.equal(problem.name, name, damaged);
        if (problem.format(input) === text) return;
        const read = problem.format(input).trimEnd().split("\n");
        const seen = plainly(damaged);
        // One number at the end is taken for the answer, with a note.
        if (notes.length > 0 && /^\d+$/.test(seen.at(-1)!)) seen.pop();
        // T may be left out.
        assert.deepEqual(
          seen,
          read.slice(seen.length < read.length && name === "pinball" ? 1 : 0),
          damaged,
        );
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const [cause] = error.message.split("\n");
        const near = [...cause.matchAll(/line (\d+)/g)].some(([, named]) =>
          Math.abs(+named - line) <= (char === "\n" ? 2 : 1)
        );
        // Any row could be the missing one, so that shows where its table ends.
        const tableEnds = how === "drop" && error.line! >= line - 1 &&
          /ends here|row (\d) of \1/.test(cause);
        // Nor can it be known which end of a wormhole is the wrong one.
        assert.ok(
          near || tableEnds || /wormhole/.test(cause),
          `${damaged}\n${cause}`,
        );
      }
    },
    2000,
  );
});
