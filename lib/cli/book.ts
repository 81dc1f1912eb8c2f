import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Command } from "commander";
import { printable } from "../input/error.ts";
import { UsageError, write } from "./io.ts";
import { fromUser, ROOT } from "./paths.ts";
import { exitOnSignals } from "./signals.ts";
import { say } from "./words.ts";

/** Marks a folder as one that we wrote, and so may write again. */
const MARKER = ".gridbook-site";

export function addBook(program: Command): void {
  program.command("book").description(say().book).option(
    "--out <dir>",
    say().out,
  ).action(book);
}

async function book({ out = "site" }: { out?: string }): Promise<void> {
  const folder = fromUser(out);
  if (
    existsSync(folder) && !existsSync(join(folder, MARKER)) &&
    [...Deno.readDirSync(folder)].length > 0
  ) {
    throw new UsageError(say().notOurs(printable(folder)));
  }
  exitOnSignals();
  // Loaded only now, because the other commands should start quickly.
  const { makeSite } = await import("../site/site.ts");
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
