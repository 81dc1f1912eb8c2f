// What goes into a program, and what comes out.

import { Buffer, isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";

const MOST_OUTPUT_BYTES = 4_000_000;
const KEPT_ERROR_BYTES = 8000;

/** Decodes code or its output, which Korean Windows writes in CP949, not UTF-8. */
export function textOf(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "euc-kr");
}

/**
 * Gives a child its input, and collects its output and the end of its errors,
 * until it closes them or `signal` hangs up. `onFlood` hears of too much output.
 */
export async function exchange(
  child: Deno.ChildProcess,
  input: string,
  signal: AbortSignal,
  onFlood: () => void,
): Promise<{ output: string; errors: string }> {
  const output: Uint8Array[] = [];
  let length = 0;
  let errors = Buffer.alloc(0);
  const keepOutput = new WritableStream<Uint8Array>({
    write(chunk): void {
      length += chunk.length;
      if (length > MOST_OUTPUT_BYTES) onFlood();
      else output.push(chunk);
    },
  });
  const keepErrors = new WritableStream<Uint8Array>({
    write(chunk): void {
      errors = Buffer.concat([errors, chunk]).subarray(-KEPT_ERROR_BYTES);
    },
  });
  await Promise.allSettled([
    new Blob([input]).stream().pipeTo(child.stdin, { signal }),
    child.stdout.pipeTo(keepOutput, { signal }),
    child.stderr.pipeTo(keepErrors, { signal }),
  ]);
  return { output: textOf(Buffer.concat(output)), errors: textOf(errors) };
}
