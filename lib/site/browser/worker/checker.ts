// The worker's job for "Check my program".

import { checkInCell } from "../../../check/in_cell.ts";
import { pageProgram } from "../../../check/page/program.ts";
import { type Bundle, forPage } from "../../../display/output.ts";
import { figuresOf } from "../../../problems/figures.ts";
import type { ProblemName } from "../../../problems/list.ts";
import { say } from "../checker/words.ts";
import { reply } from "./deno_shim.ts";
import { pythonModule } from "./python.ts";

/** What to show, and the line at which the program crashed or was stopped. */
export async function checkProgram(
  name: string,
  source: string,
): Promise<{ bundles: Bundle[]; line?: number }> {
  reply({ output: { status: say().checking } });
  const program = pageProgram(figuresOf(name).problem, source, pythonModule);
  const checked = await checkInCell(name as ProblemName, program, {});
  const line = program.lineOn(checked.report.failure?.input ?? "");
  const bundles = checked.bundles.map(forPage);
  bundles.push({ "text/plain": say().untimed });
  return { bundles, line };
}
