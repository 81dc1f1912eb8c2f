// Watching, with no process: programs that print their grid, or only an answer.

import assert from "node:assert/strict";
import { examine } from "../../lib/check/examine.ts";
import { checkInCell } from "../../lib/check/in_cell.ts";
import { reportText, toReport } from "../../lib/check/report.ts";
import type { Program } from "../../lib/check/run.ts";
import { gridsIn, printedMoments } from "../../lib/check/watch/moments.ts";
import { watchWords } from "../../lib/check/watch/report.ts";
import { gridText } from "../../lib/core/grid.ts";
import { inLanguage } from "../../lib/core/language.ts";
import { problem } from "../../lib/dust/problem.ts";
import {
  blow,
  type Puzzle,
  type Room,
  spread,
  total,
} from "../../lib/dust/rules.ts";
import { scenes } from "../../lib/dust/scenes.ts";
import { answer, RIGHT_RULES, type Rules } from "../../lib/dust/simulate.ts";
import { onClock } from "../support/solutions.ts";

/** No mistake here is in the catalogue. */
const WRONG = {
  spread: {
    // The last column neither gives nor gains.
    spread: (room: Room) =>
      spread(room).map((row, r) =>
        row.with(-1, room[r].at(-1)! >= 5 ? room[r].at(-1)! : row.at(-1)!)
      ),
  },
  blow: {
    // The top left corner keeps its dust.
    blow: (room: Room) => {
      const next = blow(room);
      next[0][0] = room[0][0];
      return next;
    },
  },
  total: { total: (room: Room) => total(room) + 2 },
};

function printing(
  wrong: Partial<Rules>,
  phases: string[],
  stream = "output",
  cost = 0,
): Program<Puzzle> {
  const rules = { ...RIGHT_RULES, ...wrong };
  const run = (puzzle: Puzzle) => {
    const prints = [...scenes(puzzle, rules)]
      .filter(({ phase }) => phases.includes(phase))
      .map(({ caption, grid }) => `${caption}\n${gridText(grid)}\n`).join("");
    const streams = { output: "", errors: "", [stream]: prints };
    streams.output += answer(puzzle, rules);
    return Promise.resolve({ ...streams, seconds: 0 });
  };
  return onClock({ run, canPrint: true }, () => cost);
}

async function watched(program: Program<Puzzle>, subject = problem) {
  const findings = await examine(subject, program, { seed: 1 });
  const text = () => reportText(toReport(findings), watchWords(findings));
  return { ...toReport(findings), text };
}

Deno.test("a grid is read however it is printed", () => {
  const shape = { rows: 3, cols: 3 };
  const grid = [[1, 20, 3], [-1, 0, 6], [7, 8, 9]];
  for (
    const print of [
      "after 1\r\n1 20 3 \r\n-1 0 6 \r\n7 8 9 \r\n",
      "1\t20\t3\n-1\t0\t6\n7\t8\t9\n-----\n",
      "1 20 3\n-1 0 6\n7 8 9\n",
      "[1, 20, 3]\n[-1, 0, 6]\n[7, 8, 9]\n\n",
      "확산 2: [[1, 20, 3], [-1, 0, 6], [7, 8, 9]]\n",
      "[[ 1 20  3]\n [-1  0  6]\n [ 7  8  9]]\n",
      "row 0: 1,20,3\nrow 1: -1,0,6\nrow 2: 7,8,9\n\n",
      "0 0 0 0 0\n0 1 20 3 0\n0 -1 0 6 0\n0 7 8 9 0\n0 0 0 0 0\n\n",
    ]
  ) {
    const moments = printedMoments(`${print}${print}55\n`, shape);
    assert.equal(moments.length, 2, print);
    for (const { tables } of moments) {
      const grids = gridsIn(tables[0], shape).map(gridText);
      assert.ok(grids.includes(gridText(grid)), print);
    }
  }
});

Deno.test("prints give the phase, and the program's own grid on the input that is named", async () => {
  for (const [phase, wrong] of Object.entries(WRONG)) {
    for (const stream of ["output", "errors"]) {
      const report = await watched(printing(wrong, ["spread", "blow"], stream));
      assert.deepEqual([report.suspects, report.diagnosis], [
        [phase],
        undefined,
      ]);
      const { round } = report.watched!;
      const gridBy = (rules: Rules) =>
        scenes(problem.parse(report.watchedInput!), rules).find((scene) =>
          scene.round === round &&
          scene.phase === phase.replace("total", "blow")
        )!.grid;
      assert.deepEqual(report.watched, {
        phase,
        round,
        right: gridBy(RIGHT_RULES),
        yours: gridBy({ ...RIGHT_RULES, ...wrong }),
      });
    }
  }
});

Deno.test("prints after one phase alone never blame the wrong one", async () => {
  for (const phase of ["spread", "blow"] as const) {
    for (const printed of ["spread", "blow"]) {
      const report = await watched(printing(WRONG[phase], ["start", printed]));
      assert.deepEqual(report.suspects, [phase]);
      assert.equal(report.watched?.phase ?? phase, phase);
    }
  }
});

Deno.test("answers alone give a suspect, no grid, and the advice to print it", async () => {
  for (const [phase, wrong] of Object.entries(WRONG)) {
    const report = await watched(printing(wrong, []));
    assert.deepEqual([report.suspects, report.watched], [[phase], undefined]);
    assert.match(
      report.text(),
      RegExp(`Look at ${phase}.*\n.*print your room after each phase`),
    );
    assert.doesNotMatch(report.text(), /not known/);
  }
});

Deno.test("answers alone do not blame blow for a miscount, or for a side left out", async () => {
  for (
    const solve of [
      (puzzle: Puzzle) => answer({ ...puzzle, seconds: puzzle.seconds - 1 }),
      (puzzle: Puzzle) =>
        answer(puzzle, {
          ...RIGHT_RULES,
          total: (room) => total(room.slice(1)),
        }),
    ]
  ) {
    const run = (puzzle: Puzzle) =>
      Promise.resolve({ output: `${solve(puzzle)}`, errors: "", seconds: 0 });
    assert.deepEqual((await watched(onClock({ run }))).suspects, []);
  }
});

Deno.test("watching stops after three seconds, and says so", async () => {
  const unwatched = {
    ...problem,
    checkData: async () => ({
      ...await problem.checkData(),
      watching: undefined,
    }),
  };
  const [slow, plain] = [0, 1].map(() =>
    printing(WRONG.blow, [], "output", 0.9)
  );
  const report = await watched(slow);
  await watched(plain, unwatched);
  assert.ok(slow.clock!() - plain.clock!() < 3.001);
  assert.deepEqual(report.suspects, []);
  assert.match(report.notes.join(), /watching your program ran out of time/);
});

Deno.test("the difference is marked in text, in both languages, and drawn in a cell", async () => {
  const program = () => printing(WRONG.blow, ["spread", "blow"], "errors");
  const { text } = await watched(program());
  assert.match(
    text(),
    /In second 1, after blow, your room differs in 1 cell\.\n\n +Correct +Yours\n +\[\d+\].* \[\d+\]/,
  );
  assert.match(
    inLanguage("ko", text),
    /1초의 blow 단계가 끝났을 때 내 방에서 1칸이 다릅니다/,
  );
  const { bundles } = await checkInCell(
    "dust",
    program() as Program<unknown>,
    {},
  );
  const pictures = bundles.filter((bundle) => "text/html" in bundle);
  assert.equal(pictures.length, 1);
  assert.match(`${pictures[0]["text/plain"]}`, /after blow, your room differs/);
});
