// A step player, for any simulation. The steps are recorded as data, and two
// small functions unpack and paint them in the browser.

import { zlibSync } from "fflate";
import style from "./controls.css" with { type: "text" };
import { mount, type PlayerLayout, type Recording } from "./controls.ts";
import { type FigureParts, layOut, NARROW, PHONE, WIDE } from "./figure.ts";
import { type Frame, shrinkTo } from "./grid.ts";
import { type Bundle, FOR_PAGE, forPage, Output } from "./output.ts";
import { say } from "./words.ts";

/** Marks a place in a panel's markup that each step fills. */
export const SLOT = "<!--slot-->";

/** What a player is made of. `Data` and `Paints` must survive JSON. */
export type PlayerParts<Data, Step, Paints> = {
  title: string;
  frame: Frame;
  /** What all steps share, and what `paint` needs to know of this frame. */
  background(
    frame: Frame,
  ): Pick<FigureParts, "panels" | "key"> & { paints: Paints };
  /** What shows where scripts do not run. */
  still: Output;
  /** One for each step, from 0 for the start. */
  captions: string[];
  /** Records these steps: all of them, or the first ones and the last. */
  pack(steps: number[]): Data;
  // These two go into the page as source text, so they may use nothing from
  // outside themselves. `paint` gives a piece of SVG for each slot.
  unpack(data: Data, index: number): Step;
  paint(step: Step, paints: Paints): string[];
  stepMs: number;
};

/** The bytes that one output may take in a notebook. */
const BUDGET = 490_000;

/** In pixels, a cell that is too small to be sure of its number, and one that holds four digits. */
const [SMALL_CELL, ZOOMED_CELL] = [21, 28];

/** Makes a player with every step for a page, and all that fit for a notebook. */
export function player<Data, Step, Paints>(
  parts: PlayerParts<Data, Step, Paints>,
): Output {
  const { title, frame, still, captions, pack, unpack, paint, stepMs } = parts;
  const layoutOf = (frame: Frame, maxWidth: number): PlayerLayout<Paints> => {
    const { paints, panels, key } = parts.background(frame);
    return {
      pieces: layOut({ title, panels, key }, maxWidth).split(SLOT),
      paints,
    };
  };
  const layouts = [WIDE, NARROW].map((maxWidth) =>
    layoutOf(shrinkTo(maxWidth, frame), maxWidth)
  );
  const zoomed = shrinkTo(NARROW, frame).cellPx <= SMALL_CELL
    ? layoutOf({ ...frame, cellPx: ZOOMED_CELL }, Infinity)
    : undefined;
  const end = captions.length - 1;
  // Of the first `kept` steps, and the last one.
  const record = (kept: number): Recording<Paints> => {
    const steps = [...Array(kept).keys(), end];
    return {
      layouts,
      phone: PHONE,
      packed: deflate({
        captions: steps.map((step) => captions[step]),
        data: pack(steps),
      }),
      last: kept,
      stepMs,
      note: kept < end ? say().stepsLeftOut(kept, end) : "",
      style,
      words: { title, ...say().controls },
    };
  };
  const draw =
    `(data, index, paints) => (${paint})((${unpack})(data, index), paints)`;
  const html = (picture: Bundle, recording: Recording<Paints>): string =>
    `<div class="gridbook-player">${picture["text/html"]}<script>(${mount})(` +
    `document.currentScript.parentElement, ${
      inScript(recording)
    }, ${draw})</script></div>`;

  const [picture] = still.bundles;
  const whole = record(end);
  // For a notebook, leave out later steps until the rest fit its budget.
  const spare = BUDGET -
    bytes({ ...picture, "text/html": html(picture, { ...whole, packed: "" }) });
  let cut = whole;
  while (cut.packed.length > spare && cut.last > 1) {
    const share = 0.95 * spare / cut.packed.length;
    cut = record(Math.max(1, Math.floor(share * cut.last)));
  }
  return new Output({
    ...picture,
    "text/html": html(picture, cut),
    [FOR_PAGE]: html(forPage(picture), { ...whole, zoomed }),
  });
}

/** One step is much like the last, so they deflate to a small part. */
function deflate(value: unknown): string {
  const json = new TextEncoder().encode(JSON.stringify(value));
  return zlibSync(json, { level: 4 }).toBase64();
}

/** JSON in which no text can end the script, or start a comment in it. */
function inScript(value: unknown): string {
  return JSON.stringify(value).replace(/<(?=\/?script|!--)/gi, "\\u003c");
}

/** What a bundle takes in a notebook. */
function bytes(bundle: Bundle): number {
  return new TextEncoder().encode(JSON.stringify(bundle)).length;
}
