// How water, clouds and changes look, in every rain figure alike.

import { cellText } from "../../core/grid.ts";
import * as display from "../../display/mod.ts";
import type { GridStyle, MarkStyle } from "../../display/mod.ts";
import { say } from "./words.ts";

export const ORANGE = "#c8500a";
/** A cloud that fills a cell, from its centre. */
const CLOUD = "m-.25 .3a.19 .19 0 0 1-.05-.37a.2 .2 0 0 1 .17-.17" +
  "a.22 .22 0 0 1 .41 .15a.2 .2 0 0 1-.03 .39z";
/** Smaller cells than this, in pixels, get dots in place of shapes and badges. */
const ROOMY = 28;

export function cloudMark(
  label: string,
  cellPx: number,
  faded = false,
): MarkStyle {
  if (cellPx < ROOMY) return { label, colour: faded ? "#9aa5b1" : display.INK };
  const cloud = { label, shape: CLOUD, colour: "#46525e" };
  return faded
    ? { ...cloud, line: 1, dashed: true }
    : { ...cloud, line: 1.5, fill: "#eef0f3", ink: display.INK };
}

function marks(cellPx: number): Record<string, MarkStyle> {
  const clouds = cloudMark(say().cloud, cellPx);
  // A cell that lost water needs no dot: it has a cloud to show for it.
  if (cellPx < ROOMY) {
    return { increased: { label: say().gained, colour: "#f07d12" }, clouds };
  }
  return {
    wet: { label: say().wet, shape: display.OUTLINE, colour: ORANGE },
    clouds,
    changed: { label: say().change, badge: true, colour: ORANGE },
  };
}

export const WATER: GridStyle = {
  // Small examples share one scale, so a colour means the same down a lesson.
  colours: (amounts) => display.bands(say().water, amounts, display.BLUES, 11),
  marks,
  describe: ({ clouds = [] }) =>
    clouds.length > 0 ? say().clouds(clouds.map(cellText).join(" ")) : "",
};
