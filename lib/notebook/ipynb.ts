// The .ipynb format, as far as we use it.

import * as z from "zod";
import { InputError } from "../input/error.ts";
import { say } from "./words.ts";

/** Jupyter stores a long text either whole or as a list of lines. */
export type Text = string | string[];

export type CellOutput =
  | { output_type: "stream"; name: string; text: Text }
  | {
    output_type: "display_data";
    data: Record<string, Text>;
    metadata: object;
  };

export type NotebookCell = {
  id: string;
  cell_type: "code" | "markdown" | "raw";
  source: Text;
  metadata: {
    /** Such as `parameters`: see CONTRIBUTING.md. */
    tags?: string[];
    jupyter?: { source_hidden?: boolean };
    /** The library's declarations that this cell holds, as "file#name". */
    declares?: string[];
    /** For a cell that a browser cannot run, the command that does the same. */
    command?: string;
    /** The problem and the function of the Python cell that a page offers in its place. */
    python?: string;
    /** In a translation, a fingerprint of the English that it was made from. */
    reviewed?: string;
    /** In a translation, its words for the code's English strings and comments. */
    labels?: Record<string, string>;
    /** A fingerprint of the source that `refresh` wrote, to tell it from an edit. */
    written?: string;
  };
  outputs?: CellOutput[];
  execution_count?: number | null;
};

export type Notebook = {
  cells: NotebookCell[];
  metadata: object;
  nbformat: number;
  nbformat_minor: number;
};

export function joined(text: Text): string {
  return typeof text === "string" ? text : text.join("");
}

/** Lines make for readable diffs, and are what Jupyter itself saves. */
export function toLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function hasTag(cell: NotebookCell, tag: string): boolean {
  return cell.metadata.tags?.includes(tag) ?? false;
}

const text = z.union([z.string(), z.array(z.string())]);
const schema = z.object({
  cells: z.array(z.object({ source: text, metadata: z.object({}) })),
});

export async function readNotebook(path: string): Promise<Notebook> {
  const text = await Deno.readTextFile(path);
  try {
    const notebook = JSON.parse(text);
    schema.parse(notebook);
    return notebook;
  } catch {
    throw new InputError(`${path}: ${say().notANotebook}`);
  }
}

/** Writes the file whole or not at all, laid out as Jupyter would. */
export async function writeNotebook(
  path: string,
  notebook: Notebook,
): Promise<void> {
  const sorted = (_key: string, value: unknown): unknown =>
    value instanceof Object && !Array.isArray(value)
      ? Object.fromEntries(
        Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1),
      )
      : value;
  const draft = `${path}.tmp`;
  await Deno.writeTextFile(draft, JSON.stringify(notebook, sorted, 1) + "\n");
  await Deno.rename(draft, path);
}
