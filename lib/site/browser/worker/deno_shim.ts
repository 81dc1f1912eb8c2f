// Stand-ins for as much of Deno and its kernel as the lessons use. They have to
// be in place before the library loads.

import { type Content, startShowing } from "../../../notebook/showing.ts";
import { say as kernelWords } from "../../../notebook/words.ts";
import { say } from "../words.ts";
import { inspect, makeConsole } from "./console.ts";
import type { JobFailure, JobReply } from "./messages.ts";

/** The files of data/ by their paths, which `book` puts in front of this script. */
declare const GRIDBOOK_FILES: Record<string, string>;

/** Bound now, because a cell may declare a `postMessage` of its own. */
export const reply: (message: JobReply) => void = postMessage.bind(globalThis);

/**
 * The key under which a verdict's bundle says where the graded function threw. It
 * rides on the bundle so that the line is marked only if the verdict is shown.
 */
export const THREW = Symbol();

const { broadcast, endCell } = startShowing(send, () => kernelWords().tooMuch);
export { endCell };

function send(_type: string, { text = "", data, transient }: Content): void {
  if (!data) return reply({ output: { printed: text } });
  if (transient) return reply({ output: { status: data["text/plain"] } });
  reply({ output: { bundle: data } });
  const threw = Reflect.get(data, THREW) as JobFailure | undefined;
  if (threw) reply({ output: { threw } });
}

function readTextFileSync(path: string): string {
  const text = GRIDBOOK_FILES[new URL(path, "file:///notebooks/en/").pathname];
  if (text === undefined) throw new Error(say().noFile(path));
  return text;
}

const readFileSync = (path: string): Uint8Array =>
  new TextEncoder().encode(readTextFileSync(path));

Object.assign(globalThis, {
  Deno: {
    inspect,
    readTextFileSync,
    readFileSync,
    // deno-lint-ignore require-await
    readTextFile: async (path: string) => readTextFileSync(path),
    env: {
      get: (name: string) => name === "GRIDBOOK_OUTPUT" ? "page" : undefined,
    },
    jupyter: { broadcast },
  },
});

Object.assign(console, makeConsole((text) => broadcast("stream", { text })));
