// Scenes side by side, compared, or in a player.

import { type Cell, cellText, gridLine, shapeOf } from "../../core/grid.ts";
import { figure, type KeyItem } from "../figure.ts";
import {
  element,
  fit,
  type Frame,
  gridLines,
  gridPanel,
  inPixels,
  rim,
  shrinkTo,
} from "../grid.ts";
import type { Output } from "../output.ts";
import { player, SLOT } from "../player.ts";
import { say } from "../words.ts";
import { packScenes, unpackScene } from "./packing.ts";
import { type MarkStyle, paintScene, type Value } from "./paint.ts";
import {
  markKey,
  paintLayers,
  paintsFor,
  paletteFor,
  redMark,
} from "./style.ts";
import type { DrawableScene, GridStyle } from "./style.ts";

/** The colour of what is shown beyond the edges. */
const OUTSIDE = "#e3e7eb";

type DrawOptions = {
  frame?: Frame;
  /** Entries for the overlays. */
  key?: KeyItem[];
  note?: string;
};

/** A frame that sets `count` grids three or two to a line, or one alone. */
export function sceneFrame(
  size: number | Value[][],
  count: number,
  pad = 0,
): Frame {
  const shape = shapeOf(size);
  const side = Math.max(shape.rows, shape.cols);
  if (count === 1) return fit(shape, side > 12 ? 560 : 400, pad, 52);
  return count > 2 && side <= 5 ? fit(shape, 175, 0, 64) : fit(shape, 280);
}

function atLeast(frame: Frame, cellPx = 0): Frame {
  return { ...frame, cellPx: Math.max(frame.cellPx, cellPx) };
}

/** Draws grids of one shape side by side, on one scale of colours. */
export function drawScenes<V extends Value>(
  title: string,
  scenes: DrawableScene<V>[],
  style: GridStyle<V>,
  options: DrawOptions = {},
): Output {
  const palette = paletteFor(scenes.map(({ grid }) => grid), style);
  const wide = options.frame ?? sceneFrame(scenes[0].grid, scenes.length);
  const alt = scenes.map((scene) => scene.alt ?? describe(scene, style))
    .filter(Boolean).join(". ");

  return figure((maxWidth) => {
    const frame = shrinkTo(maxWidth, atLeast(wide, style.leastCellPx));
    const panels = scenes.map((scene) => {
      const [under, over] = paintLayers(frame, scene, palette);
      const outside = frame.pad > 0 ? rim(frame, OUTSIDE) : null;
      const overlay = scene.overlay?.(frame);
      const layers = [outside, under, gridLines(frame), over, overlay];
      return gridPanel(frame, layers, scene.caption);
    });
    const marksKey = Object.entries(style.marks?.(frame.cellPx) ?? {})
      .filter(([name]) => scenes.some((scene) => hasMark(scene, name)))
      .map(([, mark]) => markKey(mark));
    const key = [palette.colours.key, [...marksKey, ...options.key ?? []]];
    return { title, alt, panels, key, note: options.note };
  });
}

/** The marks `changed` and `increased` are not listed in a scene: `since` implies them. */
function hasMark(
  { grid, marks, since }: DrawableScene<Value>,
  name: string,
): boolean {
  if (name !== "changed" && name !== "increased") {
    return !!marks?.[name]?.length;
  }
  return !!since &&
    grid.some((values, row) =>
      values.some((value, col) => value !== since[row][col])
    );
}

/** A scene in words. Only a small one has its contents read out. */
function describe<V extends Value>(
  { grid, marks = {}, caption }: DrawableScene<V>,
  style: GridStyle<V>,
): string | undefined {
  if (grid.length * grid[0].length > 64) return caption;
  const rows = caption ? `${caption}: ${gridLine(grid)}` : gridLine(grid);
  return [rows, style.describe?.(marks)].filter(Boolean).join(". ");
}

/** The cells where two scenes differ, in their values or in the marks that `b` has. */
export function differingCells(
  a: DrawableScene<Value>,
  b: DrawableScene<Value>,
): Cell[] {
  const marked = (scene: DrawableScene<Value>, name: string): Set<string> =>
    new Set(scene.marks?.[name]?.map(cellText));
  const byMarks = new Set(
    Object.keys(b.marks ?? {}).flatMap((name) => [
      ...marked(a, name).symmetricDifference(marked(b, name)),
    ]),
  );
  const cells: Cell[] = [];
  for (const [row, values] of a.grid.entries()) {
    for (const [col, value] of values.entries()) {
      const differs = value !== b.grid[row][col] ||
        (byMarks.size > 0 && byMarks.has(cellText({ row, col })));
      if (differs) cells.push({ row, col });
    }
  }
  return cells;
}

/**
 * Draws a right scene beside a wrong one, with the cells that differ marked. It
 * takes what `firstDifference` finds. `caption` names the wrong one.
 */
export function compareScenes<V extends Value>(
  { before, right, wrong }: {
    before?: DrawableScene<V>;
    right: DrawableScene<V>;
    wrong: DrawableScene<V>;
  },
  style: GridStyle<V>,
  options: { title?: string; caption?: string; note?: string } = {},
): Output {
  const differing = differingCells(right, wrong);
  const { title = say().differ(differing.length), note } = options;
  const marks = (cellPx: number): Record<string, MarkStyle> => {
    const { changed, increased: _, ...others } = style.marks?.(cellPx) ?? {};
    // A style with badges says by how much each amount is off.
    return changed?.badge
      ? { ...others, changed: { ...changed, label: say().differsBy } }
      : { ...others, differing: redMark(say().differs, cellPx) };
  };
  const scenes = [
    ...before ? [{ ...before, caption: say().justBefore }] : [],
    { ...right, caption: say().rightRun },
    {
      ...wrong,
      caption: options.caption ?? say().wrongRun,
      marks: { ...wrong.marks, differing },
      since: right.grid,
    },
  ];
  return drawScenes(title, scenes, { ...style, marks }, { note });
}

/** A player. Where scripts do not run, it shows the first scene and the last. */
export function playScenes<V extends Value>(
  title: string,
  scenes: DrawableScene<V>[],
  style: GridStyle<V>,
  stepMs: number,
): Output {
  const palette = paletteFor(scenes.map(({ grid }) => grid), style);
  const [first, last] = [scenes[0], scenes.at(-1)!];
  return player({
    title,
    frame: atLeast(sceneFrame(first.grid, 1), style.leastCellPx),
    background(frame) {
      const paints = paintsFor(frame, palette);
      const layers = [element("g", {}, SLOT), gridLines(frame), inPixels(SLOT)];
      return {
        panels: [gridPanel(frame, layers)],
        key: [palette.colours.key, Object.values(paints.marks).map(markKey)],
        paints,
      };
    },
    still: drawScenes(say().firstAndLast, [
      { grid: first.grid, marks: first.marks, caption: say().start },
      { grid: last.grid, marks: last.marks, caption: say().end },
    ], style),
    captions: scenes.map(({ caption = "" }) => caption),
    pack: (steps) => packScenes(scenes, steps, [...palette.tiles.values()]),
    unpack: unpackScene,
    paint: paintScene,
    stepMs,
  });
}
