// Watching Python programs, by tracing them.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { processProgram } from "../../lib/check/process/mod.ts";
import { Workspace } from "../../lib/check/process/workspace.ts";
import { isFailure, Tester } from "../../lib/check/tester.ts";
import { watch } from "../../lib/check/watch/mod.ts";
import type { Trace } from "../../lib/check/watch/moments.ts";
import { toWatched } from "../../lib/check/watch/report.ts";
import { problem as dust } from "../../lib/dust/problem.ts";
import { total } from "../../lib/dust/rules.ts";
import { PROBLEMS } from "../../lib/problems/list.ts";
import { filesIn, gridbook, ROOT, run, tempFolder } from "../support/mod.ts";
import { checked, edited, examined, onClock } from "../support/solutions.ts";

/** The watch stage alone, after the first fixed input that fails. */
async function observed(name: string, code: string | Uint8Array, helper = "") {
  const problem = PROBLEMS.find((problem) => problem.name === name)!;
  await using folder = await tempFolder();
  const path = join(folder.path, "내 풀이.py");
  writeFileSync(path, code);
  writeFileSync(join(folder.path, "helper.py"), helper);
  using workspace = new Workspace();
  const program = await processProgram(workspace, problem, { path });
  const tester = new Tester(
    { ...problem, ...await problem.checkData() },
    onClock(program),
  );
  for (const input of tester.problem.fixedInputs()) {
    const result = await tester.runSmall(input);
    if (!isFailure(result)) continue;
    const { wrongPhase, suspect } = (await watch(tester, [result]))!;
    return { ...wrongPhase && toWatched(wrongPhase), suspect };
  }
  assert.fail("It is a right program.");
}

const THIRDS = ["room[r][c] // 5", "room[r][c] // 3"];

Deno.test("programs that the catalogue cannot name get their phase", async () => {
  for (
    const { name, path } of filesIn(
      "tests/fixtures/programs",
      /^dust-(blow|spread)/,
    )
  ) {
    const { phase, suspect, lines } = await observed(
      "dust",
      Deno.readFileSync(path),
    );
    const [, wrong] = name.split("-");
    assert.deepEqual([phase, suspect], [wrong, wrong], name);
    const line = wrong === "blow" ? 28 : 22;
    assert.ok(lines!.some(([from, to]) => from <= line && line <= to), name);
    assert.ok(
      lines!.every(([, to]) => to > 12),
      `${name} shows its setting up`,
    );
  }
});

Deno.test("the phase is the first that differs, and a suspect only if it must be", async (t) => {
  // deno-fmt-ignore
  const cases: [string, string, string[], string?, string?][] = [
    ["the move", "rain", ["(c + dc *", "(c - dc *"], "rainfall"],
    ["last round's clouds", "rain", ["clouds.append((r, c))", "clouds.append((c, r))"], "rainfall"],
    ["the copy", "rain", ["water[nr][nc] > 0", "water[nr][nc] > 1"], "copyWater", "copyWater"],
    ["wet cells marked by their sign", "rain", [
      "water[r][c] += 1", "water[r][c] = -water[r][c] - 1",
      "water[nr][nc] > 0", "water[nr][nc]",
      "water[r][c] += 1", "water[r][c] -= 1",
      "            if water[r][c] >= 2", "            water[r][c] = abs(water[r][c])\n            if water[r][c] >= 3",
    ], "makeClouds", "makeClouds"],
    ["the sum", "rain", ["map(sum, water)", "map(sum, water[1:])"], "total", "total"],
    ["two phases", "dust", ["0 <= nr", "0 < nr", "range(last, 0, -1)", "range(last, 1, -1)"], "spread", "spread"],
    ["a right grid, spoiled", "dust", [
      "arriving = room[r][c]\n", "arriving = room[r][c]\n    result[top][2] = 0\n",
    ], "blow", "blow"],
    ["rubbish in the purifier", "dust", [
      "arriving = 0", "arriving = 1",
      "    return result\n", "    result[[row[0] for row in room].index(-1) + 1][0] = 77\n    return result\n",
      "    return result\n\n\ndef total", "    result[top + 1][0] = -1\n    return result\n\n\ndef total",
    ], "blow", "blow"],
    ["dust left in the purifier, and counted", "dust", [
      "arriving = room[r][c]\n", "arriving = room[r][c]\n    result[top + 1][0] = arriving\n",
    ], "blow", "blow"],
    ["a -1 blown out, which keeps the first total", "dust", ["arriving = 0", "arriving = -1"], "blow", "blow"],
    ["a crash in a later second", "dust", [
      ...THIRDS, "    for _ in range(seconds):\n", "    for _ in range(seconds):\n        assert _ < 1\n",
    ], "spread", "spread"],
    ["a second too many", "dust", ["range(seconds)", "range(seconds + 1)"]],
    ["a spread that is never seen, and a slip after it", "dust", [
      "result = [row[:] for row in room]", "result = tuple(row[:] for row in room)",
      "result = [row[:] for row in room]", "result = [[0] * len(row) for row in room]",
      "    for cells in", "    result[top][0] = result[top + 1][0] = -1\n    for cells in",
    ]],
  ];
  for (const [name, problem, edits, phase, suspect] of cases) {
    await t.step(name, async () => {
      const seen = await observed(problem, edited(`${problem}.py`, ...edits));
      assert.deepEqual([seen.phase, seen.suspect], [phase, suspect]);
    });
  }
});

