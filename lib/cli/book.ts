// The `book` command: writes the lessons as web pages.

import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../input/error.ts";
import { printable } from "../core/text.ts";
import { makeSite } from "../site/site.ts";
import { write } from "./io.ts";
import { ROOT } from "./paths.ts";
import { exitOnSignals } from "./signals.ts";
import { say } from "./words.ts";

/** Marks a folder as one that we wrote, and so may write again. */
const MARKER = ".gridbook-site";

export async function book({ out = "site" }: { out?: string }): Promise<void> {
  const folder = resolve(out);
  if (
    existsSync(folder) && !existsSync(join(folder, MARKER)) &&
    [...Deno.readDirSync(folder)].length > 0
  ) {
    throw new InputError(say().notOurs(printable(folder)));
  }
  exitOnSignals();
  const site = await makeSite(
    ROOT,
    (name) => console.error(say().running(name)),
  );
  for (const [path, content] of [[MARKER, ""], ...site] as const) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  write(`${pathToFileURL(join(folder, "index.html"))}\n`);
}
