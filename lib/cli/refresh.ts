// `deno task refresh [NAME...]`: rewrites the committed notebooks' outputs.

import { join } from "node:path";
import { copyDeclarations } from "../book/declarations.ts";
import { execute } from "../book/execute.ts";
import { readNotebook, writeNotebook } from "../book/notebook.ts";
import { ROOT } from "./paths.ts";
import { exitOnSignals } from "./signals.ts";

exitOnSignals();
const cwd = join(ROOT, "notebooks", "en");
for (const { name } of Deno.readDirSync(cwd)) {
  if (!name.endsWith(".ipynb")) continue;
  if (Deno.args.length && !Deno.args.some((part) => name.includes(part))) {
    continue;
  }
  console.error(name);
  const path = join(cwd, name);
  const notebook = await copyDeclarations(
    await readNotebook(path),
    join(ROOT, "lib"),
  );
  await writeNotebook(path, await execute(notebook, { cwd }));
}
