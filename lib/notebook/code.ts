// A cell's code on its way to the kernel. The kernel parses it and lays it out
// afresh, as `stripTypeScriptTypes` does. So that function can tell us what the
// kernel does not: why a cell cannot be parsed, and where each line has gone.

import { Buffer } from "node:buffer";
import { stripTypeScriptTypes } from "node:module";
import type { Comment } from "acorn";
import { InputError } from "../input/error.ts";
import type { CellLines } from "./prelude.ts";
import {
  applyEdits,
  parseCell,
  replacement,
  withShowing,
} from "./statements.ts";
import { say } from "./words.ts";

/** A cell as the kernel gets it. */
export type PreparedCell = {
  /** The imports with which it opens, which can be run ahead. */
  imports: string;
  /** The code to run, with or without those. */
  code(withImports: boolean): string;
};

/** Makes a cell show its figures, and its errors name the reader's own lines. */
export function prepareCell(source: string, count: number): PreparedCell {
  const unchanged = { imports: "", code: () => source };
  // Sucrase takes every namespace for one of types alone, and drops it.
  if (/\bnamespace \w+ *\{/.test(source)) return unchanged;
  try {
    const whole = withoutComments(withShowing(source));
    const opening = { start: 0, end: endOfImports(whole) };
    const rest = applyEdits(whole, [replacement(whole, opening, "")]);
    const usual = withLines(rest, source, count);
    return {
      imports: whole.slice(0, opening.end),
      code: (withImports) =>
        withImports ? withLines(whole, source, count) : usual,
    };
  } catch {
    return unchanged; // For the kernel to run or to refuse.
  }
}

function endOfImports(code: string): number {
  let end = 0;
  for (const node of parseCell(code).body) {
    if (node.type !== "ImportDeclaration") break;
    end = node.end;
  }
  return end;
}

/** Puts two lines in front, which tell prelude.ts how to find the reader's lines. */
function withLines(code: string, source: string, count: number): string {
  const name = `cell-${crypto.randomUUID()}`;
  const label = say().cellLine(count);
  const lines: CellLines = { source, label, sourceMap: sourceMapOf(code) };
  // As a string, since the kernel would spread an object over many more lines.
  const json = JSON.stringify(JSON.stringify(lines));
  return [
    `//# sourceURL=${name}`,
    `void $gridbookCells.set("${name}", ${json});`,
    code,
  ].join("\n");
}

/** Where the kernel would put a comment cannot be foreseen. */
function withoutComments(code: string): string {
  const comments: Comment[] = [];
  parseCell(code, comments);
  return applyEdits(code, comments.map((one) => replacement(code, one, " ")));
}

function sourceMapOf(code: string): CellLines["sourceMap"] {
  // The kernel turns an import into a call. These take as many lines as that.
  const edits = parseCell(code).body
    .filter((node) => node.type === "ImportDeclaration")
    .map((node) =>
      replacement(
        code,
        node,
        node.attributes.length ? "f({ a: { b } });" : "f();",
      )
    );
  const laidOut = stripTypeScriptTypes(applyEdits(code, edits), {
    mode: "transform",
    sourceMap: true,
  });
  const base64 = laidOut.slice(laidOut.lastIndexOf(",") + 1);
  return JSON.parse(Buffer.from(base64, "base64").toString());
}

/** Where and why a cell cannot be parsed, or nothing if it can. */
export function syntaxError(source: string): string | undefined {
  const code = source.replaceAll("\t", " "); // A tab would count as several columns.
  try {
    stripTypeScriptTypes(code, { mode: "transform" });
  } catch (error) {
    const found = /^\w+: (.*)[^]*:(\d+):(\d+)$/.exec((error as Error).message);
    if (!found) return `${error}`;
    const [cause, line, offset] = [found[1], +found[2], +found[3] - 1];
    const text = code.split("\n")[line - 1] ?? "";
    // Of a template with no end, the parser says "Expected a semicolon".
    const why = text[offset] === "`" ? say().backtick : cause;
    return new InputError(why, { line, source: text, offset }).message;
  }
}
