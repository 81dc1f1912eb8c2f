// Standard input, output and error, as a command should use them.

import type { Problem } from "../core/problem.ts";
import { MOST_BYTES, refuseLongText } from "../input/decode.ts";
import { InputError } from "../input/error.ts";
import { printable } from "../core/text.ts";
import { say } from "./words.ts";

/** The bytes of a file, or of standard input if there is none or it is "-". */
export function readInput(file = "-"): Uint8Array {
  if (file === "-") {
    if (Deno.stdin.isTerminal()) {
      console.error(say().paste(Deno.build.os === "windows"));
    }
    return readAll(Deno.stdin);
  }
  try {
    using opened = Deno.openSync(file);
    return readAll(opened);
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    const cause = say().fileErrors[`${error.code}`] ?? error.message;
    throw new InputError(`${printable(file)}: ${cause}`);
  }
}

/** By hand, because web streams take longer to load than a small input to solve. */
function readAll(from: Pick<Deno.FsFile, "readSync">): Uint8Array {
  // Memory that is never written to costs nothing.
  const bytes = new Uint8Array(MOST_BYTES + 1);
  let length = 0;
  while (true) {
    const count = from.readSync(bytes.subarray(length, length + 16_384));
    if (!count) return bytes.subarray(0, length);
    length += count;
    refuseLongText(length);
  }
}

/** Writes to standard output. If the reader has gone, as `head` does, so do we. */
export function write(text: string): void {
  try {
    for (let rest = new TextEncoder().encode(text); rest.length > 0;) {
      rest = rest.subarray(Deno.stdout.writeSync(rest));
    }
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) Deno.exit();
    throw error;
  }
}

/** Writes lines as they come, a good many at a time. */
export function writeLines(lines: Iterable<string>): void {
  let batch = "";
  for (const line of lines) {
    batch += `${line}\n`;
    if (batch.length < 65_536) continue;
    write(batch);
    batch = "";
  }
  write(batch);
}

/** The `solve` command. */
export function printAnswer(problem: Problem, file?: string): void {
  writeLines(problem.answer(problem.parse(readInput(file))));
}

/** Rewrites a line of status on a terminal. An empty text clears it. */
export function status(text: string): void {
  if (!Deno.stderr.isTerminal()) return;
  Deno.stderr.writeSync(new TextEncoder().encode(`\r\x1b[K${text}`));
}
