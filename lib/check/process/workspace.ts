// A temporary folder, and the processes that run from it. Both go at the end.

import { dirname, join, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Cleaner } from "./cleanup.ts";
import {
  childSeconds,
  isAlive,
  kill,
  killOwned,
  killTree,
  megabytesOf,
  OWNER_VARIABLE,
} from "./processes.ts";
import { exchange } from "./streams.ts";
import { psCommand } from "./system.ts";
import type { Run } from "../run.ts";

const MOST_MEGABYTES = 1024;
const { os } = Deno.build;

/** A command to run. */
export type Invocation = {
  command: string[];
  cwd?: string;
  env?: Record<string, string>;
  /** Files in the workspace that are to hold the input too. */
  files?: string[];
  /** The name of a copy, and the learner's name for it, to show in errors. */
  alias?: [string, string];
};

export class Workspace implements Disposable {
  readonly folder: string = Deno.makeTempDirSync({ prefix: "gridbook-check-" });
  #mark = crypto.randomUUID();
  #cleaner = new Cleaner(this.folder, this.#mark);
  #onExit = (): void => this[Symbol.dispose]();

  constructor() {
    addEventListener("unload", this.#onExit);
  }

  [Symbol.dispose](): void {
    removeEventListener("unload", this.#onExit);
    this.#cleaner.cleanUp();
  }

  /** Writes a file, given a relative name that stays inside the folder. */
  save(name: string, text: string): void {
    const path = join(this.folder, name);
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeTextFileSync(path, text);
  }

  /** Runs a command on an input, and stops it if it takes too much of anything. */
  async run(
    { command, cwd, env, files = [], alias = ["", ""] }: Invocation,
    input: string,
    seconds: number,
  ): Promise<Run> {
    for (const name of files) this.save(name, input);
    // The system adds up the processor time of all our ended children. This much
    // of that sum is not the program's, but that of earlier runs and of `ps`.
    let notItsOwn = childSeconds();
    const start = performance.now();
    const child = new Deno.Command(command[0], {
      args: command.slice(1),
      cwd: cwd ?? this.folder,
      env: { NO_COLOR: "1", ...env, [OWNER_VARIABLE]: this.#mark },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
      // A process group of its own. On Windows this would open a console instead.
      detached: os !== "windows",
    }).spawn();
    const { pid } = child;
    this.#cleaner.setRunning(pid);

    let stopped: Run["stopped"];
    const ended = new AbortController();
    const stop = (reason: Run["stopped"]): void => {
      if (stopped || ended.signal.aborted) return;
      stopped = reason;
      // The time of children that are killed with it is lost. NaN means unknown.
      const { wasAlone } = killTree(pid);
      notItsOwn = wasAlone ? childSeconds() : NaN;
    };
    const timer = setTimeout(() => stop("time"), 1000 * seconds);
    const watchMemory = (async () => {
      while (!stopped) {
        await sleep(psCommand(os, pid).ms, undefined, { signal: ended.signal });
        const megabytes = await megabytesOf(pid, ended.signal);
        if (notItsOwn >= 0 && isAlive(pid)) notItsOwn = childSeconds();
        if (megabytes > MOST_MEGABYTES) stop("memory");
      }
    })().catch(() => {}); // It has ended, or there is no tool to measure with.

    const hangUp = new AbortController();
    const streams = exchange(child, input, hangUp.signal, () => stop("output"));

    const { success, code, signal } = await child.status;
    const taken = (performance.now() - start) / 1000;
    const used = childSeconds() - notItsOwn;
    this.#cleaner.setRunning(0);
    clearTimeout(timer);
    ended.abort();
    if (os !== "windows") kill(-pid);
    // A child that got away would hold the pipes open for ever.
    const giveUp = setTimeout(() => hangUp.abort(), 1000);
    const sweep = setTimeout(() => killOwned(this.#mark), 50);
    const [{ output, errors }] = await Promise.all([streams, watchMemory]);
    clearTimeout(giveUp);
    clearTimeout(sweep);

    return {
      output,
      errors: errors.replaceAll(this.folder + sep, "")
        .replaceAll(...alias),
      seconds: taken,
      cpuSeconds: used >= 0 ? used : undefined,
      stopped,
      crash: success || stopped ? undefined : signal ?? `exit ${code}`,
    };
  }
}
