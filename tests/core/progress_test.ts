import assert from "node:assert/strict";
import { pinball, rain } from "gridbook";
import {
  mapWithProgress,
  setProgressDisplay,
  withProgress,
} from "../../lib/core/progress.ts";

/** What is shown while a clock of our own jumps ahead at each reading. */
function shownDuring(tickMs: number, work: () => unknown) {
  const shown: number[] = [];
  const { now } = performance;
  let time = 0;
  performance.now = () => time += tickMs;
  setProgressDisplay((fraction) => shown.push(fraction));
  try {
    work();
  } finally {
    setProgressDisplay(undefined);
    performance.now = now;
  }
  return shown;
}

Deno.test("quick work shows nothing", () => {
  assert.deepEqual(shownDuring(1, () => withProgress((tell) => tell(0.5))), []);
});

Deno.test("work inside other work fills its share of one bar", () => {
  const work = () =>
    mapWithProgress([1, 2], () => withProgress((tell) => tell(0.5)));
  assert.deepEqual(shownDuring(2000, work), [0, 0.25, 0.5, 0.75, 1]);
});

Deno.test("the solvers and the reader report as they go", () => {
  const boards = pinball.generate({ size: 200, blocks: 50 });
  const text = pinball.format(pinball.generate({ boards: 3 }));
  const works = [
    () => rain.solve(rain.generate({ moves: 200 })),
    () => pinball.solve(boards[0]),
    () => pinball.scores(boards[0]),
    () => pinball.parse(text),
  ];
  for (const work of works) {
    const shown = shownDuring(2000, work);
    assert.ok(shown.length > 2 && shown.at(-1) === 1);
    assert.deepEqual(shown, shown.toSorted((a, b) => a - b));
  }
});
