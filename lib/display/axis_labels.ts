// Keeps the labels on a plot's axes from running together, or off the picture.

import * as Plot from "@observablehq/plot";
import { textWidth } from "./markup.ts";

export const FONT_SIZE = 13;
/** An axis with no more names than this keeps them all. */
export const FEW = 12;

type TickLabel = { text: Element; x: number; y: number; width: number };

/** The labels on one axis, with their places in pixels. */
function tickLabels(svg: Element, axis: "x" | "y"): TickLabel[] {
  return [
    ...svg.querySelectorAll(`[aria-label="${axis}-axis tick label"] text`),
  ].map((text) => {
    const [x, y] = text.getAttribute("transform")!.match(/[-\d.]+/g)!.map(
      Number,
    );
    return { text, x, y, width: textWidth(text.textContent, FONT_SIZE) };
  });
}

/** A reader can fill in a number that is left out, but not a name. */
function areNames(labels: TickLabel[]): boolean {
  return labels.length <= FEW &&
    labels.some(({ text }) => /\p{L}/u.test(text.textContent));
}

/** How narrow a plot can be before the names on its x axis run together. */
export function leastWidth(svg: Element & Plot.Plot): number {
  const labels = svg.scale("x")?.bandwidth === undefined
    ? []
    : tickLabels(svg, "x");
  const widths = areNames(labels) ? labels.map(({ width }) => width + 4) : [];
  return Math.max(200, 60 + widths.length * Math.max(0, ...widths));
}

/** Plot labels every band of a `cell` or a `bar`, however many there are. */
export function thinLabels(svg: Element & Plot.Plot): void {
  for (const axis of ["x", "y"] as const) {
    const labels = tickLabels(svg, axis);
    const banded = svg.scale(axis)?.bandwidth !== undefined;
    if (labels.length <= (banded ? 1 : FEW) || areNames(labels)) continue;
    const maxWidth = axis === "x"
      ? Math.max(...labels.map(({ width }) => width)) + 4
      : FONT_SIZE;
    const gap = Math.abs(labels[1][axis] - labels[0][axis]);
    const every = [1, 2, 5, 10, 20, 50].find((step) =>
      step * gap >= maxWidth
    ) ??
      100;
    labels.forEach(({ text }, i) => i % every && text.remove());
  }
}

/** Plot's margin is fixed. This is how far the labels on the y axis stick out of it. */
export function overhang(svg: Element): number {
  return Math.max(
    0,
    ...tickLabels(svg, "y").map(({ x, width }) => 12 + width - x),
  );
}
