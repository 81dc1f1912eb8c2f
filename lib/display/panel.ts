// Observable Plot without a browser.

import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";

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

export function toPanel(svg: Element): Panel {
  svg.querySelector("style")?.remove();
  const markup = svg.innerHTML
    // The same texts in a third fewer bytes: a figure can have a thousand.
    .replace(
      /<text transform="translate\(([^,]+),([^)]+)\)" y="0.32em"/g,
      '<text x="$1" y="$2" dy=".32em"',
    )
    .replace(
      /<[^>]*/g,
      (tag) => tag.replace(/ aria-\w+="[^"]*"|(\.\d\d\d)\d{6,}/g, "$1"),
    );
  const [width, height] = ["width", "height"]
    .map((name) => Number(svg.getAttribute(name)));
  return { markup, width, height };
}
