/**
 * Checks a reader's own solution from a notebook, and draws the input that it
 * fails on. A file that is checked runs with all your rights: this is no sandbox.
 *
 * @module
 */

import { resolve } from "node:path";
import type { ExamineOptions, Findings } from "./check/examine.ts";
import { examineFunction, examineProcess } from "./check/programs.ts";
import { type Report, reportText, toReport } from "./check/report.ts";
import { say } from "./check/words.ts";
import { cellStatus, type Output, show } from "./display/output.ts";
import { failing as drawBoard } from "./pinball/figures/overview.ts";
import { failing as drawPuzzle } from "./rain/figures/overview.ts";
import { clip, InputError } from "./input/error.ts";
import type { Board } from "./pinball/rules.ts";
import { PROBLEMS } from "./problems/list.ts";
import type { Puzzle } from "./rain/rules.ts";
import type { Subject } from "./core/subject.ts";

/** What each problem's `solve` is given. */
type Inputs = { rain: Puzzle; pinball: Board };

/** How to draw a failing input, given the line of its answer that was wrong. */
const PICTURES: Record<keyof Inputs, (input: never, line: number) => Output> = {
  rain: drawPuzzle,
  pinball: (boards: Board[], line) => drawBoard(boards[line - 1]),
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
 * Checks a function that does what `rain.solve` or `pinball.solve` does.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { checkFunction } from "gridbook/check";
 *
 * const { report } = await checkFunction("pinball", () => 1);
 * assert.equal(report.verdict, "wrongAnswer");
 * ```
 */
export function checkFunction<Name extends keyof Inputs>(
  problem: Name,
  solve: (input: Inputs[Name]) => number,
  options: CheckOptions = {},
): Promise<Checked> {
  return check(
    problem,
    options,
    (subject, options) => examineFunction(subject, solve, options),
  );
}

/**
 * Builds and checks a .py, .c, .cpp, .java, .js or .ts file.
 *
 * @throws {InputError} If it cannot be read or compiled.
 */
export function checkFile(
  problem: keyof Inputs,
  path: string,
  options: CheckOptions = {},
): Promise<Checked> {
  return check(
    problem,
    options,
    (subject, options) =>
      examineProcess(subject, { path: resolve(path) }, options),
  );
}

async function check(
  name: keyof Inputs,
  { seed = 1, seconds }: CheckOptions,
  examine: (
    subject: Subject<unknown>,
    options: ExamineOptions,
  ) => Promise<Findings<unknown>>,
): Promise<Checked> {
  const subject = PROBLEMS.find((problem) => problem.name === name);
  if (!subject) {
    throw new InputError(
      say().noProblem(
        clip(`${name}`),
        PROBLEMS.map(({ name }) => name).join(", "),
      ),
    );
  }
  const status = cellStatus();
  const findings = await examine(subject, {
    seed,
    seconds,
    onProgress: (stage, runs) =>
      runs % 20 === 0 && status?.(say().progress(say().stages[stage], runs)),
  }).finally(() => status?.(""));

  const report = toReport(subject, findings);
  const counts = new Set(
    findings.failures.map(({ input }) =>
      subject.format(input).trim().split(/\s+/).length
    ),
  );
  const output = show(
    reportText(report),
    ...counts.size > 1 ? [say().shrunk([...counts].join(" → "))] : [],
    ...report.failure
      ? [
        PICTURES[name](
          findings.failures.at(-1)!.input as never,
          report.failure.line,
        ),
      ]
      : [],
  );
  return Object.assign(output, { report });
}
