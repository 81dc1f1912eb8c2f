// The files of one program: the one that was named, and those that it uses.

import { basename, dirname, extname, join, posix } from "node:path";
import { withoutComments } from "./source.ts";
import { textOf } from "./streams.ts";

export type SourceFile = {
  /** Its path from the program's folder, which it never leaves. */
  name: string;
  code: string;
  /** What it uses that is not in that folder. */
  absent: string[];
  /** Whether it defines what a header declares, and so is compiled as well. */
  linked?: boolean;
};

/** How a language names another file, and the endings that it leaves out. */
function usesIn(extension: string): [RegExp, string[]] {
  if (extension === ".py") {
    return [/(?<=\bfrom +|\bimport +(?:.*, *)?)(\w+)/g, [".py"]];
  }
  if (extension.startsWith(".c")) return [/#\s*include\s*"(.+?)"/g, [""]];
  if (extension === ".java") return [/([\p{L}_][\p{L}\w]*)/gu, [".java"]];
  const endings = ["", ".js", ".ts", ".json", "/index.js"];
  return [/\b(?:from|import|require)[\s(]*["'](.+?)["']/g, endings];
}

export function gather(path: string, code: string): SourceFile[] {
  const extension = extname(path).toLowerCase();
  const [pattern, endings] = usesIn(extension);
  const sources: SourceFile[] = [{ name: basename(path), code, absent: [] }];
  /** Adds a file if it is there, and says whether it is. */
  const find = (name: string, linked = false): boolean => {
    if (name.includes("..")) return false;
    const known = sources.find((source) => source.name === name);
    if (known) known.linked &&= linked;
    try {
      const code = textOf(Deno.readFileSync(join(dirname(path), name)));
      // The .cpp beside a header is another program if it has its own `main`.
      const isProgram = linked && /\bmain\s*\(/.test(code);
      if (!known && !isProgram) {
        sources.push({ name, code, absent: [], linked });
      }
      return true;
    } catch {
      return false;
    }
  };
  // The list grows as we go through it.
  for (const { name, code, absent } of sources) {
    const bare = withoutComments(code, extension);
    const names = new Set(bare.matchAll(pattern).map(([, used]) => used));
    for (const used of names) {
      // A Java class of its own is not the file of that name next door.
      const isOwn = extension === ".java" &&
        RegExp(`class\\s+${used}\\b`).test(bare);
      if (isOwn) continue;
      const stem = posix.join(posix.dirname(name), used);
      if (!endings.some((ending) => find(stem + ending))) absent.push(used);
      else if (/\.h(pp)?$/.test(stem)) {
        find(stem.replace(/\.\w+$/, extension), true);
      }
    }
  }
  return sources;
}
