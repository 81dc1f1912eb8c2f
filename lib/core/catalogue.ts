// The mistakes that `check` can name. A problem writes its rules as a record,
// `Rules`, with a field for each thing that a program can get wrong. A mistake
// replaces some fields, and playing by the changed record predicts what a
// program with that mistake prints.

import { type Cell, makeGrid } from "./grid.ts";
import type { Random } from "./random.ts";
import { say } from "./words.ts";

export type Catalogue<Input, Rules = object> = {
  /** The right rules, once for each usual way of writing them. */
  rightVariants: Rules[];
  mistakes: RuleMistake<Rules>[];
  scaleMistakes: ScaleMistake<Input>[];
  /** The lines that a program with these rules prints, until it breaks down. */
  predict(input: Input, rules: Rules): Iterable<string | NoAnswer>;
  /** A random input that is small enough to play thousands of rules on. */
  tinyInput(random: Random): Input;
  /** Where such a program first leaves the right run, and the `steps` options that show it. */
  describeDifference(
    input: Input,
    rules: Rules,
  ): { text: string; stepsOptions?: string[] } | undefined;
};

/**
 * Why no answer can be predicted. "anything" means that it depends on the
 * program: an index out of range throws in Java, but reads rubbish in C++.
 */
export type NoAnswer = { noAnswer: "neverEnds" | "crash" | "anything" };

export type Mistake = {
  name: string;
  /** The lesson's function that it is in, if it is in one. */
  suspect?: string;
  /** The notebook that teaches it, such as "1-rain". */
  lesson: string;
  explain(): { title: string; fix: string };
};

/** One way for one rule to be wrong. Variants of a mistake share its name. */
export type RuleMistake<Rules = object> = Mistake & {
  suspect: string;
  /** The fields that it replaces. */
  change(rules: Rules): Partial<Rules>;
  /** No program is suspected of two rare mistakes at once, which saves time. */
  rare?: boolean;
  /** No program is suspected of this one together with another. */
  alone?: boolean;
  /** It predicts where a program is right, but not what it prints elsewhere. */
  vague?: boolean;
};

/** A mistake of speed or recursion depth, which shows only on large inputs. */
export type ScaleMistake<Input> = Mistake & {
  /** Inputs to test for it by, or none if it cannot have caused this failure. */
  inputsToTry(failing: Input, verdict: string): Input[];
  /** Whether a program's results on them show it. `seconds` leaves out start-up. */
  fits(results: { input: Input; verdict?: string; seconds: number }[]): boolean;
};

/** Every step of up to two cells each way: what a mistyped direction may be. */
export const NEARBY_OFFSETS: Cell[] = makeGrid(
  5,
  ({ row, col }) => ({ row: row - 2, col: col - 2 }),
).flat();

/** Three lines: where two runs differ, and what each has there. */
export function differenceText(
  title: string,
  right: string,
  yours: string,
): string {
  return `${title}:\n  ${say().right}: ${right}\n  ${say().yours}: ${yours}`;
}

export function withMistakes<Rules>(
  rules: Rules,
  mistakes: RuleMistake<Rules>[],
): Rules {
  for (const { change } of mistakes) rules = { ...rules, ...change(rules) };
  return rules;
}

/** Fills a gap such as {0} in a mistake's words. A function follows the language. */
type Detail = string | number | (() => string);

/** A mistake's title and fix, with their gaps filled. */
export function explain(
  words: string[],
  details: Detail[] = [],
): { title: string; fix: string } {
  const fill = (_: string, i: number): string =>
    typeof details[i] === "function" ? details[i]() : `${details[i]}`;
  const [title, fix] = words.map((text) => text.replace(/\{(\d)\}/g, fill));
  return { title, fix };
}

/** New fields for the rules, or a function that builds them on the old ones. */
export type RuleChange<Rules> =
  | Partial<Rules>
  | ((rules: Rules) => Partial<Rules>);

/**
 * Gives a problem its `mistakeIn`, to list mistakes with: for example,
 * `mistakeIn("makeClouds")("cloud-cost", { cost: 3 }, 3)`. The name picks the
 * words, and what follows the change fills their gaps.
 */
export function mistakeMaker<Rules extends object, Name extends string>(
  problem: string,
  lessonOf: (name: Name) => string,
  words: () => Record<Name, string[]>,
): (suspect: string) => MakeMistake<Rules, Name> {
  return (suspect) => (name, change, ...details) => ({
    name: `${problem}-${name}`,
    suspect,
    lesson: lessonOf(name),
    change: typeof change === "function" ? change : () => change,
    explain: () => explain(words()[name], details),
  });
}

type MakeMistake<Rules, Name> = (
  name: Name,
  change: RuleChange<Rules>,
  ...details: Detail[]
) => RuleMistake<Rules>;
