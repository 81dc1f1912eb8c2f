import assert from "node:assert/strict";
import { InputError, pinball, rain } from "gridbook";

function refusal(parse: (input: never) => unknown, input: unknown) {
  try {
    parse(input as never);
  } catch (error) {
    assert.ok(error instanceof InputError, error as Error);
    return error;
  }
  assert.fail(`Accepted: ${input}`);
}

Deno.test("an error gives line, column, cause, the line itself and a caret", () => {
  const error = refusal(rain.parse, "title\r\n2 1\r\n0\t-4\r\n0 0\r\n1 1");
  assert.deepEqual([error.line, error.column], [3, 3]);
  assert.deepEqual(error.message.split("\n"), [
    "line 3, column 3: expected an amount of water from 0 to 1,000,000, but found -4",
    "  0 -4",
    "    ^",
  ]);
  assert.equal(error.stack, `InputError: ${error.message}`);
  assert.equal(Deno.inspect(error), error.stack);
});

Deno.test("the caret allows for wide characters", () => {
  const [, line, caret] = refusal(rain.parse, "2 1\n첫 행: ０ ０ 7\n0 0\n1 1")
    .message.split("\n");
  assert.equal(line, "  첫 행: ０ ０ 7");
  assert.equal(caret, " ".repeat(15) + "^");
});

Deno.test("a long line is shortened around the caret", () => {
  const row = "0 ".repeat(200) + "x " + "0 ".repeat(199);
  const [, line, caret] = refusal(rain.parse, `400 0\n${row}\n${row}`).message
    .split("\n");
  assert.ok(line.length <= 80);
  assert.equal(line[caret.indexOf("^")], "x");
});

Deno.test("an error passes no control characters on to the terminal", () => {
  assert.ok(
    !refusal(rain.parse, "2 1\n0 \x1b[2J\n0 0\n1 1").message.includes("\x1b"),
  );
});

Deno.test("what only looks like a whole number is refused", () => {
  for (
    const word of [
      "1.5",
      "1.000",
      "1,200",
      "1e3",
      "0x1f",
      "1O",
      "2³",
      "①",
      "1-2",
      "1/2",
      "l",
    ]
  ) {
    for (const row of [`${word} 0`, `0 ${word}`]) {
      const error = refusal(rain.parse, `2 1\n${row}\n0 0\n1 1`);
      assert.equal(error.line, 2, row);
      assert.ok(
        error.message.split("\n")[0].includes(`"${word}"`),
        error.message,
      );
    }
  }
});

Deno.test("too little and too much are both refused", () => {
  const cases: [typeof rain | typeof pinball, string, RegExp][] = [
    [rain, "", /no numbers/],
    [rain, "2 1\n0 0\n0 0\n1 1\n8\n2 1\n0 0\n0 0\n1 1", /line 6.*second input/],
    [rain, "2 2\n0 0\n0 0\n1 1", /move 2 of the 2 .* ends here/],
    [rain, "2 2\n0 0\n0 0\n1 1\n# 1 1", /move 2 of the 2/],
    [rain, "2 2\n0 0\n0 0\n1 1\n30", /line 5.*expected 2 numbers/],
    [rain, "2 1 0 0 0 0 1 1 1 1", /this is move 2/],
    [rain, "2\n1\n0\n0\n0\n0\n1\n1\n1\n1", /this is move 2/],
    [rain, "2 1 0 0 x 0 1 1", /"x"/],
    [pinball, "1\n2\n0 0\n0 0\n2\n0 0\n0 0", /line 5.*one more starts here/],
    [
      pinball,
      "1\n3\n0 0 0\n0 0 0\n0 0 0\n0 0 0",
      /line 6.*expected the input to end/,
    ],
    [pinball, "1\n3", /ends here/],
    [pinball, "2 1\n0 0\n0 0\n1 2", /line 1.*looks like a rain/],
    [pinball, "1 2 O 3\n0 0 0 0\n0 0 0 0\n0 0 0 0", /line 1.*"O"/],
    [pinball, "2\n6 6\n6 0", /line 3.*third time/],
    [pinball, "2\n0 11\n0 0", /from -1 to 10, but found 11/],
  ];
  for (const [{ parse }, text, cause] of cases) {
    assert.match(refusal(parse, text).message, cause);
  }
});

