// Standard input, output and error, as a command should use them.

import { Buffer } from "node:buffer";
import { checkLength } from "../input/decode.ts";
import { printable } from "../input/error.ts";
import { fromUser } from "./paths.ts";
import { say } from "./words.ts";

/** Something that the user can mend. It is shown with no stack, as exit 2. */
export class UsageError extends Error {}

/** The bytes of a file, or of standard input if there is none or it is "-". */
export async function readInput(file = "-"): Promise<Uint8Array> {
  if (file === "-") {
    if (Deno.stdin.isTerminal()) {
      console.error(say().paste(Deno.build.os === "windows"));
    }
    return await readAll(Deno.stdin.readable);
  }
  try {
    const opened = await Deno.open(fromUser(file));
    checkLength((await opened.stat()).size);
    return await readAll(opened.readable);
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    const cause = say().fileFaults[`${error.code}`] ?? error.message;
    throw new UsageError(`${printable(file)}: ${cause}`);
  }
}

async function readAll(
  stream: ReadableStream<Uint8Array>,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of stream) {
    checkLength(length += chunk.length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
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

/** Rewrites a line of status on a terminal. An empty text clears it. */
export function status(text: string): void {
  if (!Deno.stderr.isTerminal()) return;
  Deno.stderr.writeSync(new TextEncoder().encode(`\r\x1b[K${text}`));
}
