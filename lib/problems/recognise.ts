// Finds out which problem a text is for, by offering it to every parser.

import type { ProblemFigures } from "../display/problem_figures.ts";
import { decode, type RawInput } from "../input/decode.ts";
import { InputError } from "../input/error.ts";
import { figuresOf, PROBLEM_FIGURES } from "./figures.ts";
import { say } from "./words.ts";

type Reading = { figures: ProblemFigures; input: unknown; notes: string[] };
type Refusal = { figures: ProblemFigures; error: InputError };

/** Reads a text as the named problem, or as the one whose parser accepts it. */
export function recognise(source: RawInput, name?: string): Reading {
  const text = decode(source);
  const readings: Reading[] = [];
  const refusals: Refusal[] = [];
  const candidates = name === undefined ? PROBLEM_FIGURES : [figuresOf(name)];
  for (const figures of candidates) {
    const notes: string[] = [];
    try {
      const input = figures.problem.parse(text, {
        onNote: (note) => notes.push(note),
      });
      readings.push({ figures, input, notes });
      if (readings[0].notes.length === 0) break; // No other can do better.
    } catch (error) {
      if (!(error instanceof InputError) || name !== undefined) throw error;
      refusals.push({ figures, error });
    }
  }
  const [first] = readings;
  if (!first) throw likeliest(refusals);
  // A note means that numbers were left out. If another problem uses them, ask.
  if (readings.some(({ notes }) => notes.length < first.notes.length)) {
    const titles = readings.map(({ figures }) => figures.title());
    throw new InputError(say().which(titles));
  }
  return first;
}

/** The error of the parser that got furthest, unless one can tell whose text it is. */
function likeliest(refusals: Refusal[]): InputError {
  const [furthest] = refusals.toSorted((a, b) =>
    b.error.taken! - a.error.taken!
  );
  const likely = refusals.find(({ error }) => error.likely)?.error.likely;
  const isLikely = ({ figures: { problem } }: Refusal): boolean =>
    likely
      ? problem.name === likely
      : !furthest.error.taken && !!problem.isFallback;
  const { figures, error } = refusals.find(isLikely) ?? furthest;
  // The first line only, so that the stack still names the notebook's cell.
  const assumed = say().assumed(figures.title());
  error.message = error.message.replace(/$/m, assumed);
  error.stack = error.stack!.replace(/$/m, assumed);
  return error;
}
