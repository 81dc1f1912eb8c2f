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

/** Draws a plot as a panel. Its title and key are the figure's business. */
export function plot(
  options: Plot.PlotOptions & { width: number; height: number },
): Panel {
  const svg = Plot.plot({ ...options, document });
  svg.querySelector("style")?.remove();
  const markup = svg.innerHTML
    .replace(/ aria-\w+="[^"]*"/g, "")
    // The same texts in a third fewer bytes: a figure can have a thousand.
    .replace(
      /transform="translate\(([^,]+),([^)]+)\)" y="0.32em"/g,
      'x="$1" y="$2" dy=".32em"',
    )
    .replace(/="[^"]*"/g, (value) => value.replace(/(\.\d\d\d)\d{6,}/g, "$1"));
  return { markup, width: options.width, height: options.height };
}
