// A console that prints as Deno's does. A browser's prints only to its own tools.

import * as node from "node-inspect-extracted";
import { columns } from "../../../core/text.ts";

const AS_DENO = {
  depth: 4,
  /** Node puts a string in single quotes, and Deno in double ones if it can. */
  stylize: (text: string, kind: string): string =>
    kind === "string" && text.startsWith("'") && !text.includes('"')
      ? `"${text.slice(1, -1)}"`
      : text,
};

export function inspect(value: unknown, options: object = {}): string {
  return node.inspect(value, { ...AS_DENO, ...options });
}

export function makeConsole(print: (text: string) => void): Partial<Console> {
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();
  let indent = "";

  function log(...values: unknown[]): void {
    print(`${indent}${node.formatWithOptions(AS_DENO, ...values)}\n`);
  }
  function group(...label: unknown[]): void {
    if (label.length > 0) log(...label);
    indent += "  ";
  }
  function timeLog(label = "default", ...values: unknown[]): void {
    if (!timers.has(label)) return log(`Timer '${label}' does not exist`);
    const ms = performance.now() - timers.get(label)!;
    log(`${label}: ${ms.toFixed(1)}ms`, ...values);
  }

  return {
    log,
    info: log,
    debug: log,
    warn: log,
    error: log,
    dirxml: log,
    dir: (value, options) => log(inspect(value, options)),
    trace: (...values) => log("Trace:", ...values),
    table: (rows, keys) =>
      log(rows instanceof Object ? table(rows, keys) : rows),
    assert(holds, ...values): void {
      if (holds) return;
      if (values.length === 0) log("Assertion failed");
      else log("Assertion failed:", node.formatWithOptions(AS_DENO, ...values));
    },
    count(label = "default"): void {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => counts.delete(label),
    group,
    groupCollapsed: group,
    groupEnd: () => indent = indent.slice(2),
    time: (label = "default") => timers.set(label, performance.now()),
    timeLog,
    timeEnd(label = "default"): void {
      timeLog(label);
      timers.delete(label);
    },
  };
}

/** Draws a list or a record of rows in a box, with a column for each key. */
function table(data: object, keys?: string[]): string {
  const iterated = data instanceof Map || data instanceof Set;
  const list = data instanceof Map
    ? [...data].map(([Key, Values]) => ({ Key, Values }))
    : data instanceof Set
    ? [...data]
    : data;
  const rows = Object.values(list).map((row) =>
    row instanceof Object ? row : { Values: row }
  );
  const text = (value: unknown): string =>
    inspect(value, { depth: 1, compact: true });
  const all = [
    [iterated ? "(iter idx)" : "(idx)", ...Object.keys(list)],
    ...[...new Set(keys ?? rows.flatMap(Object.keys))].map((key) => [
      key,
      ...rows.map((row) => key in row ? text(row[key]) : ""),
    ]),
  ];
  const padded = all.map(padColumn);
  const line = (at: number): string =>
    `│ ${padded.map((column) => column[at]).join(" │ ")} │`;
  const rule = ([left, middle, right]: string): string =>
    left + padded.map(([head]) => "─".repeat(columns(head) + 2)).join(middle) +
    right;
  const body = rows.map((_, at) => line(at + 1));
  return [rule("┌┬┐"), line(0), rule("├┼┤"), ...body, rule("└┴┘")].join("\n");
}

/** Makes a heading and its cells equally wide. Numbers go to the right. */
function padColumn(cells: string[]): string[] {
  const width = Math.max(...cells.map(columns));
  const numbers = cells.slice(1).every((cell) => !isNaN(Number(cell)));
  return cells.map((cell, at) => {
    const gap = " ".repeat(width - columns(cell));
    return numbers && at > 0 ? gap + cell : cell + gap;
  });
}
