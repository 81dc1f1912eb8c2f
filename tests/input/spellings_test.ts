import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { InputError, pinball, rain } from "gridbook";
import { boardSets, holds, puzzles } from "../support/arbitrary.ts";

const quiet = { onNote: () => {} };
const eachLine =
  (change: (line: string, i: number) => string) => (text: string) =>
    text.trimEnd().split("\n").map(change).join("\n");
const digitsFrom = (zero: number) => (text: string) =>
  text.replace(/\d/g, (digit) => String.fromCodePoint(zero + Number(digit)));
const between = (gap: string) => (text: string) => text.replace(/ /g, gap);

// One choice from each group, in this order, can be combined.
const RESPELLINGS: ((text: string) => string)[][] = [
  [...[
    ",",
    ", ",
    ";",
    "\t",
    "   ",
    "\u00a0",
    "\u3000",
    " \u200b",
    " | ",
    "&nbsp;",
    "，",
  ].map(between)],
  ["−", "－", "–", "- "].map((minus) => (text) => text.replace(/-/g, minus)),
  [
    digitsFrom(0xff10),
    digitsFrom(0x0660),
    digitsFrom(0x1d7d8),
    (text) => text.replace(/\d+/g, "$&.0"),
    (text) => text.replace(/\d+/g, "0$&"),
    (text) => text.replace(/\d/g, "\u2060$&"),
  ],
  [
    eachLine((line) => `[${line}],`),
    eachLine((line) => `{ ${line} },`),
    eachLine((line) => `"${line}\\n" +`),
    eachLine((line) => `${line} // 2 or 3`),
    eachLine((line) => `${line}# 4`),
    eachLine((line) => `${line} 물의 양 7`),
    eachLine((line) => `${line},,,`),
    eachLine((line) => `${line}\n`),
  ],
  ["// ", "#", "# ", "-- ", "% ", " * ", "> ", "> > ", "\t", "| "].map((mark) =>
    eachLine((line) => mark + line)
  ),
  [
    (text) => `예제 입력 1 복사\n${text}\n예제 출력 1\n`,
    (text) => `[BOJ] 21610 (2024-01-02)\nTime limit: 1 s\n${text}`,
    (text) => "```text\n" + text + "\n```",
    (text) => `/*\n${text}\n*/`,
    (text) => `'''\n${text}\n'''`,
    (text) => `${text}\nAnswer: 30`,
    (text) => `\ufeff${text}\x1a`,
  ],
  ["\r\n", "\r", "\u2028"].map((end) => (text) => text.replace(/\n/g, end)),
];
const respellings = fc.tuple(
  ...RESPELLINGS.map((group) =>
    fc.option(fc.constantFrom(...group), { freq: 2 })
  ),
)
  .map((changes) => (text: string) =>
    changes.reduce((text, change) => change?.(text) ?? text, text)
  );

Deno.test("writing an input and reading it back changes nothing", async () => {
  await holds(
    puzzles,
    (puzzle) => assert.deepEqual(rain.parse(rain.format(puzzle)), puzzle),
  );
  await holds(
    boardSets,
    (boards) => assert.deepEqual(pinball.parse(pinball.format(boards)), boards),
  );
});

Deno.test("a harmless respelling never changes what is read", async () => {
  await holds(
    fc.tuple(puzzles, boardSets, respellings),
    ([puzzle, boards, respell]) => {
      const texts = [
        respell(rain.format(puzzle)),
        respell(pinball.format(boards)),
      ];
      assert.deepEqual(rain.parse(texts[0], quiet), puzzle, texts[0]);
      assert.deepEqual(pinball.parse(texts[1], quiet), boards, texts[1]);
    },
    1500,
  );
});

Deno.test("text with no rows is read as a stream of numbers", async () => {
  await holds(
    fc.tuple(puzzles, boardSets, fc.constantFrom(" ", "\n")),
    ([puzzle, boards, gap]) => {
      assert.deepEqual(
        rain.parse(rain.format(puzzle).replace(/\s/g, gap)),
        puzzle,
      );
      assert.deepEqual(
        pinball.parse(pinball.format(boards).replace(/\s/g, gap)),
        boards,
      );
    },
  );
});

Deno.test("large inputs can be on one line too", () => {
  const puzzle = rain.generate({ size: 90 });
  const boards = pinball.generate({ size: 100, boards: 2 });
  assert.deepEqual(rain.parse(rain.format(puzzle).replace(/\n/g, " ")), puzzle);
  assert.deepEqual(
    pinball.parse(pinball.format(boards).replace(/\n/g, " ")),
    boards,
  );
  assert.deepEqual(pinball.parse(`100 ${boards[0].flat().join(" ")}`), [
    boards[0],
  ]);
  assert.deepEqual(pinball.parse(`1\n100\n${boards[0].flat().join(" ")}`), [
    boards[0],
  ]);
  assert.deepEqual(pinball.parse(JSON.stringify(boards[0]), quiet), [
    boards[0],
  ]);
});

