// Observable Plot without a browser.

import * as Plot from "@observablehq/plot";
// This entry is one file, and loads sooner. It needs no worker.
import { parseHTML } from "linkedom/worker";

/** A drawing that a figure lays out: SVG markup, and the room that it takes. */
export type Panel = {
  markup: string;
  width: number;
  height: number;
  caption?: string;
};

const { document } = parseHTML("<!doctype html><html></html>");

/** Plot's drawing, as an element of a document of our own. */
export function render(options: Plot.PlotOptions): Element & Plot.Plot {
  return Plot.plot({ ...options, document });
}

/** Draws a plot as a panel. Its title and key are the figure's business. */
export function plotPanel(
  options: Plot.PlotOptions,
): Panel & Pick<Plot.Plot, "scale"> {
  const svg = render(options);
  return { ...toPanel(svg), scale: svg.scale };
}

/**
 * A node that `toPanel` replaces with this markup. `innerHTML` would be slow, and
 * would read it as HTML, where `<path/>` stays open and hides all that follows.
 */
export function verbatim(markup: string): Comment {
  return document.createComment(encodeURIComponent(markup));
}

export function toPanel(svg: Element): Panel {
  svg.querySelector("style")?.remove();
  const markup = svg.innerHTML
    // The same texts in a third fewer bytes: a figure can have a thousand.
    .replace(
      /<text transform="translate\(([^,]+),([^)]+)\)" y="0.32em"/g,
      '<text x="$1" y="$2" dy=".32em"',
    )
    // Labels inside an image are never read out, and further digits never seen.
    .replace(
      /<[^!>][^>]*/g,
      (tag) => tag.replace(/ aria-\w+="[^"]*"|(\.\d\d\d)\d{6,}/g, "$1"),
    )
    .replace(/<!--(.*?)-->/g, (_, encoded) => decodeURIComponent(encoded));
  const [width, height] = ["width", "height"]
    .map((name) => Number(svg.getAttribute(name)));
  return { markup, width, height };
}
