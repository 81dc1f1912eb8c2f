// Rules as readers write them, right and wrong, and what `grade` says of each.

import assert from "node:assert/strict";
import { type Cell, dust, pinball, rain } from "gridbook";
import { grade } from "gridbook/figures";
import { makeGrid, sameCell } from "../../lib/core/grid.ts";
import type { Rule } from "../../lib/grade/exercises.ts";
import { diagonals, DIRECTIONS } from "../../lib/rain/rules.ts";

type Water = rain.Water;
type Tries = Record<string, [yours: Rule, rule: Rule]>;

const verdict = (yours: Rule, rule: Rule) => String(grade(yours, rule));
const mapped = (grid: Water, change: (value: number) => number) =>
  grid.map((row) => row.map(change));
const has = (cells: Cell[], cell: Cell) =>
  cells.some((one) => sameCell(one, cell));

/** Wraps by adding the size this many times before taking the remainder. */
const moveAdding =
  (times: number) => (clouds: Cell[], wind: rain.Move, size: number) => {
    const step = DIRECTIONS[wind.direction];
    return clouds.map(({ row, col }) => ({
      row: (row + step.row * wind.distance + times * size) % size,
      col: (col + step.col * wind.distance + times * size) % size,
    }));
  };

const RIGHT: Tries = {
  "a wrap by 50 sizes": [moveAdding(50), rain.move],
  "a wrap by the fewest sizes that will do": [moveAdding(25), rain.move],
  "copying in place": [(water: Water, wet: Cell[]) => {
    const grid = structuredClone(water);
    for (const cell of wet) {
      grid[cell.row][cell.col] += diagonals(cell, grid.length)
        .filter(({ row, col }) => grid[row][col] > 0).length;
    }
    return grid;
  }, rain.copyWater],
  "clouds and fields in another order": [(water: Water, wet: Cell[]) => {
    const next = rain.makeClouds(water, wet);
    const clouds = next.clouds.map(({ row, col }) => ({ col, row })).reverse();
    return { clouds, water: next.water };
  }, rain.makeClouds],
  "wormholes and their ends in another order": [(board: pinball.Board) => {
    const pairs = [...pinball.pairWormholes(board)].reverse();
    return new Map(pairs.map(([tile, ends]) => [tile, ends.reverse()]));
  }, pinball.pairWormholes],
  "-0 for 0": [
    (room: dust.Room) => mapped(dust.blow(room), (value) => value || -0),
    dust.blow,
  ],
};

const WRONG: Tries = {
  "one cloud": [
    (clouds: Cell[], wind: rain.Move, size: number) =>
      rain.move(clouds.slice(0, 1), wind, size),
    rain.move,
  ],
  "size 5": [
    (clouds: Cell[], wind: rain.Move) => rain.move(clouds, wind, 5),
    rain.move,
  ],
  "a wrap by too few sizes": [moveAdding(24), rain.move],
  "no thought of an empty sky": [
    (clouds: Cell[], wind: rain.Move, size: number) =>
      clouds[0] && rain.move(clouds, wind, size),
    rain.move,
  ],
  "no rain on dry cells": [
    (water: Water, clouds: Cell[]) =>
      rain.rainfall(water, clouds.filter(({ row, col }) => water[row][col])),
    rain.rainfall,
  ],
  "water that stops at 100": [
    (water: Water, clouds: Cell[]) =>
      mapped(rain.rainfall(water, clouds), (value) => Math.min(value, 100)),
    rain.rainfall,
  ],
  "cells keyed by row * 10 + col": [(water: Water, clouds: Cell[]) => {
    const keys = new Set(clouds.map(({ row, col }) => row * 10 + col));
    return makeGrid(
      water.length,
      ({ row, col }) => water[row][col] + Number(keys.has(row * 10 + col)),
    );
  }, rain.rainfall],
  "% 2 for - 2": [(water: Water, wet: Cell[]) => ({
    ...rain.makeClouds(water, wet),
    water: makeGrid(water.length, (cell) => {
      const value = water[cell.row][cell.col];
      return has(wet, cell) ? value : value % 2;
    }),
  }), rain.makeClouds],
  "each cloud twice": [(water: Water, wet: Cell[]) => {
    const next = rain.makeClouds(water, wet);
    return { ...next, clouds: [...next.clouds, ...next.clouds] };
  }, rain.makeClouds],
  "no wormhole 10": [
    (board: pinball.Board) =>
      pinball.pairWormholes(mapped(board, (tile) => tile % 10)),
    pinball.pairWormholes,
  ],
  "black holes as wormholes": [
    (board: pinball.Board) =>
      pinball.pairWormholes(mapped(board, (tile) => tile < 0 ? 6 : tile)),
    pinball.pairWormholes,
  ],
  "wormholes by text": [(board: pinball.Board) => {
    const pairs = [...pinball.pairWormholes(board)];
    return new Map(pairs.map(([tile, ends]) => [`${tile}`, ends]));
  }, pinball.pairWormholes],
  "a heading in a list": [
    (...args: Parameters<typeof pinball.bounce>) => [pinball.bounce(...args)],
    pinball.bounce,
  ],
  "a total as text": [(room: dust.Room) => `${dust.total(room)}`, dust.total],
  "a total as a bigint": [
    (room: dust.Room) => BigInt(dust.total(room)),
    dust.total,
  ],
  "no total for a clean room": [
    (room: dust.Room) => dust.total(room) || undefined,
    dust.total,
  ],
  "dust that stops at 999": [
    (room: dust.Room) =>
      dust.spread(mapped(room, (value) => Math.min(value, 999))),
    dust.spread,
  ],
  "a purifier in the first ten rows": [
    (room: dust.Room) =>
      room.slice(0, 10).flat().includes(-1) ? dust.blow(room) : room,
    dust.blow,
  ],
  "999 seconds at most": [
    ({ room, seconds }: dust.Puzzle) =>
      dust.solve({ room, seconds: Math.min(seconds, 999) }),
    dust.solve,
  ],
};

