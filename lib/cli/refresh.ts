// `deno task refresh`: rewrites the committed notebooks. For a checkout only.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { copyDeclarations } from "../book/declarations.ts";
import { execute } from "../book/execute.ts";
import {
  firstPicture,
  type Notebook,
  notebookNames,
  readNotebook,
  writeNotebook,
} from "../book/notebook.ts";
import { follow, mismatches } from "../book/translation.ts";
import { ROOT } from "./paths.ts";
import { exitOnSignals } from "./signals.ts";

const folder = (language: string): string => join(ROOT, "notebooks", language);

async function rewrite(
  language: string,
  name: string,
  change: (notebook: Notebook) => Notebook | Promise<Notebook>,
): Promise<Notebook> {
  console.error(`${language}/${name}`);
  const path = join(folder(language), name);
  const notebook = await execute(await change(await readNotebook(path)), {
    cwd: folder(language),
  });
  await writeNotebook(path, notebook);
  if (name === "2-pinball.ipynb") {
    // The READMEs show this lesson's opening picture.
    await Deno.writeTextFile(
      join(ROOT, "docs", `game-${language}.svg`),
      firstPicture(notebook)!,
    );
  }
  return notebook;
}

async function refresh(
  parts: string[],
  { reviewed }: { reviewed?: string[] },
): Promise<void> {
  const names = notebookNames(folder("en"))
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
      (notebook) => copyDeclarations(notebook, join(ROOT, "lib")),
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
      (notebook) => follow(english, notebook, reviewed),
    );
    for (const mismatch of mismatches(name, english, korean)) {
      console.error(`  ${mismatch}`);
    }
  }
}

exitOnSignals();
await new Command("deno task refresh")
  .description(
    "Copy the library's rules into the notebooks, run them, and save their outputs.",
  )
  .argument("[name...]", "part of a notebook's name (default: all)")
  .option(
    "--reviewed <id...>",
    "Korean cells that you have checked against today's English",
  )
  .action(refresh)
  .parseAsync(Deno.args, { from: "user" })
  .catch((error) => {
    console.error("%s", error.message);
    Deno.exit(1);
  });
