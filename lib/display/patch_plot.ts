// Makes `Plot.plot(options)` and `mark.plot()` work where there is no document.
//
// A module's export cannot be replaced, and a global `window` would make other
// libraries believe that they are in a browser. But Plot shows its options to
// each mark before it looks in them for a document, and it returns the <figure>
// that this document makes. So we lend it one whose <figure> is our picture.

import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom/worker";
import type { MarkInternals } from "./channels.ts";
import type { Output } from "./output.ts";

/** Plot paints a legend on a canvas. Our picture has its own legend. */
const BLANK_CANVAS = {
  getContext: () => ({ fillRect() {} }),
  toDataURL: () => "",
};

/** From now on, a `Plot.plot` that has no document returns what `draw` does. */
export function patchPlot(
  draw: (options: Plot.PlotOptions) => Output,
): void {
  const prototype = Plot.Mark.prototype as unknown as MarkInternals;
  const { initialize } = prototype;
  prototype.initialize = function (facets, channels, options) {
    if (options && !options.document && !globalThis.window?.document) {
      lendDocument(options, draw(options));
    }
    return initialize.call(this, facets, channels, options);
  };
}

function lendDocument(options: Plot.PlotOptions, picture: Output): void {
  const { document } = parseHTML("<!doctype html><html></html>");
  const create = document.createElement.bind(document);
  const createElement = (name: string): unknown => {
    if (name === "canvas") return BLANK_CANVAS;
    if (name !== "figure") return create(name);
    // Plot is done with the options, which the reader may change and use again.
    delete options.document;
    delete options.figure;
    return Object.assign(picture, { style: {}, append() {} });
  };
  options.document = Object.assign(document, { createElement });
  options.figure = true;
}
