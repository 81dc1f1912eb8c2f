// Keeps the cells that teach a rule identical to the library's own code.

import { join } from "node:path";
import { type Notebook, toLines } from "./notebook.ts";

/** Returns the notebook formatted, with each `declares` cell copied from `lib`. */
export function copyDeclarations(
  notebook: Notebook,
  lib: string,
): Promise<Notebook> {
  const cells = notebook.cells.map((cell) => {
    const texts = (cell.metadata.declares ?? []).map((place) => {
      const [file, name] = place.split("#");
      return declaration(Deno.readTextFileSync(join(lib, file)), name);
    });
    return texts.length
      ? { ...cell, source: toLines(texts.join("\n\n")) }
      : cell;
  });
  return format({ ...notebook, cells });
}

/**
 * One exported declaration with its comment, less its examples. The source is
 * formatted, so a declaration lasts until a blank line outside any bracket.
 */
function declaration(source: string, name: string): string {
  const heading = new RegExp(
    `^export (?:function\\*?|const|type) ${name}\\b`,
    "m",
  );
  const text = source.split(/\n\n(?=\S)/).find((part) => heading.test(part));
  if (!text) throw new Error(`The library does not export "${name}" there.`);
  return text.trimEnd()
    .replace(/ \*\n \* @[^]*? \*\/\n/, " */\n")
    .replace(/^\/\*\*\n \* (.*)\n \*\//, "/** $1 */")
    .replace(/^export /m, "");
}

/**
 * deno.json keeps `deno fmt` away from the notebooks, because `--check` rejects
 * what `deno fmt` itself writes there: a cell with no newline at its end.
 */
async function format(notebook: Notebook): Promise<Notebook> {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["fmt", "--no-config", "--prose-wrap=preserve", "--ext=ipynb", "-"],
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const [{ success, stdout }] = await Promise.all([
    child.output(),
    new Blob([JSON.stringify(notebook, null, 1)]).stream().pipeTo(child.stdin),
  ]);
  if (!success) throw new Error("The notebook could not be formatted.");
  return JSON.parse(new TextDecoder().decode(stdout));
}
