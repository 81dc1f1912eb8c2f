// Real mistakes, each as the true rules with one thing changed.

import {
  type Cell,
  inside,
  makeGrid,
  readingOrder,
  total,
  wrap,
} from "../../core/grid.ts";
import type { Behaviour, Mistake } from "../../core/problem.ts";
import { generate } from "../generate.ts";
import { parse } from "../input.ts";
import {
  copyWater,
  DIRECTIONS,
  firstClouds,
  makeClouds,
  type Move,
  type Puzzle,
  rainfall,
  type State,
  type Water,
} from "../rules.ts";
import { type Phases, playRound, simulate } from "../simulate.ts";
import { solve } from "../fast/solve.ts";
import { say } from "./words.ts";

/** Turns a round that was played rightly into the round as it was misplayed. */
export type Slip = (right: Phases) => Phases;

/** A mistake, and the slip to draw it by if it has one. */
export type RainMistake = Mistake<Puzzle> & { slip?: Slip };

/** The rounds of a run with a slip in each. */
export function* misplay(
  { water, moves }: Puzzle,
  slip: Slip,
  clouds = firstClouds(water.length),
): Generator<Phases> {
  let state = { water, clouds };
  for (const wind of moves) {
    const round = slip(playRound(state, wind));
    yield round;
    state = round.after;
  }
}

function model(slip: Slip, first = firstClouds): (puzzle: Puzzle) => Behaviour {
  return (puzzle) => {
    let { water } = puzzle;
    for (const { after } of misplay(puzzle, slip, first(water.length))) {
      water = after.water;
    }
    return [`${total(water)}`];
  };
}

/** A slip in the copying, after which the clouds are made rightly. */
function copying(copy: (round: Phases) => Water): Slip {
  return (round) => {
    const water = copy(round);
    return {
      ...round,
      afterCopy: { water, clouds: [] },
      after: makeClouds(water, round.wet),
    };
  };
}

/** A slip in making the clouds. */
function clouding(make: (round: Phases) => State): Slip {
  return (round) => ({ ...round, after: make(round) });
}

const cells = (size: number): Cell[] => makeGrid(size, (cell) => cell).flat();
const inReadingOrder = (list: Cell[]): Cell[] => list.toSorted(readingOrder);
/** The order in which the statement lists them. */
const bottomRowFirst = (size: number): Cell[] =>
  firstClouds(size).sort((a, b) => b.row - a.row);

const oneLoop = (order: (wet: Cell[]) => Cell[]): Slip =>
  copying(({ before, wet }) =>
    order(wet).reduce(
      (water, cell) => copyWater(rainfall(water, [cell]), [cell]),
      before.water,
    )
  );

const wrappedDiagonals = copying(({ afterRain: { water }, wet }) => {
  const size = water.length;
  const sources = ({ row, col }: Cell): Cell[] =>
    [2, 4, 6, 8].map((d) => DIRECTIONS[d])
      .filter((by) =>
        water[wrap(row + by.row, size)][wrap(col + by.col, size)] > 0
      );
  return rainfall(water, wet.flatMap((cell) => sources(cell).map(() => cell)));
});

const cloudsFirst: Slip = (round) => {
  const { water, clouds } = makeClouds(round.afterRain.water, round.wet);
  const after = { water: copyWater(water, round.wet), clouds };
  return { ...round, afterCopy: after, after };
};

/** One loop over the grid, that copies into a wet cell or else makes a cloud. */
const cloudsAlongside = clouding(({ afterRain, wet, after: { clouds } }) => {
  let water = structuredClone(afterRain.water);
  for (const cell of inReadingOrder([...wet, ...clouds])) {
    if (wet.includes(cell)) water = copyWater(water, [cell]);
    else water[cell.row][cell.col] -= 2;
  }
  return { water, clouds };
});

const moreThanTwo = clouding(({ afterCopy: { water }, wet }) =>
  makeClouds(water, [
    ...wet,
    ...cells(water.length).filter(({ row, col }) => water[row][col] === 2),
  ])
);
const onWetCells = clouding(({ afterCopy }) => makeClouds(afterCopy.water, []));
const stopEarly = clouding(({ before, after }) =>
  before.clouds.length ? after : before
);
const nextDirection: Slip = ({ before, wind }) => ({
  ...playRound(before, { ...wind, direction: wind.direction % 8 + 1 }),
  wind,
});

