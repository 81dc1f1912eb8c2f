// The inputs on which `check` and `grade` try a reader's code.

import type { FullSizeInput } from "../../core/check_data.ts";
import type { Random } from "../../core/random.ts";
import { changedGrids } from "../../core/simplify.ts";
import { generate } from "../generate.ts";
import { JUDGE } from "../input.ts";
import { PURIFIER, type Puzzle, type Room } from "../rules.ts";

/** A room of 6 by 7 with dust in a few cells, each given as row, column and amount. */
export function roomWith(...cells: number[][]): Room {
  const { room } = generate({ cols: 7, dust: 0 });
  for (const [row, col, dust] of cells) room[row][col] = dust;
  return room;
}

/** A room that is dusty all over, with the purifier's top cell in row `top`. */
function dusty(rows: number, cols: number, top: number): Room {
  const { room } = generate({ rows, cols, worst: true });
  for (const row of room) row[0] = Math.max(row[0], 0);
  room[top][0] = room[top + 1][0] = PURIFIER;
  return room;
}

/** A room with as much dust as the judge allows. */
function full(rows: number, cols: number): Room {
  return dusty(rows, cols, 2).map((row) =>
    row.map((dust) => dust === PURIFIER ? dust : JUDGE.dust)
  );
}

/** Each end of each of the judge's ranges, one at a time so that all are quick. */
export function extremes(): Puzzle[] {
  const { minSize, size } = JUDGE;
  // Long enough for dust to go all the way round the longest of these loops.
  const lap = 2 * (size + minSize);
  return [
    { room: roomWith(), seconds: 1 },
    { room: roomWith([0, 0, 3], [5, 0, 4]), seconds: 5 }, // ends clean
    { room: full(minSize, minSize), seconds: 2 },
    { room: dusty(minSize, minSize, 2), seconds: JUDGE.seconds },
    { room: dusty(minSize, size, 2), seconds: lap },
    { room: dusty(size, minSize, 2), seconds: lap },
    { room: dusty(size, minSize, size - 4), seconds: lap },
    { room: full(size, size), seconds: 1 },
  ];
}

/** Wide rooms and tall ones, for a short time and a long one, and then the extremes. */
export function fixedInputs(): Puzzle[] {
  const usual = [1, 2, 5, 20].flatMap((seconds) => [
    generate({ seed: seconds, seconds, rows: 6, cols: 9 }),
    generate({ seed: seconds, seconds, rows: 9, cols: 6, dust: JUDGE.dust }),
  ]);
  return [...usual, ...extremes()];
}

export function randomInput(random: Random, growth: number): Puzzle {
  const side = (): number =>
    random.between(JUDGE.minSize, 7 + Math.round(7 * growth));
  return generate({
    seed: random.between(0, 1e9),
    rows: side(),
    cols: side(),
    seconds: random.pick([1, 2, 3, 8, 25]),
    dust: random.pick([4, 12, 50, JUDGE.dust]),
    worst: random.chance(0.3),
  });
}

/** About the smallest room whose total still changes in the last second. */
export function stillChanging(): Puzzle {
  return { room: full(33, JUDGE.minSize), seconds: JUDGE.seconds };
}

export function fullSizeInputs(
  random: Random,
  share: number,
): FullSizeInput<Puzzle>[] {
  const seconds = Math.round(share * JUDGE.seconds);
  const seed = random.between(0, 1e9);
  const inputs = [generate({ seed, seconds, worst: true })];
  // A run that is cut short would miss a program that goes wrong only later.
  if (seconds < JUDGE.seconds) inputs.push(stillChanging());
  return inputs.map((input) => ({ input, share }));
}

export function* simpler({ room, seconds }: Puzzle): Generator<Puzzle> {
  for (const fewer of new Set([1, seconds >> 1, seconds - 1])) {
    if (0 < fewer && fewer < seconds) yield { room, seconds: fewer };
  }
  // A row can go only if two are left on its side of the purifier.
  const top = room.findIndex((row) => row[0] === PURIFIER);
  for (const row of room.keys()) {
    const spare = row < top ? top > 2 : row > top + 1 && top + 4 < room.length;
    if (spare) yield { room: room.toSpliced(row, 1), seconds };
  }
  const cols = room[0].length;
  for (let col = 1; col < cols && cols > JUDGE.minSize; col++) {
    yield { room: room.map((row) => row.toSpliced(col, 1)), seconds };
  }
  for (const most of [0, 1, 5, 10, 25, 100]) {
    for (const cleaner of changedGrids(room, (dust) => Math.min(dust, most))) {
      yield { room: cleaner, seconds };
    }
  }
}
