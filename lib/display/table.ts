import { escape, tag } from "./markup.ts";
import { Output } from "./output.ts";

/**
 * Shows records as a table, with their keys as its headings.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { table } from "gridbook/figures";
 *
 * assert.equal(String(table([{ n: 2, square: 4 }])), "n\tsquare\n2\t4");
 * ```
 */
export function table(rows: Iterable<Record<string, unknown>>): Output {
  const records = [...rows];
  const text = (value: unknown): string =>
    typeof value === "number" ? numberText(value) : String(value);
  const head = [...new Set(records.flatMap(Object.keys))];
  const body = records.map((record) =>
    head.map((key) => key in record ? text(record[key]) : "")
  );
  const row = (name: string, cells: string[]): string =>
    tag("tr", {}, ...cells.map((cell) => tag(name, {}, escape(cell))));
  return new Output({
    "text/html": tag(
      "table",
      { style: "font-size: 14px" },
      tag("thead", {}, row("th", head)),
      tag("tbody", {}, ...body.map((cells) => row("td", cells))),
    ),
    "text/plain": [head, ...body].map((cells) => cells.join("\t")).join("\n"),
  });
}

/** Three decimals, or three digits if that says more, so that 0.0004 is not 0. */
function numberText(value: number): string {
  const digits = Math.abs(value) < 1 ? { maximumSignificantDigits: 3 } : {};
  return value.toLocaleString("en-US", digits);
}
