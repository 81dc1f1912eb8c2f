// A check as a cell's output. It starts no process, so it runs in a browser too.

import type { Problem } from "../core/problem.ts";
import { escape, tag } from "../display/markup.ts";
import { cellStatus, FOR_PAGE, Output, show } from "../display/output.ts";
import { compareScenes } from "../display/scenes/figures.ts";
import { say as common } from "../display/words.ts";
import { figuresOf } from "../problems/figures.ts";
import type { BY_NAME, ProblemName } from "../problems/list.ts";
import { examine } from "./examine.ts";
import { functionProgram } from "./function.ts";
import { lessonsOf, type Report, reportText, toReport } from "./report.ts";
import type { Program } from "./run.ts";
import { watchWords } from "./watch/report.ts";
import { say } from "./words.ts";

/** What each problem's `solve` is given. */
type SolveArgs = {
  [Name in ProblemName]: typeof BY_NAME[Name] extends
    Problem<infer _, infer SolveArg> ? SolveArg : never;
};

/** How to check. */
export type CheckOptions = {
  /** The same seed tries the same inputs. The default is 1. */
  seed?: number;
  /** How long to try random inputs for. By default 4, and 500 at the most. */
  seconds?: number;
};

/** Shows itself in a cell. `report` is what `check --json` prints. */
export type Checked = Output & { report: Report };

/**
 * Checks a function that does what a problem's `solve` does.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { checkFunction } from "gridbook/check";
 *
 * const { report } = await checkFunction("rain", () => 1);
 * assert.equal(report.verdict, "wrongAnswer");
 * ```
 */
export async function checkFunction<Name extends ProblemName>(
  problem: Name,
  solve: (input: SolveArgs[Name]) => number,
  options: CheckOptions = {},
): Promise<Checked> {
  const found = figuresOf(problem).problem as Problem<unknown, SolveArgs[Name]>;
  return await checkInCell(problem, functionProgram(found, solve), options);
}

/** Shows the progress of a check, and then what it found. */
export async function checkInCell(
  name: ProblemName,
  program: Program<unknown>,
  { seed = 1, seconds }: CheckOptions,
): Promise<Checked> {
  const figures = figuresOf(name);
  const { problem } = figures;
  const status = cellStatus();
  const findings = await examine(problem, program, {
    seed,
    seconds,
    onProgress: (stage, runs) =>
      runs % 20 === 0 && status?.(say().progress(say().stages[stage], runs)),
  }).finally(() => status?.(""));

  const report = toReport(findings);
  const watch = watchWords(findings);
  const parts: (string | Output)[] = [];
  if (watch.grids) {
    const { right, yours } = report.watched!;
    const picture = compareScenes(
      { right: { grid: right }, wrong: { grid: yours } },
      figures.gridStyle!,
      { title: watch.title, caption: common().yours },
    );
    parts.push(reportText(report, { input: watch.input }), picture);
    if (watch.advice) parts.push(watch.advice);
  } else parts.push(reportText(report, watch));
  parts.push(...lessonsOf(report).map(lessonLink));
  if (report.failure) {
    const inputs = findings.failures.map(({ input }) => input);
    const sizes = new Set(
      inputs.map((input) => problem.format(input).trim().split(/\s+/).length),
    );
    if (sizes.size > 1) parts.push(say().shrunk([...sizes].join(" → ")));
    const smallest = inputs.at(-1);
    const difference = report.failure.parting &&
      figures.drawDifference?.(smallest, findings.diagnoses[0].rules!);
    if (!watch.grids) {
      parts.push(
        difference || figures.drawRightRun(smallest, report.failure.line),
      );
    }
  }
  return Object.assign(show(...parts), { report });
}

/** A link from beside the lessons. It is relative, since it is saved with the notebook. */
function lessonLink(path: string): Output {
  const [, language, file] = path.split("/");
  const name = file.replace(".ipynb", "");
  const html = (href: string, text: string): string =>
    tag("p", {}, say().lesson(tag("a", { href }, escape(text))));
  return new Output({
    "text/plain": say().lesson(path),
    "text/html": html(`../${language}/${file}`, path),
    [FOR_PAGE]: html(`${name}.html`, name),
  });
}
