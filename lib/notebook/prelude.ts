// What the kernel runs before its first cell. It can reach no package, since
// the notebook may be in any folder.

import { existsSync } from "node:fs";
import { SourceMap, type SourceMapPayload } from "node:module";
import { lineOfCause } from "../core/stack.ts";
import { type Broadcast, type Content, startShowing } from "./showing.ts";

/** What it takes to find the reader's line, from a line of the code that ran. */
export type CellLines = {
  source: string;
  /** The words before a line's number, such as "cell [3], line". */
  label: string;
  sourceMap: SourceMapPayload;
};

/** Each cell's `CellLines` as JSON, by its name in a stack. code.ts has it add itself. */
const cells = new Map<string, string>();

/** Up to this many prints a second are sent singly, so that a slow loop's show at once. */
const UNJOINED_PRINTS = 100;

/** How often a cell that prints looks whether it has been asked to stop. */
const LOOK_MS = 20;

/** The code that runs `setUpKernel` in a kernel. */
export function prelude(tooMuch: string, stopFile: string): string {
  const [url, args] = [import.meta.url, [tooMuch, stopFile]].map((value) =>
    JSON.stringify(value)
  );
  return `(await import(${url})).setUpKernel(...${args})`;
}

export function setUpKernel(tooMuch: string, stopFile: string): void {
  Object.defineProperty(globalThis, "$gridbookCells", { value: cells });
  Error.prepareStackTrace = stackOf;
  Error.stackTraceLimit = 100; // The usual ten calls may all be a library's.
  // Deno loads its timers at their first use, and for ever fails to if an
  // interrupt comes just then.
  setTimeout(() => {});
  limitOutputs(tooMuch, stopper(stopFile));
}

/** An error's stack: the reader's lines, and the last few calls in other files. */
function stackOf(error: Error, calls: NodeJS.CallSite[]): string {
  const places = calls.flatMap((call, depth) => {
    const json = cells.get(call.getScriptNameOrSourceURL() ?? "");
    if (json) return readersLine(JSON.parse(json), call, error);
    // With no file, its line's number is one that the reader has never seen.
    return depth < 5 && call.getFileName() ? `${call}` : [];
  });
  return [`${error}`, ...new Set(places)].join("\n    at ");
}

function readersLine(
  cell: CellLines,
  call: NodeJS.CallSite,
  error: Error,
): string[] {
  // A map counts from 0, and knows nothing of the two lines that code.ts adds.
  const found = new SourceMap(cell.sourceMap)
    .findEntry(call.getLineNumber()! - 3, call.getColumnNumber()! - 1);
  if (!("originalLine" in found)) return [];
  const lines = cell.source.split("\n");
  const index = lineOfCause(lines, found.originalLine, `${error.message}`);
  return [`${cell.label} ${index + 1}: ${lines[index].trim().slice(0, 120)}`];
}

/**
 * A flood is held back here, at its source. Once sent, it would queue in the
 * kernel for minutes, and the answer to an interrupt would queue behind it.
 */
function limitOutputs(tooMuch: string, stopIfAsked: () => void): void {
  const send = Deno.jupyter.broadcast;
  const prints = joiningPrints(send);
  const showing = startShowing(prints.send, () => tooMuch, prints.reset);
  const broadcast: Broadcast = (type, content) => {
    if (type === "stream" || type === "display_data") stopIfAsked();
    showing.broadcast(type, content);
  };
  Deno.jupyter.broadcast = (type, content, extra) =>
    extra
      ? send(type, content, extra)
      : Promise.resolve(broadcast(type, content));

  // Deno's own console, which has no public way to print somewhere else.
  const { Console } = Reflect.get(Deno, Reflect.get(Deno, "internal"));
  globalThis.console = new Console((text: string, level: number) =>
    broadcast("stream", { name: level > 1 ? "stderr" : "stdout", text })
  );
}

/**
 * After an `await`, Deno's interrupt leaves a cell unanswered for ever. An error
 * does end it, and a file is the only signal that a busy loop can receive.
 */
function stopper(stopFile: string): () => void {
  let nextLook = 0;
  return () => {
    if (performance.now() < nextLook) return;
    if (existsSync(stopFile)) throw new Error("Interrupted");
    nextLook = performance.now() + LOOK_MS;
  };
}

/** Each message costs the kernel and JupyterLab milliseconds, so rapid prints go as one. */
function joiningPrints(
  sendNow: Broadcast,
): { send: Broadcast; reset(): void } {
  let batch: Content | undefined;
  let second = 0;
  let prints = 0; // In that second.
  function flush(): void {
    if (batch) sendNow("stream", batch);
    batch = undefined;
  }
  function send(type: string, content: Content): void {
    const now = Math.floor(performance.now() / 1000);
    if (now !== second) [second, prints] = [now, 0];
    if (type !== "stream" || ++prints <= UNJOINED_PRINTS) {
      flush();
      sendNow(type, content);
    } else if (batch && batch.name === content.name) {
      batch.text += `${content.text}`;
    } else {
      flush();
      batch = { ...content };
      setTimeout(flush);
    }
  }
  // The next cell must not pay for this one's flood.
  return { send, reset: () => prints = 0 };
}
