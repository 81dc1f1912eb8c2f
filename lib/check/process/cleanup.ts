// Ends a workspace's programs and removes its folder, even if the check itself
// is killed, as a notebook's kernel is by Interrupt. A killed process runs no
// code, so this file is also a script that waits beside it and does it instead.

import { killOwned, killTree, OWNER_VARIABLE } from "./processes.ts";

/** `pid` is that of the program that is running, or 0. */
function cleanUp(folder: string, mark: string, pid: number): void {
  if (pid) killTree(pid);
  killOwned(mark);
  // Windows holds on to the file of a program for a moment after it ends. If
  // it still does after a second, the folder is left: the verdict matters more.
  for (let tries = 0; tries < 10; tries++) {
    try {
      return Deno.removeSync(folder, { recursive: true });
    } catch {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
    }
  }
}

/** Cleans up when it is asked to or, through the script, when this process dies. */
export class Cleaner {
  #folder: string;
  #mark: string;
  #pid = 0;
  #script: Deno.ChildProcess;
  #pipe: WritableStreamDefaultWriter<Uint8Array>;

  constructor(folder: string, mark: string) {
    this.#folder = folder;
    this.#mark = mark;
    this.#script = new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", "--no-config", import.meta.filename!, folder, mark],
      // With no mark and no group of ours, it is not killed along with us.
      env: { [OWNER_VARIABLE]: "", DENO_NO_UPDATE_CHECK: "1" },
      detached: true,
      stdin: "piped",
      stdout: "null",
      stderr: "null",
    }).spawn();
    this.#script.unref();
    this.#pipe = this.#script.stdin.getWriter();
  }

  /** Notes the program that is running now, or 0 if none is. */
  setRunning(pid: number): void {
    this.#pid = pid;
    // If someone has ended the script, the check can still go on.
    this.#pipe.write(new TextEncoder().encode(`\n${pid}`)).catch(() => {});
  }

  cleanUp(): void {
    cleanUp(this.#folder, this.#mark, this.#pid);
    this.#pipe.close().catch(() => {});
    try {
      this.#script.kill("SIGKILL");
    } catch {
      // It has already gone.
    }
  }
}

if (import.meta.main) {
  const [folder, mark] = Deno.args;
  // Every system closes a process's pipes when it ends, however it ends.
  const pids = await new Response(Deno.stdin.readable).text();
  cleanUp(folder, mark, Number(pids.split("\n").at(-1)));
}
