// What each problem offers to `explore`, `check` and the playground, which
// can then treat all problems alike.

import type { Cell } from "../core/grid.ts";
import type { Problem } from "../core/problem.ts";
import type { GridPanel } from "./grid.ts";
import type { Output } from "./output.ts";
import type { GridStyle } from "./scenes/style.ts";

/** An input may have several parts, such as boards. They count from 1. */
export type ProblemFigures<Input = unknown> = {
  problem: Problem<Input>;
  /** Its name for a reader. */
  title(): string;
  /** What was read: a line of text, and then pictures. */
  drawInput(input: Input): Output;
  /** The answer, and then the figures, from this part on. */
  drawOverview(input: Input, part?: number): Output;
  /** One picture of the right run, on a part that a program got wrong. */
  drawRightRun(input: Input, part: number): Output;
  /** The right run beside one by the rules that `check` has fitted. */
  drawDifference?(input: Input, rules: object): Output | undefined;
  /** How its scenes are drawn, if it has any. `compareScenes` takes this. */
  gridStyle?: GridStyle;
  /** What a part is called, how many there are, and one as an input by itself. */
  parts?(
    input: Input,
  ): { label: string; count: number; only(part: number): Input };
  /** `maxWidth` is how wide it may be, in pixels. */
  picker?(input: Input, part: number, maxWidth: number): Picker | undefined;
};

/** A grid to click on, in the playground. */
export type Picker = {
  prompt: string;
  panel: GridPanel;
  size: number;
  first: Cell;
  /** One more thing to choose, and its options' texts by their values. */
  choice: { label: string; options: Record<string, string> };
  show(cell: Cell, choice: string): Output;
};
