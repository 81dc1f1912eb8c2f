// Measures and ends all the processes of one run. This tidies up after honest
// mistakes. It is not a sandbox, and a program that wants to can get away.

import { processTree, psCommand } from "./system.ts";

const { os } = Deno.build;

/** The variable that marks a program's processes, wherever they wander. */
export const OWNER_VARIABLE = "GRIDBOOK_OWNER";

function outputOf([program, ...args]: string[]): string {
  try {
    return new TextDecoder().decode(
      new Deno.Command(program, { args }).outputSync().stdout,
    );
  } catch {
    return ""; // Without the tool, the process group is still ended.
  }
}

/** The memory of a program and its children. Async, so that its output keeps flowing. */
export async function megabytesOf(
  pid: number,
  signal: AbortSignal,
): Promise<number> {
  const [program, ...args] = psCommand(os, pid).args;
  const { stdout } = await new Deno.Command(program, { args, signal }).output();
  const members = processTree(os, pid, new TextDecoder().decode(stdout));
  return members.values().reduce((sum, size) => sum + size, 0) / 1024;
}

const LIBC = {
  getrusage: { parameters: ["i32", "buffer"], result: "i32" },
} as const;
let libc: Deno.DynamicLibrary<typeof LIBC> | undefined;

/**
 * The processor time of all our children that have ended, and of those that
 * they waited for. Asking the C library costs no process. NaN if there is none.
 */
export function childSeconds(): number {
  try {
    libc ??= Deno.dlopen(
      os === "darwin" ? "libSystem.B.dylib" : "libc.so.6",
      LIBC,
    );
    // It begins with user and system time: seconds, microseconds, 8 bytes each.
    const usage = new Int32Array(64);
    libc.symbols.getrusage(-1, usage);
    return usage[0] + usage[4] + (usage[2] + usage[6]) / 1e6;
  } catch {
    return NaN;
  }
}

/** Whether the process was there to get the signal. */
function send(pid: number, signal: "SIGKILL" | 0): boolean {
  try {
    Deno.kill(pid, signal);
    return true;
  } catch {
    return false;
  }
}

export function kill(pid: number): void {
  send(pid, "SIGKILL");
}

export function isAlive(pid: number): boolean {
  return send(pid, 0); // Signal 0 only asks.
}

/** Ends a running process and all that it has started. */
export function killTree(pid: number): { wasAlone: boolean } {
  if (os === "windows") {
    outputOf(["taskkill", "/pid", `${pid}`, "/t", "/f"]);
    return { wasAlone: false }; // It may have been, but we cannot tell.
  }
  const members = processTree(os, pid, outputOf(psCommand(os, pid).args));
  for (const member of [-pid, ...members.keys()].reverse()) kill(member);
  return { wasAlone: members.size === 1 };
}

/** On Linux, ends every process that was started with this value of the variable. */
export function killOwned(value: string): void {
  if (os !== "linux") return;
  for (const { name } of Deno.readDirSync("/proc")) {
    try {
      if (!/^\d+$/.test(name)) continue;
      if (
        Deno.readTextFileSync(`/proc/${name}/environ`).includes(
          `${OWNER_VARIABLE}=${value}`,
        )
      ) kill(+name);
    } catch {
      // It has gone, or is another user's.
    }
  }
}
