// What differs between systems, as plain data that can be tested on any of them.

export type Os = typeof Deno.build.os;

/** The warnings that can explain a crash. Most of -Wall is about style. */
const WARNINGS = ["return-type", "uninitialized", "array-bounds", "format"];

export function pythons(os: Os): string[] {
  return os === "windows" ? ["py", "python", "python3"] : ["python3", "python"];
}

/**
 * How to compile C or C++ into `main.exe`. Every name is relative, those of the
 * temporary files too: some MinGW builds fail on a Hangul user name.
 */
export function compileCommand(
  os: Os,
  compiler: string,
  args: string[],
  stackKb = 8192,
): { command: string[]; env: Record<string, string> } {
  // MinGW declares scanf_s itself. LLVM's clang has neither m.lib nor --stack.
  const own = os !== "windows"
    ? ["-Dscanf_s=scanf", "-lm"]
    : compiler.startsWith("clang")
    ? []
    : [`-Wl,--stack,${1024 * stackKb}`];
  const command = [
    [compiler, "-O2", "-Wno-unused-result", "-Wno-narrowing"],
    WARNINGS.map((name) => `-W${name}`),
    // source.ts renames a `freopen` to one of these, which do nothing.
    ["-Dmuted_freopen(name,mode,stream)=(stream)", "-Dmuted_freopen_s(...)=0"],
    [...args, "-o", "main.exe", ...own],
  ].flat();
  // Warnings are picked out by their English word.
  return { command, env: { TMP: ".", TEMP: ".", LANGUAGE: "en" } };
}

/** How to start what was compiled. On Windows its stack is already set. */
export function startCommand(
  os: Os,
  binary: string,
  stackKb?: number,
): string[] {
  if (os === "windows" || !stackKb) return [binary];
  return ["/bin/sh", "-c", `ulimit -s ${stackKb}; exec "$0"`, binary];
}

/** How to list a program's processes, and how long to wait between listings. */
export function psCommand(os: Os, pid: number): { args: string[]; ms: number } {
  const tasklist = ["tasklist", "/fi", `PID eq ${pid}`, "/fo", "csv", "/nh"];
  return os === "windows"
    ? { args: tasklist, ms: 500 }
    : { args: ["ps", "-A", "-o", "pid=,ppid=,pgid=,rss="], ms: 100 };
}

/** From that list: the process, its group and its descendants, and their kilobytes. */
export function processTree(
  os: Os,
  pid: number,
  list: string,
): Map<number, number> {
  if (os === "windows") {
    return new Map([[pid, +(list.split('","')[4]?.replace(/\D/g, "") ?? 0)]]);
  }
  const rows = list.split("\n").map((row) =>
    row.trim().split(/ +/).map(Number)
  );
  const members = new Map<number, number>();
  for (let count = -1; count < members.size;) {
    count = members.size;
    for (const [id, parent, group, kilobytes] of rows) {
      if (group === pid || members.has(parent)) members.set(id, kilobytes);
    }
  }
  return members;
}
