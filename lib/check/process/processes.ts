// Finds and ends all the processes of one run. This tidies up after honest
// mistakes. It is not a sandbox, and a program that wants to can get away.

const WINDOWS = Deno.build.os === "windows";

/** The variable that marks a program's processes, wherever they wander. */
export const MARK = "GRIDBOOK_OWNER";

function outputOf(program: string, ...args: string[]): string {
  try {
    return new TextDecoder().decode(
      new Deno.Command(program, { args }).outputSync().stdout,
    );
  } catch {
    return ""; // Without the tool, the process group is still ended.
  }
}

/** The process, its group and its descendants, with the kilobytes of each. */
function family(pid: number): Map<number, number> {
  if (WINDOWS) {
    const row = outputOf(
      "tasklist",
      "/fi",
      `PID eq ${pid}`,
      "/fo",
      "csv",
      "/nh",
    );
    return new Map([[
      pid,
      Number(row.split('","')[4]?.replace(/\D/g, "") ?? 0),
    ]]);
  }
  const rows = outputOf("ps", "-A", "-o", "pid=,ppid=,pgid=,rss=").trim().split(
    "\n",
  )
    .map((row) => row.trim().split(/\s+/).map(Number));
  const members = new Map<number, number>();
  for (let count = -1; count < members.size;) {
    count = members.size;
    for (const [id, parent, group, kilobytes] of rows) {
      if (group === pid || members.has(parent)) members.set(id, kilobytes);
    }
  }
  return members;
}

export function megabytesOf(pid: number): number {
  return family(pid).values().reduce((sum, kilobytes) => sum + kilobytes, 0) /
    1024;
}

function kill(pid: number): void {
  try {
    Deno.kill(pid, "SIGKILL");
  } catch {
    // It has already gone.
  }
}

/** Ends a process that is still running, and all that it has started. */
export function killTree(pid: number): void {
  if (WINDOWS) return void outputOf("taskkill", "/pid", `${pid}`, "/t", "/f");
  for (const member of [-pid, ...family(pid).keys()].reverse()) kill(member);
}

/** Ends what a finished process has left in its group. */
export function killGroup(pid: number): void {
  if (!WINDOWS) kill(-pid);
}

/** On Linux, ends every process that was started under this value of MARK. */
export function killMarked(value: string): void {
  if (Deno.build.os !== "linux") return;
  for (const { name } of Deno.readDirSync("/proc")) {
    try {
      if (!/^\d+$/.test(name)) continue;
      if (
        Deno.readTextFileSync(`/proc/${name}/environ`).includes(
          `${MARK}=${value}`,
        )
      ) kill(+name);
    } catch {
      // It has gone, or is another user's.
    }
  }
}
