// What `check` needs to know of a problem, so that it need know none by name.

import type { Random } from "./random.ts";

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
  models: ((input: Input) => Behaviour)[];
  /** Inputs to confirm it by, for a mistake that shows only on large ones. */
  probes?(): Input[];
  explain(): { title: string; fix: string; lesson: string };
};

/** An input of the judge's full size. */
export type Trial<Input> = {
  input: Input;
  /** The part of the judge's whole input that it is, and so of the time. */
  share: number;
  /** Within the limits, but harder than accepted solutions are known to face. */
  contrived?: boolean;
};

/** All the inputs that these functions make are within the judge's limits. */
export type Subject<Input> = {
  name: string;
  format(input: Input): string;
  /** The lines that the judge expects. */
  answer(input: Input): string[];
  /** The lines that the judge would get from a reader's own `solve`. */
  answerWith(solve: (input: never) => unknown, input: Input): string[];
  limits: { seconds: number; pythonSeconds: number; stackKb?: number };
  /** A small input. `growth` runs from 0, the smallest, to 1. */
  randomInput(random: Random, growth: number): Input;
  /** The worst cases for time, cut down to about this share if they can be. */
  trials(random: Random, share: number): Trial<Input>[];
  /** Simpler inputs to try in place of this one, the boldest first. */
  simpler(input: Input): Iterable<Input>;
  /** The options of `steps` that show the run behind this line of the answer, from 1. */
  stepsOptions(line: number): string[];
  mistakes: Mistake<Input>[];
};