Deno.test("the grid that is shown on the smallest input is the phase's own result", async () => {
  // Here blow has nothing to move in the room as it was, whose total is also the answer.
  const report = await examined(
    "dust",
    "a.py",
    edited("dust.py", "((r - 1, c), ", "("),
  );
  const { room } = dust.parse(report.watchedInput!);
  assert.equal(report.watched!.phase, "spread");
  assert.notDeepEqual(report.watched!.yours, room);
  assert.equal(total(report.watched!.yours), total(room));
});

Deno.test("a file is traced as its author left it, with its own line numbers", async () => {
  const wrong = edited("dust.py", ...THIRDS);
  const { lines } = await observed("dust", wrong);
  const asLeft = wrong
    .replace(
      /^.*\n\n/,
      '# coding: cp949 \xb1\xb8\nimport sys; sys.stdin = open("C:/in/input.txt")\n',
    )
    .replaceAll("\n", "\r\n");
  assert.deepEqual(
    (await observed("dust", Buffer.from(asLeft, "latin1"))).lines,
    lines,
  );
  assert.deepEqual((await observed("dust", `\ufeff${wrong}`)).lines, lines);

  const helper = wrong.replace(/^main\(\)/m, "");
  const seen = await observed("dust", "import helper\nhelper.main()\n", helper);
  assert.equal(seen.phase, "spread");
});

Deno.test("the tracer serves every way of reading and ending, again and again", async () => {
  const grow =
    "grid = [[n, 0], [0, 0]]\nfor _ in range(2):\n    grid[0][0] += 1\n";
  const programs = {
    [`n = int(input())\n${grow}print(n)\nexit()\nprint(0)`]: {},
    [`n = int(open(0).read())\n${grow}open(1, "w").write("7\\n")`]: {},
    [`import sys\nn = int(sys.stdin.buffer.read())\n${grow}print(n)\ngrid[2]`]:
      { crash: "IndexError" },
    [`n = int(input())\n${grow}print(n)\nwhile True:\n    n += 1`]: {
      stopped: "time",
    },
    [
      `import threading\nn = int(input())\ndef main():\n${
        grow.replace(/^(?=.)/gm, "    ")
      }    print(n)\nthreading.Thread(target=main).start()`
    ]: {},
  };
  const driver =
    "import json, tracer\nfor code in json.loads(input()): print(tracer.watch(code, '7', 2, 2))";
  for (
    const python of new Set([
      "python3",
      Deno.env.get("OLD_PYTHON") ?? "python3",
    ])
  ) {
    const { out, err } = await run([python, "-B", "-c", driver], {
      cwd: join(ROOT, "lib/check/watch"),
      input: JSON.stringify(Object.keys(programs)),
    });
    assert.equal(err, "");
    const traces = out.trim().split("\n").map((line) => JSON.parse(line));
    for (const [i, ending] of Object.values(programs).entries()) {
      const { moments, ...rest }: Trace = traces[i];
      assert.deepEqual(rest, { output: "7\n", ...ending });
      const corners = moments.flatMap(({ tables, turn }) =>
        tables.map((table) => [turn, table[0][0]])
      );
      assert.deepEqual(corners, [[0, 7], [1, 8], [2, 9]]);
    }
  }
});

Deno.test("check shows the grids and the code, and --json has them too", async () => {
  const path = join(
    ROOT,
    "tests/fixtures/programs/dust-blow-never-swallows.py",
  );
  await using folder = await tempFolder();
  const { out } = await gridbook(["check", "dust", path, "--seed", "1"], {
    cwd: folder.path,
  });
  assert.match(
    out,
    /after blow, your room differs[^]*Look at blow[^]*27 \| {5}carried =/,
  );

  const report = await checked(
    "rain",
    "a.py",
    edited("rain.py", ">= 2", "> 2"),
  );
  assert.equal(report.diagnosis.name, "rain-more-than-two");
  assert.deepEqual(Object.keys(report.watched), [
    "phase",
    "round",
    "right",
    "yours",
    "lines",
  ]);
  assert.equal(report.watched.phase, "makeClouds");
});
