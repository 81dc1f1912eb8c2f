// A second copy of ../rules.ts, as one record, so that `check` can swap in a program's wrong ones.
// They change one grid in place, as an exam solution does: that is what some
// mistakes need in order to show, and it is quick enough to try thousands.

import { type Cell, total, wrap } from "../../core/grid.ts";
import {
  type Difference,
  firstDifference,
  type Scene,
} from "../../core/scene.ts";
import { DIRECTIONS, firstClouds, type Puzzle, type State } from "../rules.ts";
import { scenes, toScene } from "../scenes.ts";

export type Axis = keyof Cell;

/** A run in progress. */
export type RunState = State & {
  wet: Cell[];
  /** For each cell, in reading order, the last round in which it was rained on. */
  lastRain: Uint8Array;
  round: number;
  rounds: number;
};

export type Phase = (state: RunState, rules: Rules) => void;

export type Rules = {
  firstClouds(size: number): Cell[];
  /** A phase is undefined if a program does its work as part of the next one. */
  rainfall: Phase | undefined;
  copyWater: Phase | undefined;
  makeClouds: Phase;

  // The details of the phases stand apart, so that two can be wrong at once.
  directions: Record<number, Cell | undefined>;
  /** Where a cloud's row or column goes. If that is below 0, languages differ, so `play` gives up. */
  slide(
    at: number,
    by: number,
    distance: number,
    size: number,
    axis: Axis,
  ): number;
  rain: number;
  diagonals: Cell[];
  /** Where a neighbour's row or column leads. One off the grid is skipped. */
  edge(at: number, size: number, axis: Axis): number;
  /** What a neighbour with this much water gives. */
  gain(water: number): number;
  /** Whether a cell that was last rained on in that round counts as wet in this. */
  isWet(lastRain: number, round: number): boolean;
  makesCloud(water: number, isWet: boolean): boolean;
  /** The water that a new cloud takes. */
  cost: number;
};

export const RIGHT_RULES = {
  firstClouds,
  rainfall(state, rules): void {
    for (const { row, col } of state.wet) state.water[row][col] += rules.rain;
  },
  copyWater(state, rules): void {
    for (const cell of state.wet) copyInto(cell, state, rules);
  },
  makeClouds,
  directions: DIRECTIONS,
  slide: (at, by, distance, size) => wrap(at + by * distance, size),
  rain: 1,
  diagonals: [2, 4, 8, 6].map((direction) => DIRECTIONS[direction]),
  edge: (at) => at,
  gain: (water) => water > 0 ? 1 : 0,
  isWet: (lastRain, round) => lastRain === round,
  makesCloud: (water, isWet) => water >= 2 && !isWet,
  cost: 2,
} satisfies Rules;

/** The water-copy, for one wet cell. */
export function copyInto(
  { row, col }: Cell,
  state: RunState,
  rules: Rules,
): void {
  const { water } = state;
  for (const by of rules.diagonals) {
    const r = rules.edge(row + by.row, water.length, "row");
    const c = rules.edge(col + by.col, water.length, "col");
    if (r < 0 || r >= water.length || c < 0 || c >= water.length) continue;
    water[row][col] += rules.gain(water[r][c]);
  }
}

/** `onWet` is more work to do in the same scan, on each wet cell. */
export function makeClouds(
  state: RunState,
  rules: Rules,
  onWet?: typeof copyInto,
): void {
  const { water, lastRain, round } = state;
  for (let row = 0; row < water.length; row++) {
    for (let col = 0; col < water.length; col++) {
      const isWet = rules.isWet(lastRain[row * water.length + col], round);
      if (isWet) onWet?.({ row, col }, state, rules);
      if (!rules.makesCloud(water[row][col], isWet)) continue;
      water[row][col] -= rules.cost;
      state.clouds.push({ row, col });
    }
  }
}

/** The total water by these rules, or undefined if a cloud leaves the grid. */
export function play(
  { water, moves }: Puzzle,
  rules: Rules,
  afterPhase?: (phase: string, state: RunState) => void,
): number | undefined {
  const size = water.length;
  const state: RunState = {
    water: water.map((row) => [...row]),
    clouds: rules.firstClouds(size),
    wet: [],
    lastRain: new Uint8Array(size * size),
    round: 0,
    rounds: moves.length,
  };
  const runPhase = (name: string, phase?: Phase): void => {
    if (!phase) return;
    phase(state, rules);
    afterPhase?.(name, state);
  };
  afterPhase?.("start", state);
  for (const { direction, distance } of moves) {
    const step = rules.directions[direction];
    if (!step) return;
    state.round++;
    state.wet = [];
    state.clouds = state.clouds.map(({ row, col }) => ({
      row: rules.slide(row, step.row, distance, size, "row"),
      col: rules.slide(col, step.col, distance, size, "col"),
    }));
    afterPhase?.("move", state);
    for (const { row, col } of state.clouds) {
      if (row < 0 || col < 0) return;
      state.lastRain[row * size + col] = state.round;
    }
    state.wet = state.clouds;
    state.clouds = [];
    runPhase("rainfall", rules.rainfall);
    runPhase("copyWater", rules.copyWater);
    runPhase("makeClouds", rules.makeClouds);
  }
  return total(state.water);
}

/** Where a run by these rules first differs from the right one. */
export function difference(
  puzzle: Puzzle,
  rules: Rules,
): Difference | undefined {
  const run: Scene[] = [];
  play(puzzle, rules, (phase, state) => {
    run.push(toScene(phase, state.round, structuredClone(state), state.wet));
  });
  return firstDifference(scenes(puzzle), run);
}
