// A step player, for any simulation whose steps can be drawn.

import style from "./controls.css" with { type: "text" };
import { mount, type Recording, type Step } from "./controls.ts";
import { layouts, type Parts } from "./figure.ts";
import { Output } from "./output.ts";
import { say } from "./words.ts";

/** Where in a panel's markup the steps go. */
export const TRAIL = "<!--trail-->";
export const NOW = "<!--now-->";

/** What a player is made of. */
export type Film = {
  /** The figure that all steps share, with the two places for them. */
  parts: Parts;
  /** What shows where scripts do not run. */
  still: Output;
  /** The steps worth showing, from 0 for the start. The last is always shown. */
  wanted: number[];
  /** Draws a step, with the trail since the one that was shown before it. */
  draw(step: number, since: number): Step;
  stepMs: number;
};

/** Under 500 KB, with room for the script and the last step. */
const BUDGET = 420_000;

/** Makes a player that keeps as many of the wanted steps as fit. */
export function player({ parts, still, wanted, draw, stepMs }: Film): Output {
  const [bundle] = still.bundles;
  const shared = [...new Set(layouts(parts))];
  const end = wanted.at(-1)!;
  let room = BUDGET - bytes([bundle, shared]);
  let since = 0;
  const steps: Step[] = [];
  for (const index of wanted.slice(0, -1)) {
    const step = draw(index, since);
    if ((room -= bytes(step)) < 0 && index > 0) break;
    steps.push(step);
    since = index;
  }
  steps.push(draw(end, since));

  const note = steps.length <= end
    ? say().stepsLeftOut(steps.length - 1, end)
    : "";
  const words = { title: parts.title, ...say().controls };
  const recording: Recording = {
    layouts: shared,
    steps,
    stepMs,
    note,
    style,
    words,
  };
  const script = `(${mount})(document.currentScript.parentElement, ${
    inScript(recording)
  })`;
  return new Output({
    ...bundle,
    "text/html": `<div class="gridbook-player">${
      bundle["text/html"]
    }<script>${script}</script></div>`,
  });
}

/** JSON in which no text can end the script, or start a comment in it. */
function inScript(value: unknown): string {
  return JSON.stringify(value).replace(/<(?=\/?script|!--)/gi, "\\u003c");
}

/** What a value will take in a notebook, which escapes it once more. */
function bytes(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(JSON.stringify(value))).length;
}
