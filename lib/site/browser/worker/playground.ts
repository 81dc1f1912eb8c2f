// The worker's jobs for the playground: reading, solving and drawing.

import type { Cell } from "../../../core/grid.ts";
import type {
  Picker,
  ProblemFigures,
} from "../../../display/problem_figures.ts";
import { type Bundle, forPage } from "../../../display/output.ts";
import { recognise } from "../../../problems/recognise.ts";
import { figuresOf } from "../../../problems/figures.ts";
import { say } from "../playground/words.ts";

/** A picker as data. `origin` is the middle of its first cell, and all are in pixels. */
export type PickerGrid = Omit<Picker, "panel" | "show"> & {
  markup: string;
  width: number;
  height: number;
  origin: { x: number; y: number };
  cellPx: number;
};

export type Answer = {
  problem: string;
  lines: string[];
  notes: string[];
  parts?: { label: string; count: number };
};

export type Drawing = { bundles: Bundle[]; grid?: PickerGrid };

/** Laying out millions of lines would freeze the page after all. */
const MOST_LINES = 1000;

// What the last `answer` and `draw` found, for the jobs that follow them.
let figures: ProblemFigures;
let input: unknown;
let picker: Picker | undefined;

/** Reads a text as the named problem, or as any. `draw` and `play` then go by it. */
export function answer(text: string, name: string): Answer {
  const read = recognise(text, name || undefined);
  ({ figures, input } = read);
  const lines = figures.problem.answer(input);
  const [summary] = figures.drawInput(input).bundles;
  const parts = figures.parts?.(input);
  return {
    problem: figures.problem.name,
    lines: lines.slice(0, MOST_LINES),
    notes: [
      ...lines.length > MOST_LINES ? [say().cut(MOST_LINES)] : [],
      summary["text/plain"],
      ...read.notes,
    ],
    parts: parts && { label: parts.label, count: parts.count },
  };
}

/** Draws one part of the input, such as a board, for a page `width` pixels wide. */
export function draw(part: number, width: number): Drawing {
  const one = figures.parts?.(input).only(part) ?? input;
  picker = figures.picker?.(input, part, width);
  // The first bundle of each is a text, which `answer` has given already.
  let bundles = figures.drawOverview(one).bundles.slice(1);
  if (!bundles.some((bundle) => bundle["text/html"])) {
    bundles = [...figures.drawInput(one).bundles.slice(1), ...bundles];
  }
  return { bundles: bundles.map(forPage), grid: picker && gridOf(picker) };
}

/** Plays from the cell that the reader picked on the last drawing. */
export function play(cell: Cell, choice: string): Drawing {
  return { bundles: picker!.show(cell, choice).bundles.map(forPage) };
}

export async function generate(
  name: string,
  options: object,
): Promise<{ text: string }> {
  const { problem } = figuresOf(name);
  return { text: problem.format(await problem.generate(options)) };
}

function gridOf({ panel, show: _, ...rest }: Picker): PickerGrid {
  const { scale, markup, width, height } = panel;
  const origin = { x: scale("x")!.apply(0), y: scale("y")!.apply(0) };
  const cellPx = scale("x")!.apply(1) - origin.x;
  return { ...rest, markup, width, height, origin, cellPx };
}
