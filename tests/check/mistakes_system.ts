// Each mistake is written here as a learner would write it, not from its model.

import assert from "node:assert/strict";
import { join } from "node:path";
import { reportText } from "../../lib/check/report.ts";
import { filesIn, gridbook, ROOT } from "../support/mod.ts";
import { capped, edited, examined } from "../support/solutions.ts";

const JUMP =
  "at = sameCell(at, pairs[tile][0]) ? pairs[tile][1] : pairs[tile][0];";
const HOME = "tile == -1 || sameCell(at, start)";
const COPY = "    rainfall(water, wet)\n    copy_water(water, wet, n)\n";

const PROGRAMS: Record<string, string[]> = {
  "rain-stops-without-clouds": [
    "rain.cpp",
    "while (m--)",
    "while (m-- && !clouds.empty())",
  ],
  "rain-copy-while-raining": [
    "rain.py",
    COPY,
    "    for x in wet: rainfall(water, [x]); copy_water(water, [x], n)\n",
  ],
  "rain-clouds-before-copy": [
    "rain.cpp",
    "copyWater(wet);\n  return makeClouds(wet);",
    "auto made = makeClouds(wet); copyWater(wet); return made;",
  ],
  "rain-negative-remainder": [
    "rain.java",
    "Math.floorMod(cloud[0] + DIRECTIONS[direction][0] * distance, n)",
    "(cloud[0] + DIRECTIONS[direction][0] * distance + n) % n",
    "Math.floorMod(cloud[1] + DIRECTIONS[direction][1] * distance, n)",
    "(cloud[1] + DIRECTIONS[direction][1] * distance + n) % n",
  ],
  "rain-more-than-two": ["rain.cpp", ">= 2", "> 2"],
  "rain-wrapping-diagonals": [
    "rain.cpp",
    "0 <= r && r < n && 0 <= c && c < n && water[r][c]",
    "water[wrap(r)][wrap(c)]",
  ],
  "rain-clouds-on-wet-cells": ["rain.cpp", " && !isWet[r][c]", ""],
  "rain-directions-from-zero": ["rain.py", "[None, ", "["],
  "pinball-partner-in-same-line": [
    "pinball.cpp",
    JUMP,
    "for (Cell end : pairs[tile]) if (end.row != at.row && end.col != at.col) { at = end; break; }",
  ],
  "pinball-no-return-check": [
    "pinball.py",
    " or (r == start_r and c == start_c)",
    "",
  ],
  "pinball-memo-by-state": [
    "pinball.cpp",
    "int play(Cell start, int heading) {",
    "bool seen[102][102][4];\nint play(Cell start, int heading) { if (seen[start.row][start.col][heading]) return 0;",
    "while (true) {",
    "while (true) { seen[at.row][at.col][heading] = true;",
    "int best = 0;",
    "int best = 0; fill(&seen[0][0][0], &seen[0][0][0] + sizeof seen, false);",
  ],
  "pinball-shared-wormhole-table": [
    "pinball.cpp",
    "int n, board",
    "int toRow[102], toCol[102], n, board",
    JUMP,
    "at = {toRow[at.row], toCol[at.col]};",
    "int best = 0;",
    "int best = 0; for (auto& e : pairs) for (int i = 0; i < e.size(); i++) toRow[e[i].row] = e[1 - i].row, toCol[e[i].col] = e[1 - i].col;",
  ],
  "pinball-half-updated-jump": [
    "pinball.py",
    "r, c = second if (r, c) == first else first",
    "partner = {a: b for ends in pairs.values() for a, b in (ends, ends[::-1])}; r = partner[r, c][0]; c = partner[r, c][1]",
  ],
  "pinball-edge-cell-skipped": [
    "pinball.cpp",
    "score += 1;",
    "score += 1;\nif (at.row % (n + 1) && at.col % (n + 1)) continue;\n" +
    "at = {at.row + AHEAD[heading].row, at.col + AHEAD[heading].col};\nif (sameCell(at, start)) return score;",
  ],
  "pinball-same-heading-only": [
    "pinball.cpp",
    "int score = 0;",
    "int score = 0, first = heading;",
    HOME,
    `${HOME} && heading == first`,
  ],
  "pinball-scoring-wormholes": ["pinball.cpp", JUMP, `${JUMP} score++;`],
  "pinball-not-scoring-walls": [
    "pinball.cpp",
    "score += 1;",
    "score += at.row % (n + 1) && at.col % (n + 1);",
  ],
  "pinball-starting-on-blocks": [
    "pinball.cpp",
    "if (board[r][c] == 0)",
    "if (board[r][c] >= 0 && board[r][c] <= 5)",
  ],
  "pinball-state-left-over": [
    "pinball.cpp",
    "int best = 0;",
    "static int best = 0;",
  ],
  "pinball-recursion-depth": [
    "pinball.py",
    "def solve(board):",
    `def play(board, pairs, sr, sc, heading, at=None):
    r, c = at or (sr, sc)
    r, c = r + AHEAD[heading][0], c + AHEAD[heading][1]
    tile = board[r][c]
    if tile == -1 or (r, c) == (sr, sc): return 0
    if tile >= 6: r, c = pairs[tile][pairs[tile][0] == (r, c)]
    hit = 1 <= tile <= 5
    return hit + play(board, pairs, sr, sc, BOUNCE[tile][heading] if hit else heading, (r, c))

def solve(board):`,
  ],
};

