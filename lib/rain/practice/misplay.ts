// A run as an exam solution plays it, in place, with a field for each decision.

import { type Cell, readingOrder, total, wrap } from "../../core/grid.ts";
import { DIRECTIONS, firstClouds, type Puzzle, type State } from "../rules.ts";

export type Axis = keyof Cell;

export type Rules = {
  first(size: number): Cell[];
  directions: Record<number, Cell | undefined>;
  /** Where a cloud's row or column goes. One off the grid is undefined behaviour. */
  slide(
    at: number,
    by: number,
    distance: number,
    size: number,
    axis: Axis,
  ): number;
  rain: number;
  around: Cell[];
  /** Where a neighbour's row or column leads. One off the grid is skipped. */
  edge(at: number, size: number, axis: Axis): number;
  /** What a neighbour with this much water gives. */
  gain(water: number): number;
  makes(water: number, isWet: boolean): boolean;
  cost: number;
  order?: "oneLoop" | "oneScan" | "cloudsFirst" | "alongside";
  carry?: "stops" | "staysWet" | "cloudsStay" | "lastUnmade";
};

export const RIGHT: Rules = {
  first: firstClouds,
  directions: DIRECTIONS,
  slide: (at, by, distance, size) => wrap(at + by * distance, size),
  rain: 1,
  around: [2, 4, 8, 6].map((direction) => DIRECTIONS[direction]),
  edge: (at) => at,
  gain: (water) => water > 0 ? 1 : 0,
  makes: (water, isWet) => water >= 2 && !isWet,
  cost: 2,
};

/** A state on the way. Phase 0 is the start, and 1 to 4 follow the rules. */
export type Moment = {
  round: number;
  phase: number;
  state: State;
  wet: Cell[];
};

/** The total water, or undefined if a cloud is lost. `see` hears of each phase. */
export function misplay(
  puzzle: Puzzle,
  rules: Rules,
  see?: (moment: Moment) => void,
): number | undefined {
  const { order, carry } = rules;
  const water = puzzle.water.map((row) => [...row]);
  const size = water.length;
  const wetIn = new Uint8Array(size * size);
  let [round, clouds, wet] = [0, rules.first(size), [] as Cell[]];
  const show = (phase: number, clouds: Cell[]): void =>
    see?.({
      round,
      phase,
      wet,
      state: { water: structuredClone(water), clouds },
    });
  const rain = ({ row, col }: Cell): void =>
    void (water[row][col] += rules.rain);
  const copy = ({ row, col }: Cell): void => {
    for (const by of rules.around) {
      const amount = water[rules.edge(row + by.row, size, "row")]
        ?.[rules.edge(col + by.col, size, "col")];
      if (amount !== undefined) water[row][col] += rules.gain(amount);
    }
  };
  const makeClouds = (): void => {
    clouds = carry === "cloudsStay" ? [...wet] : [];
    for (let row = 0; row < size; row++) {
      for (let col = 0; col < size; col++) {
        const isWet =
          wetIn[row * size + col] >= (carry === "staysWet" ? 1 : round);
        if (isWet && order === "alongside") copy({ row, col });
        if (!rules.makes(water[row][col], isWet)) continue;
        water[row][col] -= rules.cost;
        clouds.push({ row, col });
      }
    }
  };

  show(0, clouds);
  for (const { direction, distance } of puzzle.moves) {
    round++;
    const by = rules.directions[direction];
    if (!by) return;
    wet = clouds.map(({ row, col }) => ({
      row: rules.slide(row, by.row, distance, size, "row"),
      col: rules.slide(col, by.col, distance, size, "col"),
    }));
    if (wet.some(({ row, col }) => row < 0 || col < 0)) {
      return show(1, wet), undefined;
    }
    for (const { row, col } of wet) wetIn[row * size + col] = round;
    show(1, wet);
    if (order === "oneLoop" || order === "oneScan") {
      for (
        const cell of order === "oneScan" ? wet.toSorted(readingOrder) : wet
      ) rain(cell), copy(cell);
    } else wet.forEach(rain), show(2, []);
    if (order === "cloudsFirst" || order === "alongside") {
      makeClouds();
      if (order === "cloudsFirst") wet.forEach(copy);
    } else {
      if (!order) wet.forEach(copy);
      show(3, []);
      const skips = carry === "stops"
        ? wet.length === 0
        : carry === "lastUnmade" && round === puzzle.moves.length;
      if (skips) clouds = [];
      else makeClouds();
    }
    show(4, clouds);
  }
  return total(water);
}

/** The first moment where a run is not right, the right one, and the last before it. */
export function parting(
  puzzle: Puzzle,
  rules: Rules,
): Record<"before" | "right" | "wrong", Moment> | undefined {
  const [rights, wrongs] = [RIGHT, rules].map((rules) => {
    const moments: Moment[] = [];
    misplay(puzzle, rules, (moment) => moments.push(moment));
    return moments;
  });
  const text = ({ state }: Moment): string =>
    JSON.stringify([state.water, state.clouds.toSorted(readingOrder)]);
  for (const [i, wrong] of wrongs.entries()) {
    const right = rights.find(({ round, phase }) =>
      round === wrong.round && phase === wrong.phase
    )!;
    if (text(right) !== text(wrong)) {
      return { before: wrongs[i - 1] ?? right, right, wrong };
    }
  }
}
