import * as z from "zod";
import { gridText } from "../core/grid.ts";
import { isRawInput, type RawInput } from "../input/decode.ts";
import type { ParseOptions, Reader } from "../input/reader.ts";
import { readSized } from "../input/sizes.ts";
import {
  byPath,
  expecting,
  gridOf,
  intBetween,
  validate,
} from "../input/schema.ts";
import type { Puzzle } from "./rules.ts";
import { say } from "./words.ts";

/** What the judge promises about its inputs. */
export const JUDGE = {
  minSize: 2,
  size: 50,
  moves: 100,
  water: 100,
  distance: 50,
};
/** The most that gridbook accepts. */
export const LIMITS = { size: 1000, moves: 10_000, water: 1e6, distance: 1e9 };

// The first clouds need a 2×2 corner.
const size = intBetween(() => say().size, JUDGE.minSize, LIMITS.size);
const moveCount = intBetween(() => say().moveCount, 0, LIMITS.moves);
const direction = intBetween(() => say().direction, 1, 8);
const distance = intBetween(() => say().distance, 0, LIMITS.distance);
const grid = gridOf(intBetween(() => say().amount, 0, LIMITS.water), size);
const pairs = z.array(z.tuple([direction, distance]));
const move = z.object(
  { direction, distance },
  expecting(() => "{ direction, distance }"),
);

const schema: z.ZodType<Puzzle> = z.object({
  water: grid,
  // The length first, or zod would describe every bad move of millions.
  moves: z.array(z.unknown(), expecting(() => say().moves(LIMITS.moves)))
    .max(LIMITS.moves).pipe(z.array(move)),
}, expecting(() => "{ water, moves }"));

/**
 * Reads an input: text as it was pasted, the bytes of a file, or arrays.
 *
 * @throws {InputError} If it is not a rain input, or is past our limits.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { rain } from "gridbook";
 *
 * assert.deepEqual(rain.parse("2 1\n1 0\n0 3\n5 1"), {
 *   water: [[1, 0], [0, 3]],
 *   moves: [{ direction: 5, distance: 1 }],
 * });
 * ```
 */
export function parse(
  input: RawInput | Puzzle,
  options: ParseOptions = {},
): Puzzle {
  if (!isRawInput(input)) return validate(schema, input, byPath());
  return readSized(input, options, 2, readPuzzle);
}

function readPuzzle(reader: Reader): Puzzle {
  const top = reader.firstLine;
  const [n, m] = reader.takeSizes(say().header, size, moveCount);
  const water = reader.takeTable(n, n, (i) => say().gridRow(i + 1, n), grid);
  const moves = reader.takeTable(
    m,
    2,
    (i) => say().moveRow(i + 1, m, top),
    pairs,
  )
    .map(([direction, distance]) => ({ direction, distance }));

  // A pair that is left over is one move too many, or a second input's "N M".
  const cause = (): string => {
    const [nextN, ...rest] = reader.peek()!.numbers;
    if (rest.length > 1 || (rest.length === 0 && !reader.flat)) return "";
    const gridFollows = reader.width(1) === nextN && reader.width(3) > 0;
    return gridFollows ? say().secondInput(top) : say().extraMove(m, top);
  };
  reader.finish(1, { cause });
  return { water, moves };
}

/**
 * Writes an input as the judge would give it.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { rain } from "gridbook";
 *
 * const puzzle = rain.parse("2, 1 // N, M\n[[1, 0], [0, 3]]\n5, 1");
 * assert.equal(rain.format(puzzle), "2 1\n1 0\n0 3\n5 1\n");
 * ```
 */
export function format({ water, moves }: Puzzle): string {
  return [
    `${water.length} ${moves.length}`,
    gridText(water),
    ...moves.map(({ direction, distance }) => `${direction} ${distance}`),
  ].join("\n") + "\n";
}
