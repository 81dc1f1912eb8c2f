// `deno task refresh`: rewrites the committed notebooks. For a checkout only.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Command } from "commander";
import type { Language } from "../core/language.ts";
import { firstPicture, lessonNames } from "../notebook/lessons.ts";
import { copyDeclarations, format } from "./declarations.ts";
import { overwritten } from "./edits.ts";
import { runNotebook } from "../notebook/run_notebook.ts";
import {
  hasTag,
  type Notebook,
  readNotebook,
  writeNotebook,
} from "../notebook/ipynb.ts";
import { copySolutions } from "./solutions.ts";
import { follow, mismatches } from "./translation.ts";
import { ROOT } from "../cli/paths.ts";
import { exitOnSignals } from "../cli/signals.ts";

const folder = (language: string): string => join(ROOT, "notebooks", language);

type Options = { reviewed?: string[]; force?: boolean; format?: boolean };

async function rewrite(
  language: Language,
  name: string,
  { force }: Options,
  change: (notebook: Notebook) => Notebook | Promise<Notebook>,
): Promise<Notebook> {
  const title = `notebooks/${language}/${name}`;
  console.error(title);
  const path = join(folder(language), name);
  const before = await readNotebook(path);
  const changed = copySolutions(
    await change(before),
    language,
    (file) => Deno.readTextFileSync(join(ROOT, file)),
  );
  const edited = overwritten(before, changed);
  if (edited.length > 0 && !force) {
    throw new Error(
      `${title} is left as it is, because refresh would overwrite your edits in: ${
        edited.join(", ")
      }.\n` +
        "If they are your own experiments, nothing needs refreshing. To discard them, add --force.",
    );
  }
  const notebook = await runNotebook(title, changed, { cwd: folder(language) });
  if (!isDeepStrictEqual(await readNotebook(path), before)) {
    throw new Error(`${title} was saved while it ran, and is left as it is.`);
  }
  await writeNotebook(path, notebook);
  const cells = notebook.cells.filter((cell) => hasTag(cell, "readme"));
  const picture = firstPicture({ ...notebook, cells });
  if (picture) {
    const file = name.replace(".ipynb", `-${language}.svg`);
    await Deno.writeTextFile(join(ROOT, "docs", file), picture);
  }
  return notebook;
}

async function refresh(
  parts: string[],
  options: Options,
): Promise<void> {
  const names = lessonNames(folder("en"))
    .filter((name) =>
      parts.length === 0 || parts.some((part) => name.includes(part))
    );
  if (names.length === 0) {
    throw new Error(`No notebook is called ${parts.join(" or ")}.`);
  }
  for (const name of names) {
    const english = await rewrite(
      "en",
      name,
      options,
      async (notebook) =>
        copyDeclarations(
          options.format ? await format(notebook) : notebook,
          (file) => Deno.readTextFileSync(join(ROOT, "lib", file)),
        ),
    );
    if (!existsSync(join(folder("ko"), name))) {
      console.error(
        `  It has no Korean twin. Copy it to notebooks/ko and translate it.`,
      );
      continue;
    }
    const korean = await rewrite(
      "ko",
      name,
      options,
      (notebook) => follow(english, notebook, options.reviewed),
    );
    for (const mismatch of mismatches(name, english, korean)) {
      console.error(`  ${mismatch}`);
    }
  }
}

exitOnSignals();
await new Command("deno task refresh")
  .description(
    "Copy the library's rules and the solutions into the notebooks, run them, and save their outputs.",
  )
  .argument("[name...]", "part of a notebook's name (default: all)")
  .option(
    "--reviewed <id...>",
    "Korean cells that you have checked against today's English",
  )
  .option("--format", "format the English cells first")
  .option("--force", "overwrite cells that have been edited by hand")
  .action(refresh)
  .parseAsync(Deno.args, { from: "user" })
  .catch((error) => {
    console.error("%s", error.message);
    Deno.exit(2);
  });
