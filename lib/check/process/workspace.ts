// A temporary folder, and the processes that run from it. Both go at the end.

import { Buffer, isUtf8 } from "node:buffer";
import { rmSync } from "node:fs";
import { sep } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import {
  killGroup,
  killMarked,
  killTree,
  MARK,
  megabytesOf,
} from "./processes.ts";
import type { Run } from "../run.ts";

const MOST_OUTPUT_BYTES = 4_000_000;
const KEPT_ERROR_BYTES = 8000;
const MOST_MEGABYTES = 1024;
const WATCH_MS = 100;

/** A command to run. */
export type Launch = {
  command: string[];
  cwd?: string;
  env?: Record<string, string>;
};

/** Unlike an input's, these words matter. Korean Windows writes them in CP949. */
export function textOf(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "euc-kr");
}

export class Workspace implements Disposable {
  readonly folder: string = Deno.makeTempDirSync({ prefix: "gridbook-check-" });
  #mark = crypto.randomUUID();
  #running?: number;
  #onExit = (): void => this[Symbol.dispose]();

  constructor() {
    addEventListener("unload", this.#onExit);
  }

  [Symbol.dispose](): void {
    removeEventListener("unload", this.#onExit);
    if (this.#running) killTree(this.#running);
    killMarked(this.#mark);
    // Windows holds on to the file of a program for a moment after it ends.
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }

  /** Runs a command on an input, and stops it if it takes too much of anything. */
  async run(
    { command, cwd, env }: Launch,
    input: string,
    seconds: number,
  ): Promise<Run> {
    const start = performance.now();
    const child = new Deno.Command(command[0], {
      args: command.slice(1),
      cwd: cwd ?? this.folder,
      env: { NO_COLOR: "1", ...env, [MARK]: this.#mark },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
      // A process group of its own. On Windows this would open a console instead.
      detached: Deno.build.os !== "windows",
    }).spawn();
    const pid = this.#running = child.pid;

    let stopped: Run["stopped"];
    const stop = (reason: Run["stopped"]): void => {
      if (stopped || this.#running !== pid) return;
      stopped = reason;
      killTree(pid);
    };
    const timer = setTimeout(() => stop("time"), 1000 * seconds);
    const watch = setInterval(
      () => megabytesOf(pid) > MOST_MEGABYTES && stop("memory"),
      WATCH_MS,
    );

    const output: Uint8Array[] = [];
    let length = 0;
    let errors = Buffer.alloc(0);
    const hangUp = new AbortController();
    const pipe = (
      from: ReadableStream<Uint8Array>,
      write: (chunk: Uint8Array) => void,
    ): Promise<void> => from.pipeTo(new WritableStream({ write }), hangUp);
    const streams = Promise.allSettled([
      new Blob([input]).stream().pipeTo(child.stdin, hangUp),
      pipe(child.stdout, (chunk) => {
        if ((length += chunk.length) > MOST_OUTPUT_BYTES) stop("output");
        else output.push(chunk);
      }),
      pipe(child.stderr, (chunk) => {
        errors = Buffer.concat([errors, chunk]).subarray(-KEPT_ERROR_BYTES);
      }),
    ]);

    const { success, code, signal } = await child.status;
    const taken = (performance.now() - start) / 1000;
    this.#running = undefined;
    clearTimeout(timer);
    clearInterval(watch);
    killGroup(pid);
    // A child that got away would hold the pipes open for ever.
    const giveUp = setTimeout(() => hangUp.abort(), 1000);
    const sweep = setTimeout(() => killMarked(this.#mark), 50);
    await streams;
    clearTimeout(giveUp);
    clearTimeout(sweep);

    return {
      output: textOf(Buffer.concat(output)),
      errors: textOf(errors).replaceAll(this.folder + sep, ""),
      seconds: taken,
      stopped,
      crash: success || stopped ? undefined : signal ?? `exit ${code}`,
    };
  }
}
