// What a problem gives the commands, so that they need know none by name.

import type { Random } from "./random.ts";

/** An option of a command, such as "--size <n>". Those with <n> are numbers. */
export type Flag = { flag: string; help: string };

/** `Input` is one whole input, and `Case` what one call of `solve` is given. */
export type Problem<Input = unknown, Case = unknown> = {
  name: string;
  /** How the problem and its options appear in `--help`. */
  help(): { summary: string; steps?: Flag[]; generate: Flag[] };
  /** Whether a text may be its input, even a damaged one, by its rows' widths. */
  recognises(width: (row: number) => number): boolean;
  parse(
    source: string | Uint8Array,
    options?: { onNote?(note: string): void },
  ): Input;
  format(input: Input): string;
  /** The lines that the judge expects, or would get from a reader's own `solve`. */
  answer(input: Input, solve?: (one: Case) => unknown): string[];
  /** The run as lines of plain text, the same in every language. */
  steps(input: Input, options: object): Iterable<string>;
  generate(options: object): Input;

  // For `check`. All the inputs that these make are within the judge's limits.
  judge: { seconds: number; pythonSeconds: number; stackKb?: number };
  /** A small input. `growth` runs from 0, the smallest, to 1. */
  randomInput(random: Random, growth: number): Input;
  /** The worst cases for time, cut down to about this share if they can be. */
  trials(random: Random, share: number): Trial<Input>[];
  /** Simpler inputs to try in place of this one, the boldest first. */
  simpler(input: Input): Iterable<Input>;
  /** The options of `steps` that show the run behind this line of the answer, from 1. */
  stepsOptions?(line: number): string[];
  mistakes?: Mistake<Input>[];
};

/** An input of the judge's full size. */
export type Trial<Input> = {
  input: Input;
  /** The part of the judge's whole input that it is, and so of the time. */
  share: number;
  /** Within the limits, but harder than accepted solutions are known to face. */
  contrived?: boolean;
};

/**
 * What a mistaken program does on an input: the lines that it prints, or how it
 * fails. "anything" is undefined behaviour, or a detail that programs differ in.
 */
export type Behaviour =
  | string[]
  | "neverEnds"
  | "crash"
  | "tooSlow"
  | "crashOrRight"
  | "anything";

/** A mistake that people really make. */
export type Mistake<Input> = {
  name: string;
  /** A small input that shows it. */
  example(): Input;
  /** One model for each usual way of writing it. None runs without a step cap. */
  models: Model<Input>[];
  /** Inputs to confirm it by, for a mistake that shows only on large ones. */
  probes?(): Input[];
  /** The notebook that teaches it, without its ending. */
  lesson: string;
  explain(): { title: string; fix: string };
};

/** Written as a method, so that any problem can stand in a list of `Problem`. */
export type Model<Input> = { predict(input: Input): Behaviour }["predict"];
