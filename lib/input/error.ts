import { cellFrames } from "../core/stack.ts";
import { clip, columns, printable } from "../core/text.ts";
import { say } from "./words.ts";

/** A spot in the text: its line from 1, that line, and an index into it. */
type Position = { line: number; source: string; offset: number };

/** How many characters of a long line are shown on each side of the caret. */
const CONTEXT = 36;

/**
 * Input that cannot be used. The message says where and why.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { InputError, rain } from "gridbook";
 *
 * assert.throws(
 *   () => rain.parse("2 1\n0 0\n0 O\n1 1"),
 *   (error) => error instanceof InputError && error.line === 3,
 * );
 * ```
 */
export class InputError extends Error {
  override name = "InputError";
  /** The line of the text, from 1. Arrays have none. */
  readonly line?: number;
  /** The column in that line, from 1. */
  readonly column?: number;
  /** For choosing among refusals: how many numbers were read, and whose they look like. */
  declare taken?: number;
  declare likely?: string;

  constructor(cause: string, position?: Position) {
    super(position ? describe(cause, position) : cause);
    // A notebook prints the stack, and our frames say nothing about the input.
    const frames = cellFrames(cause);
    this.stack = [`${this.name}: ${this.message}`, ...frames].join("\n");
    this.line = position?.line;
    this.column = position && position.offset + 1;
  }

  /** What a console prints. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.stack!;
  }
}

/** The line and the column of an index in a text. */
export function place(text: string, index: number): Position {
  let [line, from] = [1, 0];
  for (let i = 0; i < index; i++) {
    if (text[i] === "\n") [line, from] = [line + 1, i + 1];
  }
  const source = text.slice(from, text.indexOf("\n", from));
  return { line, source, offset: index - from };
}

function describe(cause: string, { line, source, offset }: Position): string {
  const from = Math.max(0, offset - CONTEXT);
  const before = (from > 0 ? "..." : "") +
    printable(source.slice(from, offset));
  const after = clip(source.slice(offset), CONTEXT);
  return [
    `${say().place(line, offset + 1)}: ${cause}` +
    (source.includes("\ufffd") ? say().encoding : ""),
    `  ${before}${after}`.trimEnd(),
    `  ${" ".repeat(columns(before))}^`,
  ].join("\n");
}
