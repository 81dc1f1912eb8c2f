// Keeps the cells that teach a rule identical to the library's own code.

import { join } from "node:path";
import { type Notebook, toLines } from "./notebook.ts";

/** Returns the notebook with each `declares` cell copied afresh from `lib`. */
export async function copyDeclarations(
  notebook: Notebook,
  lib: string,
): Promise<Notebook> {
  const cells = [];
  for (const cell of notebook.cells) {
    const texts = await Promise.all(
      (cell.metadata.declares ?? []).map(async (place) => {
        const [file, name] = place.split("#");
        return declaration(await Deno.readTextFile(join(lib, file)), name);
      }),
    );
    cells.push(
      texts.length
        ? { ...cell, source: toLines(await format(texts.join("\n\n"))) }
        : cell,
    );
  }
  return { ...notebook, cells };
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

/** Without its `export` a line may fit where it did not, so format it anew. */
async function format(code: string): Promise<string> {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["fmt", "--no-config", "--ext=ts", "-"],
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  await new Blob([code]).stream().pipeTo(child.stdin);
  const { success, stdout } = await child.output();
  if (!success) throw new Error(`This does not parse:\n${code}`);
  return new TextDecoder().decode(stdout).trimEnd();
}
