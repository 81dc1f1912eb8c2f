import assert from "node:assert/strict";
import { pinball, rain } from "gridbook";
import { drawGrid, drawPinball, drawRain } from "gridbook/figures";
import { seeded } from "../../lib/core/random.ts";
import { forPage } from "../../lib/display/output.ts";
import { packScenes, unpackScene } from "../../lib/display/scenes/packing.ts";
import { paintScene } from "../../lib/display/scenes/paint.ts";
import { paletteFor } from "../../lib/display/scenes/style.ts";
import { WATER } from "../../lib/rain/figures/style.ts";
import { captionsOf } from "./recorded.ts";
import { slow } from "../support/mod.ts";

const bytes = (value: unknown) =>
  new TextEncoder().encode(JSON.stringify(value)).length;

slow.test("at the judge's largest sizes, a notebook's player has every step", () => {
  const [board] = pinball.generate({ worst: true, boards: 1 });
  const start = pinball.bestStart(board)!;
  const storm = (size: number) =>
    drawRain.player([
      ...rain.simulate(rain.generate({ size, moves: 100, water: 3 })),
    ]);
  const cases = [
    [storm(20), 400],
    [storm(50), 400],
    [drawPinball.player(board, start, pinball.trace(board, start)), 20_000],
  ] as const;
  for (const [{ bundles: [bundle] }, steps] of cases) {
    assert.equal(captionsOf(bundle).length, steps + 1);
    assert.ok(bytes(bundle) < 500_000);
  }
});

Deno.test("a run too large for a notebook is cut there, says so, and is whole on a page", () => {
  const random = seeded(1);
  const noise = () =>
    Array.from(
      { length: 30 },
      () => Array.from({ length: 50 }, () => random.between(0, 999)),
    );
  const [bundle] = drawGrid.player(Array.from({ length: 301 }, noise)).bundles;
  const kept = captionsOf(bundle);
  assert.ok(400_000 < bytes(bundle) && bytes(bundle) < 500_000);
  assert.deepEqual(
    kept,
    [...kept.slice(1).keys(), 300].map((i) => `Step ${i} of 300`),
  );
  assert.ok(
    bundle["text/html"].includes(`shows ${kept.length - 1} of the 300 steps`),
  );
  assert.equal(captionsOf(forPage(bundle)).length, 301);
  assert.ok(!forPage(bundle)["text/html"].includes("of the 300 steps"));
});

Deno.test("a recording gives back any whole numbers, their marks, and only a step's own changes", () => {
  const scenes = [
    { grid: [[0, -1, 2 ** 60], [7, 7, 7]] },
    {
      grid: [[5, -4, 2 ** 60], [7, 7, 7]],
      marks: { wet: [{ row: 1, col: 2 }] },
    },
    { grid: [[1, 1, 1], [1, 1, 1e30]] },
  ];
  const palette = paletteFor(scenes.map(({ grid }) => grid), WATER);
  const tiles = [...palette.tiles.values()];
  const painted = (kept: number[], index: number) => {
    const packed = JSON.parse(JSON.stringify(packScenes(scenes, kept, tiles)));
    const paints = { cellPx: 200, fontSize: 10, marks: WATER.marks!(200) };
    const [, svg] = paintScene(unpackScene(packed, index), paints);
    return {
      values: svg.match(/(?<=font-size="10"[^>]*>)[^<]+/g)!.map(Number),
      marks: svg.match(/M\d \d(?=m)|(?<="bold"[^>]*>)[^<]+/g) ?? [],
    };
  };
  for (const [i, { grid }] of scenes.entries()) {
    assert.deepEqual(painted([0, 1, 2], i).values, grid.flat());
  }
  assert.deepEqual(painted([0, 1, 2], 1).marks, ["M2 1", "+5", "−3"]);
  assert.deepEqual(painted([0, 2], 1), {
    values: scenes[2].grid.flat(),
    marks: [],
  });
});

Deno.test("a game with no steps still has a player, and a mark off the grid is refused", () => {
  const start = { row: 0, col: 0, heading: "up" } as const;
  const [bundle] = drawPinball.player([[0]], start, []).bundles;
  assert.equal(captionsOf(bundle).length, 1);
  const [round] = rain.simulate(rain.generate({ size: 3 }));
  assert.match(
    String(drawRain.player([{ ...round, wet: [{ row: 0, col: 3 }] }])),
    /wet has \(0, 3\), which is off the grid/,
  );
});