Deno.test(
  "each released mistake is caught and named",
  async (t) => {
    // The two mistakes of speed are in clock_test.ts.
    for (const name of Object.keys(PROGRAMS)) {
      await t.step(name, async () => {
        const [file, ...edits] = PROGRAMS[name];
        const report = await examined(
          name.split("-")[0],
          file,
          capped(edited(file, ...edits)),
          undefined,
          { onePython: true },
        );
        assert.equal(report.diagnosis?.name, name, JSON.stringify(report));
      });
    }
  },
);

Deno.test(
  "reading into the next board is not called state left over",
  async () => {
    const code = edited("pinball.cpp", "r <= n + 1", "r <= n + 2");
    const { failure, diagnosis } = await examined(
      "pinball",
      "a.cpp",
      capped(code),
    );
    assert.ok(failure);
    assert.equal(diagnosis, undefined);
  },
);

Deno.test("right programs are never accused", async (t) => {
  const files = [
    ...filesIn("data/solutions", /./),
    ...filesIn("tests/bench", /\.cpp$/),
  ];
  assert.ok(files.length >= 12);
  for (const { name, path } of files) {
    await t.step(name, async () => {
      const report = await examined(
        /^\w+/.exec(name)![0],
        name,
        await Deno.readFile(path),
        name.endsWith(".java") ? 0.3 : 1, // Each run of Java is slow to start.
      );
      assert.equal(report.verdict, "noFailure", JSON.stringify(report));
    });
  }
});

const LEFT_BY_LEARNERS: Record<
  string,
  [verdict: RegExp, suspects: string[], says?: RegExp]
> = {
  "pinball-best-starts-at-minus-one.py": [/noFailure/, []],
  "rain-rows-upside-down.py": [/wrongAnswer/, ["move"]],
  "rain-wrong-corner.py": [/wrongAnswer/, ["firstClouds"]],
  "rain-negative-index.py": [/wrongAnswer/, ["copyWater"]],
  "rain-two-slips.py": [/wrongAnswer/, ["copyWater", "makeClouds"]],
  "rain-more-than-two-and-debug-print.py": [
    /wrongAnswer/,
    ["makeClouds"],
    /more than 2/,
  ],
  "rain-one-cell-and-debug-print.py": [/wrongAnswer/, ["move"]],
  "rain-unfinished.py": [/wrongAnswer/, []],
  "rain-missing-return.cpp": [/crash|neverEnds/, [], /warnings:[^]*return/],
  "pinball-two-bounces-swapped.py": [
    /wrongAnswer|neverEnds/,
    ["bounce"],
    /at block 3[^]*at block 3[^]*runs part/,
  ],
  "pinball-one-way-wormhole.py": [/neverEnds/, ["wormhole"]],
  "pinball-black-hole-scores-zero.py": [/wrongAnswer/, ["score"]],
  "pinball-skips-wall-starts.py": [/wrongAnswer/, ["starts"], /never plays it/],
  "pinball-memo-best-score.py": [/wrongAnswer/, ["starts"]],
  "pinball-stale-cell.cpp": [/wrongAnswer/, ["reset"]],
  "pinball-recursion-and-max-of-list.py": [/crash/, [], /recursive call/],
};

Deno.test("programs as learners leave them get their verdicts and suspects", async (t) => {
  for (
    const [file, [verdict, suspects, says = /./]] of Object.entries(
      LEFT_BY_LEARNERS,
    )
  ) {
    await t.step(file, async () => {
      const name = file.split("-")[0];
      const code = Deno.readTextFileSync(
        join(ROOT, "tests/fixtures/programs", file),
      );
      const report = await examined(name, file, capped(code), 1, {
        onePython: true,
      });
      const text = reportText(report);
      assert.ok(verdict.test(report.verdict) && says.test(text), text);
      assert.deepEqual(report.suspects, suspects, text);
      if (!file.includes("wormhole")) return;
      const { input, stepsOptions } = report.failure!;
      assert.match(
        (await gridbook(["steps", name, ...stepsOptions], { input })).out,
        /wormhole/,
      );
    });
  }
});
