// What makes a notebook one of our lessons.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { hasTag, joined, type Notebook, type NotebookCell } from "./ipynb.ts";

/** The text between the backticks of the `parameters` cell among these. */
export function inputOf(cells: NotebookCell[]): string {
  const cell = cells.find((cell) => hasTag(cell, "parameters"));
  return (joined(cell?.source ?? "").split("`")[1] ?? "").trim();
}

/** The lessons in a language's folder, in reading order. The rest is the reader's. */
export function lessonNames(folder: string): string[] {
  const list = Deno.readTextFileSync(join(folder, "..", "lessons.json"));
  return JSON.parse(list).filter((name: string) =>
    existsSync(join(folder, name))
  );
}

/** The SVG of a notebook's first figure. */
export function firstPicture({ cells }: Notebook): string | undefined {
  for (const output of cells.flatMap((cell) => cell.outputs ?? [])) {
    const svg = "data" in output && output.data["image/svg+xml"];
    if (svg) return joined(svg);
  }
}
