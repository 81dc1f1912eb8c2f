// Where `lab` works: in the checkout, or on a copy in the user's own folder.

import { cpSync, existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../../input/error.ts";
import { INSTALLED, ROOT } from "../paths.ts";
import { say } from "../words.ts";

const COPY = "gridbook-lessons";

/** The folder to serve, and the way from it to the one that holds `notebooks`. */
export function prepareLessons(): { served: string; lessons: string } {
  if (!INSTALLED) return { served: ROOT, lessons: "" };
  const served = resolve();
  if (!canImport(served)) throw new InputError(say().notInstalledHere);
  for (const part of ["notebooks", "data", "docs"]) {
    // Without `force`, a file that is there already is left as it is.
    cpSync(join(ROOT, part), join(served, COPY, part), {
      recursive: true,
      force: false,
    });
  }
  console.error(say().copied(COPY));
  return { served, lessons: `${COPY}/` };
}

/** Whether a notebook in this folder would find the library. */
function canImport(folder: string): boolean {
  return existsSync(join(folder, "node_modules", "gridbook")) ||
    (dirname(folder) !== folder && canImport(dirname(folder)));
}
