// The pieces of the problems' schemas, and zod's verdict as an InputError.

import * as z from "zod";
import { InputError } from "./error.ts";
import { clip } from "../core/text.ts";
import { say } from "./words.ts";

/** The keys that lead to a bad value, such as `["water", 2, 0]`. */
type Path = PropertyKey[];

/** Makes the error for a bad value: by its line in a text, or by its path. */
type Blame = (cause: string, path: Path) => InputError;

/** Names a value in a few characters. */
export function describe(value: unknown): string {
  if (Array.isArray(value)) return say().array(value.length);
  if (typeof value === "string") return `"${clip(value)}"`;
  return value instanceof Object ? say().object : String(value);
}

/** zod's options for a value of the wrong shape. */
export function expecting(
  what: () => string,
): { error: (issue: { input?: unknown }) => string } {
  return { error: ({ input }) => say().wrongShape(what(), describe(input)) };
}

/** A whole number in a range. `what` is a function, to follow the language. */
export function intBetween(
  what: () => string,
  low: number,
  high: number,
): z.ZodNumber {
  return z.int({
    error: ({ input }) => say().range(what(), low, high, describe(input)),
  }).min(low).max(high);
}

/** A whole-number option of a function or a command. */
export function option(name: string, low: number, high: number): z.ZodNumber {
  return intBetween(() => say().option(name), low, high);
}

/** A grid, with schemas for its cells and its sides. With no `width`, it is square. */
export function gridOf(
  cell: z.ZodNumber,
  height: z.ZodNumber,
  width?: z.ZodNumber,
): z.ZodType<number[][]> {
  const cells = z.compile(z.array(cell));
  return z.custom<number[][]>(Array.isArray, expecting(() => say().grid))
    .superRefine((grid, context) => {
      const blame = (message: string, ...path: Path): void =>
        context.addIssue({ code: "custom", message, path });
      const cols = width ? grid[0]?.length : grid.length;
      const error = height.safeParse(grid.length).error ??
        width?.safeParse(cols).error;
      if (error) return blame(error.issues[0].message);
      // Row by row: an array of arrays would describe every bad cell of millions.
      for (const [i, row] of grid.entries()) {
        if (!Array.isArray(row) || row.length !== cols) {
          return blame(say().wrongShape(say().row(cols), describe(row)), i);
        }
        if (z.validate(cells, row)) continue;
        const [{ message, path }] = cells.safeParse(row).error!.issues;
        return blame(message, i, ...path);
      }
    });
}

/** Blames a value by the expression that reaches it: `board[2][0]`. */
export function byPath(...root: Path): Blame {
  return (cause, path) => {
    const where = z.core.toDotPath([...root, ...path]);
    return new InputError(where ? `${where}: ${cause}` : cause);
  };
}

/** Returns the value if the schema accepts it, and throws its first error. */
export function validate<T>(
  schema: z.ZodType<T>,
  value: unknown,
  blame: Blame = (cause) => new InputError(cause),
): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ message, path }] = result.error.issues;
  throw blame(message, path);
}