Deno.test("grade passes a right rule, however it is written", () => {
  for (const [name, [yours, rule]] of Object.entries(RIGHT)) {
    // To pass means little on a handful of cases.
    assert.match(
      verdict(yours, rule),
      /^✓ Right on all ([4-9]\d|\d{3,}) /,
      name,
    );
  }
});

Deno.test("grade fails a rule that is right for only some inputs", () => {
  for (const [name, [yours, rule]] of Object.entries(WRONG)) {
    assert.match(verdict(yours, rule), /^✗/, name);
  }
});

Deno.test("a rule that is never right is shown a small case", () => {
  const { move, rainfall, copyWater, makeClouds } = rain;
  const { bounce, pairWormholes } = pinball;
  for (
    const rule of [move, rainfall, copyWater, makeClouds, bounce, pairWormholes]
  ) {
    assert.match(
      verdict(() => [], rule),
      /^✗.* case 1 .*\n {2}given: .{9,99}\n {2}expected: .+\n {2}got: \[\]$/,
    );
  }
});

Deno.test("a large case is cut short, and its first difference is given", () => {
  const text = verdict(
    (water: Water, clouds: Cell[]) =>
      rain.rainfall(water, clouds).map((row) => row.fill(-5, 49)),
    rain.rainfall,
  );
  assert.match(text, /water = \[\[\d+, \d+, \d+, … 50 in all\]/);
  assert.match(text, /result\[0\]\[49\] should be \d+, but is -5$/);
  assert.ok(text.length < 800);
});

Deno.test("grade says what else a rule did wrong", () => {
  const said = (yours: (water: Water, clouds: Cell[]) => unknown) =>
    verdict(yours, rain.rainfall);
  assert.match(
    said((water, clouds) => Object.assign(water, rain.rainfall(water, clouds))),
    /changed its arguments/,
  );
  assert.match(said(() => JSON.parse("")), /threw: SyntaxError.*$/);
  assert.match(said((water) => Promise.resolve(water)), /got: Promise/);
  assert.match(
    said((water) => Object.assign(structuredClone(water), { [-1]: 7 })),
    /result\[-1\] should be undefined, but is 7/,
  );
  assert.match(
    said(() => {
      const ring: unknown[] = [];
      ring.push(ring);
      return ring;
    }),
    /got: \[+…/,
  );
  let calls = 0;
  assert.match(
    said((water, clouds) => ++calls === 3 ? [] : rain.rainfall(water, clouds)),
    /right when run again/,
  );
});
