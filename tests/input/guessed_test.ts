import assert from "node:assert/strict";
import { runInThisContext } from "node:vm";
import { dust, InputError, pinball, rain } from "gridbook";
import { explore } from "gridbook/figures";
import { recognise } from "../../lib/problems/recognise.ts";
import { projectFiles } from "../support/files.ts";

const quiet = { onNote: () => {} };
const ROOM = [
  "0 0 0 0 0 5",
  "0 0 3 0 0 0",
  "-1 0 0 0 0 0",
  "-1 4 0 0 0 0",
  "0 0 0 2 0 0",
  "0 0 0 0 0 0",
].join("\n");
const WATER = "1 0 2\n0 3 0\n4 0 0";

/** The answer and the number of notes, or the first line of the error. */
function outcome(source: string | Uint8Array, name?: string) {
  try {
    const { figures: { problem }, input, notes } = recognise(source, name);
    return `${problem.name} ${problem.answer(input)}, notes: ${notes.length}`;
  } catch (error) {
    assert.ok(error instanceof InputError, error as Error);
    return error.message.split("\n")[0];
  }
}

Deno.test("a paste gives the same result, named or guessed", async () => {
  const expected: Record<string, RegExp> = {
    "bad-dust-too-narrow.txt": /^line 1, column 3: .*columns C from 6/,
    "dust-commented-sizes.txt": /^dust 51, notes: 0/,
    "dust-room-on-one-line.txt": /^dust 51, notes: 0/,
    "dust-sizes-with-notes.txt": /^dust 51, notes: 0/,
    "pinball-title-with-brackets.txt": /^pinball #1 9,/,
    "rain-two-answers-below.txt": /^rain 20, notes: 1/,
    "unclear-dust-java-array.txt": /^line 2, .*passed over/,
    "unclear-dust-korean-labels.txt": /^line 1, .*"행" is not a number/,
    "unclear-pinball-count-without-size.txt": /^line 2, .*size N is missing/,
    "unclear-rain-json.txt": /^line 1, .*"N M"/,
  };
  const files = await projectFiles(/pasted\/guessed\//);
  assert.equal(files.length, Object.keys(expected).length);
  for (const { name, bytes } of files) {
    const [problem] = /rain|pinball|dust/.exec(name)!;
    const named = outcome(bytes, problem);
    assert.match(named, expected[name], name);
    const assumed = ` (assuming ${problem}; if not, name the problem)`;
    const refused = named.startsWith("line");
    assert.equal(outcome(bytes), refused ? named + assumed : named, name);
    if (problem !== "pinball") {
      assert.throws(() => pinball.parse(bytes, quiet), InputError, name);
    }
  }
});

Deno.test("a numbered title is passed over", () => {
  const inputs = [`3 1\n${WATER}\n1 2`, `1\n3\n${WATER}`, `6 6 2\n${ROOM}`];
  for (
    const title of [
      "5650 [모의] 핀볼",
      "[21610] 비바라기",
      "17144 - Fine dust",
      "5650: Pinball",
      "1. [예제]",
      "(2) 반례",
      "2023. 4. 7. 21:10",
    ]
  ) {
    for (const text of inputs) {
      const { input } = recognise(`${title}\n${text}`);
      assert.deepEqual(input, recognise(text).input, title);
    }
  }
});

Deno.test("several labelled answers are noted, and not read", () => {
  for (
    const [text, answers] of [
      [`3 1\n${WATER}\n1 2`, "right\n7\nmine\n8\nyours\n9"],
      ["3 1 1 0 2 0 3 0 4 0 0 1 2", "7 (정답)\n8 (오답)"],
      [`6 6 2\n${ROOM}`, "7 // right\n8 // wrong"],
      [`2\n3\n${WATER}\n3\n${WATER}`, "정답\n1 5\n2 5\n오답\n1 4\n2 4"],
    ]
  ) {
    const { input, notes } = recognise(`${text}\n${answers}`);
    assert.deepEqual(
      [input, notes.length],
      [recognise(text).input, 1],
      answers,
    );
  }
});

Deno.test("sizes may stand one to a line, under any names", () => {
  const puzzle = dust.parse(`6 6 2\n${ROOM}`);
  for (
    const sizes of [
      "6\n6\n2",
      "6 // R\n6 // C\n2 // T",
      "6 rows\n6 columns\n2 seconds",
      "R, C = 6, 6\nT = 2",
      "# R = 6\n# C = 6\n# T = 2",
      "rows = 6\ncols = 6\nseconds = 2",
      "rows = 6, cols = 6, seconds = 2",
      "limit: 1\nrows = 6\ncols = 6\nseconds = 2",
      "R = 6\ncols = 6\nsecs = 2",
      "행: 6\n열: 6\n시간: 2",
      "static int r = 6; // up to 50\nstatic int c = 6;\nstatic int t = 2;",
      "const r: number = 6;\nconst c: number = 6;\nconst t: number = 2;",
      "Time limit: 1 s\nR = 6\nC = 6\nT = 2",
      "c = 3\n6 6 2",
      "R = 6, cols = 6, T = 2",
      "rows = 6 # up to 50\ncols = 6 # up to 50\nseconds = 2 # up to 1000",
    ]
  ) {
    for (const room of [ROOM, ROOM.replaceAll("\n", " ")]) {
      const text = `${sizes}\n${room}`;
      assert.deepEqual(recognise(text).input, puzzle, text);
      assert.throws(() => pinball.parse(text, quiet), InputError, text);
    }
  }
  assert.deepEqual(
    recognise(`size = 3\nmoves = 1\n${WATER}\n1 2`).input,
    rain.parse(`3 1\n${WATER}\n1 2`),
  );
  assert.deepEqual(
    recognise(`크기 = 3\n이동 = 0\n${WATER}`).input,
    rain.parse(`3 0\n${WATER}`),
  );
  assert.match(outcome(`rows = 6\ncols = 6\ntime = 5000\n${ROOM}`), /^line 3/);
});

Deno.test("pinball takes no grid of another problem, but takes such a board", () => {
  const puzzle = dust.parse(`6 6 2\n${ROOM}`);
  for (
    const text of [
      JSON.stringify(puzzle),
      JSON.stringify(puzzle, null, 2),
      JSON.stringify(rain.parse(`3 1\n${WATER}\n1 2`), null, 2),
      `// 6 6 2\n${ROOM}`,
      `${WATER}\n방향 1 거리 2`,
      `N = 3\nM = 0\n${WATER}`,
      `N = 3, moves = 0\n${WATER}`,
      `N = 3\n${WATER}\nM = 0`,
      `moves = 0, size = 3\n${WATER}`,
      `크기 = 3\n이동 횟수 = 0\n${WATER}`,
      `3 size, 0 moves\n${WATER}`,
      `3 N, 0 M\n${WATER.replaceAll("\n", " ")}`,
      `// 3 0\n${WATER}`,
      JSON.stringify(rain.parse(`3 0\n${WATER}`)),
    ]
  ) assert.throws(() => pinball.parse(text, quiet), /rain or dust/, text);
  for (
    const top of [
      "",
      "6\n",
      "예제 1\n6\n",
      "제한 1 초 512 MB\n6\n",
      "5650 핀볼\n1\n6\n",
    ]
  ) {
    assert.deepEqual(recognise(top + ROOM).input, [puzzle.room], top);
  }
});

Deno.test("words and answers around a board do not make it another problem's", () => {
  const boards = [pinball.parse(WATER, quiet), pinball.parse(ROOM, quiet)];
  for (const [board] of boards) {
    const rows = board.map((row) => row.join(" ")).join("\n");
    const n = board.length;
    for (
      const text of [
        `방향 2\n${rows}`,
        `${rows}\nseconds: 3`,
        `moves = 3\n${rows}\ndirection: 1`,
        `6x6 board, example 1\n${rows}`,
        `# 6×6 예제 1\n${rows}`,
        `${n} N\n${rows}`,
        `size = ${n}\nholes = 0\n${rows}`,
        `N = ${n}, score = 0\n${rows}`,
        `size = ${n}\n이동 거리 = 0\n${rows}`,
        `limits: 256 M, 1.0 s\n${n}\n${rows}`,
        `// 1 0\n${n}\n${rows}`,
        `${n}\n${rows}\n#1 0`,
        `${n}\n${rows}\n// ${n} 0`,
        `1\n${n}\n${rows}\n1 5`,
        `${n} ${board.flat().join(" ")}\nC = 3`,
      ]
    ) assert.deepEqual(recognise(text).input, [board], text);
  }
  for (const text of ["1 1 0\n0", "1\n1\n0\n0", "1\n1\n0\n1 5"]) {
    assert.deepEqual(recognise(text).input, [[[0]]], text);
  }
});

Deno.test("labelled numbers above a 2×2 grid are its sizes only if they fit it", () => {
  const rows = "2 0\n0 3\n5 1";
  for (
    const top of [
      "size = 2\nmoves = 1",
      "case: 7\nsize = 2\nmoves = 1",
      "time: 2\nmemory: 512\n2 1",
    ]
  ) {
    const { input } = recognise(`${top}\n${rows}`);
    assert.deepEqual(input, rain.parse(`2 1\n${rows}`), top);
  }
});

Deno.test("a guessed text's error still names the cell that gave it", () => {
  const cell = runInThisContext("(read) => read('2 1')", "cell-3.js");
  assert.throws(
    () => cell(recognise),
    ({ message, stack }: InputError) =>
      /assuming rain/.test(message) && stack!.includes(message) &&
      /cell-3\.js:1/.test(stack!),
  );
});

Deno.test("a faulty first line is blamed in the words of its own problem", () => {
  const room = ROOM.replace("5", "50");
  for (const top of ["", "6 6\n", "6 x 2\n"]) {
    assert.match(outcome(top + room), /^line 1, .*"R C T".*assuming dust/, top);
  }
  const bulleted = `6 6 2\n${ROOM.replace(/^/gm, "- ")}`;
  assert.match(outcome(bulleted), /^line 2, .*a bullet.*assuming dust/);
  assert.match(outcome(`${WATER}\n1 2`), /^line 1, .*"N M".*assuming rain/);
  assert.match(outcome("2 1\n0 0\n0 O\n1 1"), /^line 3, .*assuming rain/);
});

Deno.test("of two readings, rain stands unless it leaves numbers out", () => {
  const both = "2 1 1 2 0 3 5 1";
  assert.equal(pinball.parse(both).length, 2);
  assert.equal(recognise(both).figures.problem.name, "rain");
  assert.match(outcome("2 2 0 0 0 0 2 1 1 1 1"), /rain or pinball\?/);
});

Deno.test("explore says which problem it guessed", () => {
  const text = `3 1\n${WATER}\n1 2`;
  assert.match(String(explore(text)), /^Read as rain\./);
  assert.doesNotMatch(String(explore(text, { problem: "rain" })), /Read as/);
});
