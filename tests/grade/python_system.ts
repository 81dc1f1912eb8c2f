import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gradeFile } from "gridbook/check";
import { gradePython } from "../../lib/grade/python/mod.ts";
import { RUNNER } from "../../lib/grade/python/runner.ts";
import { answerOf, wholeProgram } from "../../lib/grade/python/stubs.ts";
import { exercisesOf } from "../../lib/problems/exercises.ts";
import { PROBLEMS } from "../../lib/problems/list.ts";
import { gridbook, ROOT, run, tempFolder } from "../support/mod.ts";
import { edited } from "../support/solutions.ts";

async function python(input: string) {
  const code = `${RUNNER}\nprint(run(sys.stdin.read()))`;
  const { out, err } = await run(["python3", "-c", code], { input });
  assert.equal(err, "");
  return out;
}

function graded(problem: string, name: string, code: string) {
  const sources = [{ name: "mine.py", code }];
  return gradePython(exercisesOf(problem), name, sources, python);
}

/** "problem.function", the verdict, and then the whole code or edits to the solution. */
type Row = [string, RegExp, ...string[]];

async function expectAll(rows: Record<string, Row>) {
  for (const [title, [target, verdict, ...edits]] of Object.entries(rows)) {
    const [problem, name] = target.split(".");
    const code = edits.length === 1
      ? edits[0]
      : edited(`${problem}.py`, ...edits);
    const { text } = await graded(problem, name, code);
    assert.match(text, verdict, `${title}:\n${text}`);
    assert.doesNotMatch(text, /row:|undefined|__steps__|<string>/, title);
  }
}

const RIGHT = /^✓[^\n]*$/;
const TOTAL = "sum(dust for row in room for dust in row if dust > 0)";

Deno.test("the answers are right, and make a whole program", async () => {
  for (const { name: problem } of PROBLEMS) {
    const { python } = exercisesOf(problem);
    const answers = python.functions.map(({ name }) => answerOf(python, name));
    const program = wholeProgram(python, answers);
    for (const { name } of python.functions) {
      assert.match((await graded(problem, name, program)).text, RIGHT);
      assert.equal(program.split(`def ${name}(`).length, 2);
    }
    const [input, answer] = ["in", "out"].map((ending) =>
      readFileSync(join(ROOT, `data/${problem}-lesson.${ending}`), "utf8")
    );
    assert.equal(
      (await run(["python3", "-c", program], { input })).out,
      answer,
    );
  }
});

// deno-fmt-ignore
Deno.test("right work is right, however it is written", () => expectAll({
  "a set of cells": ["rain.make_clouds", RIGHT, "return clouds", "return set(clouds)"],
  "lists, backwards": ["rain.make_clouds", RIGHT, "clouds.append((r, c))", "clouds.insert(0, [r, c])"],
  "a search for each cell": ["rain.make_clouds", RIGHT, "not is_wet[r][c]", "not any(cell == (r, c) for cell in wet)"],
  "a generator": ["rain.make_clouds", /^✓.*\n.*only once/, "clouds.append((r, c))", "yield r, c"],
  "in place, and returned": ["dust.blow", RIGHT, "room[r][c]\n    return result", "room[r][c]\n    room[:] = result\n    return room"],
  "a list for a dict": ["pinball.pair_wormholes", RIGHT, "pairs = {}", "pairs = [[] for _ in range(11)]", ".setdefault(tile, [])", "[tile]"],
  "only inside the wall": ["pinball.pair_wormholes", RIGHT, "enumerate(board)", "enumerate(board[1:-1], 1)"],
  "annotations that are never read": ["dust.total", RIGHT, `from __future__ import annotations\ndef total(room: List[int]):\n  return ${TOTAL}`],
  "other names": ["dust.total", RIGHT, "def total(a):\n  return sum(map(sum, a)) + 2"],
  "input before and after": ["dust.total", RIGHT, `import sys
sys.stdin = open("input.txt")
input = sys.stdin.readline
R, C, T = map(int, input().split())
a = [input() for _ in range(R)]
def total(room):
  return sum(map(sum, room)) + PURIFIERS
if __name__ == "__main__":
  while True:
    try: open(0).read()
    except: break
  PURIFIERS = 2
  sys.exit(total(a))`],
}));