Deno.test("our limits are met exactly, and a size is refused before its grid is read", () => {
  assert.equal(
    rain.parse("2 1\n1000000 0\n0 0\n1 1000000000").moves[0].distance,
    1e9,
  );
  const cases: [typeof rain | typeof pinball, string, RegExp][] = [
    [rain, "1001 1\nx", /2 to 1,000, but found 1001/],
    [rain, "2 10001\nx", /0 to 10,000/],
    [rain, "2 1\n1000001 0\n0 0\n1 1", /0 to 1,000,000/],
    [rain, "2 1\n0 0\n0 0\n1 1000000001", /line 4, column 3/],
    [rain, `2 1\n0 ${"9".repeat(400)}\n0 0\n1 1`, /line 2, column 3/],
    [pinball, "1\n2001\nx", /1 to 2,000, but found 2001/],
    [pinball, "0".repeat(2 ** 26 + 1), /64 MiB/],
  ];
  for (const [{ parse }, text, cause] of cases) {
    assert.match(refusal(parse, text).message, cause);
  }
});

Deno.test("arrays pass through the same schemas, and are blamed by path", () => {
  const water = [[0, 0], [0, 0]];
  const cases: [typeof rain | typeof pinball, unknown, string][] = [
    [
      rain,
      { water: [[0, 0], [0]], moves: [] },
      "water[1]: expected a row of 2 numbers, but found an array of 1",
    ],
    [
      rain,
      { water, moves: [{ direction: 9, distance: 1 }] },
      "moves[0].direction: expected a direction from 1 to 8, but found 9",
    ],
    [
      rain,
      { water, moves: [[1, 1]] },
      "moves[0]: expected { direction, distance }, but found an array of 2",
    ],
    [
      pinball,
      [[0, "3"], [0, 0]],
      'board[0][1]: expected a cell from -1 to 10, but found "3"',
    ],
    [
      pinball,
      [water, [[0, 0], [7, 0]]],
      "boards[1][1][0]: wormhole 7 has no partner; expected it twice, but found it once",
    ],
  ];
  for (const [{ parse }, value, message] of cases) {
    assert.equal(refusal(parse, value).message, message);
  }
});

Deno.test("an empty field is never skipped, and padding needs a size", () => {
  for (const gap of [",,", ", ,", ";;", "\t\t", " |  | ", '","","']) {
    assert.match(
      refusal(rain.parse, `2 1\n0${gap}1\n0 0\n1 1`).message,
      /^line 2, .*empty/,
      gap,
    );
  }
  assert.match(
    refusal(pinball.parse, ",,,\n,2,3,\n,1,4,\n,,,").message,
    /^line 2, .*empty/,
  );
  assert.deepEqual(pinball.parse(",2,,\n,2,3,,\n,1,4,,"), [[[2, 3], [1, 4]]]);
});

Deno.test("a skipped line takes the blame only if it could be the missing row", () => {
  const blamed = (text: string) => refusal(rain.parse, text).line;
  assert.equal(blamed("3 1\n0 0 0\n가0 0 0\n0 0 0\n1 1"), 3);
  assert.equal(blamed("3 1\n0 0 0\n// 0 0 0\n0 0 0\n1 1"), 3);
  assert.equal(blamed("예제 입력 1\n3 1\n0 0 0\n0 0\n0 0 0\n1 1"), 4);
  assert.equal(blamed("3 1\n0 0 0\n// 2\n0 0\n0 0 0\n1 1"), 4);
});

Deno.test("a text with a number in it is not said to have none", () => {
  for (
    const text of [
      "Answer: 30",
      "예제 1",
      "see 1 2 3",
      "# 5",
      "x".repeat(300) + "1",
    ]
  ) {
    for (const { parse } of [rain, pinball]) {
      const { message, line } = refusal(parse, text);
      assert.deepEqual([/no numbers/.test(message), line], [false, 1], message);
    }
  }
});

Deno.test("a Windows line end counts once, wherever it falls in a long text", () => {
  for (const start of ["", " "]) {
    const text = `${start}${"\r\n".repeat(20_000)}2 1\r\n0 x`;
    assert.equal(refusal(rain.parse, text).line, 20_002);
  }
});

Deno.test("an error in a row that runs over lines has its own line", () => {
  const text = JSON.stringify([[0, 0], [0, 11]], null, "\t");
  const { line, column } = refusal(
    pinball.parse,
    text.replaceAll("\n", "\r\n"),
  );
  assert.deepEqual([line, column], [8, 3]);
});

Deno.test("what is left over must look like the answers, and is refused at once if not", () => {
  const many = "1\n".repeat(2 ** 20);
  assert.equal(refusal(rain.parse, `2 1\n0 0\n0 0\n1 1\n${many}`).line, 6);
  assert.equal(
    refusal(pinball.parse, `1\n3\n0 0 0\n0 0 0\n0 0 0\n${many}`).line,
    7,
  );
  assert.equal(refusal(pinball.parse, "3\n0 0 0\n0 0 0\n0 0 0\n1 3").line, 1);
  assert.match(
    refusal(pinball.parse, `16000000\n${many}`).message,
    /^line 1, .*to 2,000,000/,
  );
});