Deno.test("labels and code around the numbers are passed over", () => {
  const puzzle = rain.parse("2 1\n1 0\n0 3\n5 1");
  for (
    const text of [
      "Input: 2 1\n1 0\n0 3\n5 1",
      "21610 비바라기\n1) sample\n2 1: N M\n1 0\n0 3\n5 1\n-> 7",
      "2 1\nwater = np.array([[1, 0],\n [0, 3]])\n5 1",
      "N = 2, M = 1\nwater = [[1, 0], [0, 3]]\nmoves = [(5, 1)]",
      "2 1\nint a[2][2] = {{1, 0},\n{0, 3}};\nmove 1: 5 1",
      "/* 2 1\n1 0\n0 3\n5 1 */",
      'text = "2 1\\n1 0\\n0 3\\n5 1\\n"',
      "const input = `2 1\n1 0\n0 3\n5 1`;",
      "N = 2\r\nM = 1\r\n1 0\r\n0 3\r\n5 1",
      "N: 2\nM: 1\n1 0\n0 3\n5 1",
      "int n = 2;\nint m = 1;\n1 0\n0 3\n5 1",
      "2 1\n[[1.\n  0.]\n [0. 3.]]\n5 1",
      "1. Sample\nrain.parse(String.raw`2 1\n1 0\n0 3\n5 1`);",
      "2 1<br>1 0<br>0 3<br />5 1",
      "2 1\n1 0; 0 3\n5 1",
      "2 1\n1 0\n0 3\n# 7 7\n5 1",
      "1: 2 1\n2: 1 0\n3: 0 3\n4: 5 1",
    ]
  ) assert.deepEqual(rain.parse(text, quiet), puzzle, text);
});

Deno.test("an answer below is noted, however it is dressed", () => {
  for (
    const answer of [
      "8",
      "=> 8",
      "-> 8 (expected)",
      "정답 8",
      "Answer: 8",
      "Output: 8 8 8",
      "// 8",
    ]
  ) {
    const notes: string[] = [];
    rain.parse(`2 1\n0 0\n0 0\n1 1\n${answer}`, {
      onNote: (note) => notes.push(note),
    });
    assert.deepEqual(
      notes,
      ["Note: the numbers on line 5 were not used."],
      answer,
    );
  }
});

Deno.test("pinball needs no count, and one board needs no size", () => {
  const board = [[0, 3], [-1, 0]];
  for (
    const text of [
      "2\n0 3\n-1 0",
      "0 3\n-1 0",
      "T = 1\nN = 2\n0 3\n-1 0",
      "2 0 3 -1 0",
    ]
  ) {
    assert.deepEqual(pinball.parse(text, quiet), [board], text);
  }
  // Labels count from 0 or from 1, so these are none.
  assert.equal(pinball.parse("0 -1 0\n-1 0 0\n0 0 0", quiet).length, 1);
  assert.deepEqual(pinball.parse("2\n0 3\n-1 0\n2\n0 3\n-1 0"), [board, board]);
});

Deno.test("files are read in any usual encoding", () => {
  const text = "2 1\n1 0\n0 3\n5 1";
  const wide = (text: string) => Buffer.from(text, "utf16le");
  for (
    const bytes of [
      wide(text),
      wide(text).swap16(),
      wide(`\ufeff입력\n${text}`).swap16(),
      Buffer.from(text.replace(/ /g, "\xa0"), "latin1"),
      Buffer.from(text.replace(/ /g, "\xa1\xa1"), "latin1"), // CP949's wide space
    ]
  ) assert.deepEqual(rain.parse(bytes), rain.parse(text));
});

Deno.test("any text gives a value or an InputError", async () => {
  const pieces = fc.constantFrom(
    ..."0 1 2 3 6 - -1 [ ] , // # : = . O 1e9 \\n 𝟙".split(" "),
    " ",
    " ",
    "\n",
    "\n",
  );
  const texts = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.uint8Array(),
    fc.array(pieces, { size: "medium" }).map((parts) => parts.join("")),
    fc.array(
      fc.integer({ min: -1, max: 3 }).chain((n) =>
        fc.constantFrom(`${n} `, `${n}\n`)
      ),
      { size: "medium" },
    )
      .map((parts) => parts.join("")),
    fc.anything(),
  );
  await holds(texts, (text) => {
    for (const { parse } of [rain, pinball]) {
      try {
        parse(text as string, quiet);
      } catch (error) {
        assert.ok(error instanceof InputError, error as Error);
        assert.doesNotMatch(
          error.message.split("\n")[0],
          /Invalid|Too (big|small)/,
        );
      }
    }
  }, 1500);
});

Deno.test("one number dropped from a row, or added to it, is never read past", async () => {
  await holds(
    fc.tuple(puzzles, boardSets, fc.nat(), fc.boolean()),
    ([puzzle, boards, at, drop]) => {
      const damage = (text: string) => {
        const lines = text.trimEnd().split("\n");
        const rows = [...lines.keys()].filter((i) => lines[i].includes(" "));
        const i = rows[at % rows.length];
        return lines.with(
          i,
          drop ? lines[i].replace(/ ?\S+$/, "") : `${lines[i]} 1`,
        ).join("\n");
      };
      assert.throws(
        () => rain.parse(damage(rain.format(puzzle)), quiet),
        InputError,
      );
      if (boards[0].length < 3) return;
      assert.throws(
        () => pinball.parse(damage(pinball.format(boards)), quiet),
        InputError,
      );
    },
    1000,
  );
});

Deno.test("a sign or digit in an older encoding is never dropped: the error names the encoding", () => {
  for (
    const text of [
      "2\n0 \x961\n0 0", // a Western en dash
      "2\n\xa3\xad1 0\n0 0", // CP949's wide minus
      "\xa3\xb2\n\xa3\xb0 \xa3\xb0\n\xa3\xb0 \xa3\xb0", // and its wide digits
    ]
  ) {
    const bytes = Buffer.from(text, "latin1");
    assert.throws(() => pinball.parse(bytes), /save the file as UTF-8/, text);
  }
});