// deno-fmt-ignore
Deno.test("wrong work is told its cause, in Python's terms", () => expectAll({
  "a heading": ["pinball.bounce", /given: block = 1, heading = 1 \(DOWN\)\n {2}expected: 3 \(RIGHT\)\n {2}got: 2 \(LEFT\)$/, "[DOWN, RIGHT, UP, LEFT]", "[DOWN, LEFT, UP, LEFT]"],
  "a cell": ["rain.move", /clouds = \[\(2, 2\)\], direction = 1, distance = 1, n = 5\n {2}expected: \[\(2, 1\)\]\n {2}got: \[\(2, 3\)\]/, "c + dc", "c - dc"],
  "a grid": ["rain.rainfall", /got: water =\n +\[\[.*\],\n[^]*first difference: water\[\d\]\[\d\] should be/, "+= 1", "+= 2"],
  "a wormhole": ["pinball.pair_wormholes", /expected: \{6: \[\(1, 1\), \(5, 5\)\]\}\n.*got: \{\}\n.*result\[6\]/, "tile >= 6", "tile > 6"],
  "a cell twice": ["rain.make_clouds", /^✗/, "return clouds", "return clouds + clouds[:1]"],
  "a path backwards": ["dust.loop", /result\[0\] should be \(2, 1\), but is \(1, 0\)/, "return cells", "return cells[::-1]"],
  "a set for a path": ["dust.loop", /in order, but is \{.*\(set\)/, "return cells", "return set(cells)"],
  "a new grid": ["rain.rainfall", /must change water in place/, "def rainfall(water, wet):\n  return [[x + ((r, c) in wet) for c, x in enumerate(row)] for r, row in enumerate(water)]"],
  "cells used up": ["rain.rainfall", /It changed wet/, "def rainfall(water, wet):\n  while wet:\n    r, c = wet.pop()\n    water[r][c] += 1"],
  "rows that cannot change": ["dust.spread", /result\[0\] should be a list of ints.*\(tuple\)/, "return result", "return list(map(tuple, result))"],
  "a float": ["dust.total", /should be an int, but is 8\.0 \(float\)\. Is there a \/ where/, TOTAL, `${TOTAL} / 1`],
  "a tuple of one": ["dust.total", /but is \(8,\) \(tuple\)/, TOTAL, `${TOTAL},`],
  "an empty set": ["dust.total", /but is set\(\) \(set\)/, TOTAL, "set()"],
  "a bool": ["pinball.bounce", /but is True \(bool\)/, "def bounce(block, heading):\n  return heading == 0"],
  "no return": ["dust.spread", /got: None\. Is a return missing/, "return result", "pass"],
  "a result inside itself": ["dust.spread", /should be an int/, "def spread(room):\n  room[0][0] = room\n  return room"],
  "an argument short": ["rain.copy_water", /called as copy_water\(water, wet, n\).*Yours is copy_water\(water, wet\)/, "def copy_water(water, wet, n)", "def copy_water(water, wet)"],
  "an argument renamed": ["rain.move", /name 'n' is not defined[^]*Yours is move\(clouds, direction, distance, size\)/, "distance, n):", "distance, size):"],
  "a global from the input": ["dust.total", /uses the global R\b[^]*line 6: return/, "R = 0\ndef main():\n  global R\n  R = int(input())\ndef total(room):\n  return sum(map(sum, room[:R])) + 2\nmain()"],
  "something left over": ["pinball.pair_wormholes", /from one call to the next/, "def pair_wormholes(board):\n    pairs = {}", "def pair_wormholes(board, pairs={}):"],
  "a stub that is called": ["dust.solve", /calls total, which is not yet written/, `return ${TOTAL}`, "..."],
  "a name in another style": ["rain.copy_water", /^· .*\n.*Should copyWater have/, "def copy_water", "def copyWater"],
  "a traceback": ["dust.total", /threw: IndexError.*\n {4}mine\.py, line 4: return at\(room\)\n {4}mine\.py, line 2: return room\[99\]\n/, "def at(room):\n  return room[99]\ndef total(room):\n  return at(room)"],
  "prints": ["dust.total", /printed:\n +rows\?\[0m 50$/, `return ${TOTAL}`, `print("rows\\x1b[0m", len(room))\n    return ${TOTAL} + (len(room) == 50)`],
  "endless prints": ["dust.total", /never to end[^]{500,2500}…$/, "def total(room):\n  while True: print('x' * 99)"],
  "endless recursion": ["dust.total", /RecursionError.*\n.*line 4: return total\(room\)$/, "import sys\nsys.setrecursionlimit(10**8)\ndef total(room):\n  return total(room)"],
  "a list that outgrows its loop": ["dust.loop", /never to end.*\n.*line 3: for/, "def loop(room, start, edge):\n  cells = [0]\n  for cell in cells:\n    cells.append(cell)"],
}));

Deno.test("an annotation that the judge's Python would fail on is not forgiven", async () => {
  const code = `def total(room: List[int]):\n  return ${TOTAL}`;
  const { status, topLevel } = await graded("dust", "total", code);
  // From Python 3.14 on, it is not read.
  const { code: fails } = await run(["python3", "-c", code]);
  assert.equal(status === "right", !fails);
  if (fails) assert.match(topLevel!.error!, /NameError.*List/);
});

Deno.test("an endless loop is marked, and not the sound loop inside it", async () => {
  const { place } = await graded(
    "dust",
    "total",
    "def total(room):\n  while room:\n    try:\n      for i in range(999): pass\n    except: pass",
  );
  assert.deepEqual(place, { file: "mine.py", line: 2 });
});

Deno.test("the command writes stubs once, and exits by what it finds", async () => {
  await using folder = await tempFolder();
  const path = join(folder.path, "내 풀이.py");
  const grade = (...more: string[]) =>
    gridbook(["grade", "pinball", "내 풀이.py", ...more], { cwd: folder.path });
  assert.equal((await grade("--lang", "ko")).code, 0);
  const stubs = readFileSync(path, "utf8");
  assert.match(stubs, /돌려줍니다/);
  const unwritten = await grade();
  assert.equal(unwritten.code, 1);
  assert.match(unwritten.out, /^bounce: · Not yet written[^]*Right: 0 of 2/);
  assert.equal(readFileSync(path, "utf8"), stubs);

  writeFileSync(path, edited("pinball.py"));
  assert.equal((await grade()).code, 0);
  writeFileSync(path, "x = 1\ndef bounce(block, heading)\n");
  const broken = await grade();
  assert.equal(broken.code, 2);
  assert.match(broken.err, /SyntaxError.*\n.*내 풀이\.py, line 2: def bounce/);
  const alone = await gridbook(["grade", "pinball", path], {
    env: { PATH: folder.path },
  });
  assert.equal(alone.code, 2);
  assert.match(alone.err, /python3/);
});

Deno.test("a file is read however it was saved, or refused with the cause", async () => {
  await using folder = await tempFolder();
  const grade = async (name: string, bytes?: string | Uint8Array) => {
    if (bytes !== undefined) writeFileSync(join(folder.path, name), bytes);
    return String(await gradeFile("dust", join(folder.path, name)));
  };
  const code = "def total(room):\r\n\tprint('가')\r\n\treturn 1\r\n";
  for (
    const bytes of [
      `\ufeff${code}`,
      Buffer.from(`\ufeff${code}`, "utf16le"),
      Buffer.from(
        `# coding: cp949\n${code.replace("가", "\xb0\xa1")}`,
        "latin1",
      ),
    ]
  ) assert.match(await grade("a.py", bytes), /got: 1\n.*\n +가\nGiven\./);
  assert.match(await grade("a.py", ""), /is empty/);
  assert.match(await grade("a.py", "import nowhere"), /passed over[^]*line 1/);
  await assert.rejects(grade("a.py", Buffer.from(code, "utf16le")), /as UTF-8/);
  await assert.rejects(grade("a.cpp", "int main() {}"), /use check/);
  await assert.rejects(grade("."), /is a folder/);
  await assert.rejects(grade("no/a.py"), /folder does not exist/);
});

Deno.test("a function that ends Python leaves the others to be graded", async () => {
  await using folder = await tempFolder();
  const path = join(folder.path, "a.py");
  writeFileSync(
    path,
    edited(
      "pinball.py",
      "return BOUNCE[block][heading]",
      "import os; os._exit(1)",
    ),
  );
  assert.match(
    String(await gradeFile("pinball", path)),
    /^bounce: ✗ Python itself ended.*\npair_wormholes: ✓/,
  );
});
