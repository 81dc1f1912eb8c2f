// Any problem's input, to its answer and every figure.

import { type Output, show } from "../display/output.ts";
import type { RawInput } from "../input/decode.ts";
import type { ProblemName } from "./list.ts";
import { recognise } from "./recognise.ts";
import { say } from "./words.ts";

/**
 * Takes any problem's input, and shows what was read, the answer and every
 * figure. Of many pinball boards it draws three, from `firstBoard` on. Give
 * `problem` if you know which it is.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { explore } from "gridbook/figures";
 *
 * assert.match(String(explore("2 1\n0 0\n0 0\n1 1")), /Answer: 8/);
 * assert.match(String(explore("1\n2\n0 3\n0 0")), /#1 3/);
 * ```
 */
export function explore(
  source: RawInput,
  options: { problem?: ProblemName; firstBoard?: number } = {},
): Output {
  const { figures, input, notes } = recognise(source, options.problem);
  return show(
    ...options.problem ? [] : [say().guessed(figures.title())],
    ...notes,
    figures.drawInput(input),
    figures.drawOverview(input, options.firstBoard),
  );
}
