/**
 * Pictures and other outputs for notebooks. In a kernel, importing this module
 * also turns on progress bars for long work, and makes `Plot.plot` work.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { drawPinball } from "gridbook/figures";
 *
 * const figure = drawPinball.board([[0, 3], [0, 0]]);
 * assert.match(figure.bundles[0]["image/svg+xml"], /^<svg/);
 * ```
 *
 * @module
 */

import { patchPlot } from "./display/patch_plot.ts";
import { plot } from "./display/plot.ts";
import type { Rule } from "./grade/exercises.ts";
import { gradeTypeScript } from "./grade/typescript.ts";
import { cellStatus, type Output } from "./display/output.ts";
import { say } from "./grade/words.ts";
import { progressBar, setProgressDisplay } from "./core/progress.ts";
import { ALL_EXERCISES } from "./problems/exercises.ts";

export * as drawRain from "./rain/figures/mod.ts";
export * as drawPinball from "./pinball/figures/mod.ts";
export * as drawDust from "./dust/figures/mod.ts";
export * as drawGrid from "./display/any_grid/mod.ts";
export { growth, type Measurement } from "./display/growth.ts";
export { explore } from "./problems/explore.ts";
export { type Output, show } from "./display/output.ts";
export { table } from "./display/table.ts";

export { plot };

patchPlot(plot);
const status = cellStatus();
if (status) setProgressDisplay((fraction) => status(progressBar(fraction)));

/**
 * Tries a rule that you wrote against one of the library's, and says that
 * it is right, or on which case it is not.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { pinball } from "gridbook";
 * import { grade } from "gridbook/figures";
 *
 * assert.match(String(grade(() => "up", pinball.bounce)), /expected: "down"/);
 * ```
 */
export function grade(yours: Rule, rule: Rule): Output {
  const exercise = ALL_EXERCISES.flatMap(({ rules }) => rules)
    .find((exercise) => exercise.rule === rule);
  if (!exercise) throw new TypeError(say().noCases);
  return gradeTypeScript(yours, exercise);
}