function negativeRemainder(puzzle: Puzzle): Behaviour {
  const size = puzzle.water.length;
  const lost = (clouds: Cell[], { direction, distance }: Move): boolean =>
    clouds.some(({ row, col }) =>
      !inside({
        row: (row + DIRECTIONS[direction].row * distance + size) % size,
        col: (col + DIRECTIONS[direction].col * distance + size) % size,
      }, size)
    );
  const strays = simulate(puzzle).some(({ before, wind }) =>
    lost(before.clouds, wind)
  );
  return strays ? "anything" : [`${solve(puzzle)}`];
}

/** Right answers at a cost: too slow at `most`, and surely not at a tenth. */
function costing(
  cost: (round: Phases) => number,
  most: number,
): (puzzle: Puzzle) => Behaviour {
  return (puzzle) => {
    const sum = simulate(puzzle).reduce((sum, round) => sum + cost(round), 0);
    return sum > most
      ? "tooSlow"
      : sum > most / 10
      ? "anything"
      : [`${solve(puzzle)}`];
  };
}

/** Full-size inputs that tell many clouds, far moves and a large grid apart. */
function costProbes(): Puzzle[] {
  const brimming = generate({ worst: true });
  const near = brimming.moves.map((move) => ({ ...move, distance: 1 }));
  return [
    generate({ worst: true, water: 0 }),
    generate({ worst: true, size: 12 }),
    { ...brimming, moves: near },
    brimming,
  ];
}

type Name = keyof ReturnType<typeof say>;

function mistake(
  name: Name,
  example: string | (() => Puzzle),
  parts: Partial<RainMistake>,
): RainMistake {
  return {
    name: `rain-${name}`,
    example: typeof example === "string" ? () => parse(example) : example,
    models: parts.slip ? [model(parts.slip)] : [],
    lesson: "1-rain",
    explain: () => say()[name],
    ...parts,
  };
}

const inListOrder = oneLoop((wet) => wet);
const worst = (): Puzzle => generate({ worst: true });

export const MISTAKES: RainMistake[] = [
  mistake("stops-without-clouds", "2 2  0 0 0 1  2 2 1 2", { slip: stopEarly }),
  mistake("copy-while-raining", "2 1  1 0 0 0  1 2", {
    slip: inListOrder,
    models: [
      model(inListOrder),
      model(inListOrder, bottomRowFirst),
      model(oneLoop(inReadingOrder)),
    ],
  }),
  mistake("clouds-before-copy", "3 1  1 1 2 0 1 2 1 1 0  1 2", {
    slip: cloudsFirst,
    models: [model(cloudsFirst), model(cloudsAlongside)],
  }),
  mistake("negative-remainder", "2 1  0 0 0 0  1 3", {
    models: [negativeRemainder],
  }),
  mistake("more-than-two", "3 1  0 0 2 0 0 0 0 0 3  1 3", {
    slip: moreThanTwo,
  }),
  mistake("wrapping-diagonals", "3 1  0 0 1 0 0 0 0 0 0  1 3", {
    slip: wrappedDiagonals,
  }),
  mistake("clouds-on-wet-cells", "3 1  0 0 0 0 0 0 0 0 0  3 1", {
    slip: onWetCells,
  }),
  mistake("directions-from-zero", "3 1  0 0 0 0 0 1 0 0 0  3 1", {
    slip: nextDirection,
    models: [(puzzle) =>
      // Direction 8 is past the end of the table.
      puzzle.moves.some(({ direction }) => direction === 8)
        ? "anything"
        : model(nextDirection)(puzzle)],
  }),
  mistake("list-lookup", worst, {
    lesson: "3-speed",
    probes: costProbes,
    models: [
      costing(({ wet, before }) => wet.length * before.water.length ** 2, 1e8),
    ],
  }),
  mistake("stepping", worst, {
    lesson: "3-speed",
    probes: costProbes,
    models: [costing(({ wet, wind }) => wet.length * wind.distance, 5e6)],
  }),
];
