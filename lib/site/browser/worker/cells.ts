// The worker's job for the lessons: it runs a cell as the kernel would.

import * as Plot from "@observablehq/plot";
import * as zod from "zod";
import { checkFunction } from "../../../check/in_cell.ts";
import { DISPLAY, isDisplayable } from "../../../display/hook.ts";
import { show } from "../../../display/output.ts";
import * as figures from "../../../figures.ts";
import * as gridbook from "../../../mod.ts";
import { say } from "../words.ts";
import { compile } from "./compile.ts";
import type { JobFailure } from "./messages.ts";
import { endCell, THREW } from "./deno_shim.ts";

const MODULES: Record<string, Record<string, unknown>> = {
  "gridbook": gridbook,
  "gridbook/figures": { ...figures, grade },
  "gridbook/check": {
    checkFunction,
    checkFile(problem: string, path: string): never {
      throw new Error(
        `${say().needsTerminal} deno task check ${problem} ${path}`,
      );
    },
  },
  "@observablehq/plot": Plot,
  "zod": zod,
};

/** `grade` catches what a reader's function throws. This passes its line on to the page. */
function grade(...args: Parameters<typeof figures.grade>): figures.Output {
  const verdict = figures.grade(...args);
  const failure = failureOf(Object(verdict).thrown, 0);
  if (failure.line) Object.assign(verdict.bundles[0], { [THREW]: failure });
  return verdict;
}

function importer(module: string, name: string): unknown {
  const exports = MODULES[module];
  if (!exports) {
    throw new Error(say().noModule(module, Object.keys(MODULES).join(", ")));
  }
  if (name === "*") return exports;
  if (name in exports) return exports[name];
  throw new Error(say().noExport(module, name));
}

/** Finds the reader's line for an error that came up while the cell at `index` ran. */
function failureOf(thrown: unknown, index: number): JobFailure {
  const error = `${thrown instanceof Error ? thrown : show(thrown)}`;
  const { stack = "", loc } = Object(thrown);
  if (loc) {
    // A syntax error. Its message ends in "(line:column)", which the page says better.
    const cause = error.replace(/ \(\d+:\d+\)$/, "");
    return { error: cause, cell: index, line: loc.line };
  }
  const [, cell, line] = /cell-(\d+)\.js:(\d+)/.exec(stack) ?? [];
  return line ? { error, cell: Number(cell), line: Number(line) } : { error };
}

/** Runs the cell at `index` among the page's cells, and shows its last value. */
export async function runCell(
  index: number,
  code: string,
): Promise<JobFailure | undefined> {
  try {
    const value = await compile(code, `cell-${index}.js`)(importer);
    if (value === undefined || value === null) return;
    await show(isDisplayable(value) ? value : Deno.inspect(value))[DISPLAY]();
  } catch (error) {
    return failureOf(error, index);
  } finally {
    endCell();
  }
}
