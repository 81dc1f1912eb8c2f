// Findings, for scripts and for people.

import { clip } from "../input/error.ts";
import { getLanguage } from "../core/language.ts";
import type { Problem } from "../core/problem.ts";
import type { Findings } from "./examine.ts";
import { hasExtraLines, linesOf, type Verdict } from "./run.ts";
import type { Failure } from "./search.ts";
import { say } from "./words.ts";

/** What `check --json` prints. The words follow the language; the names do not. */
export type Report = {
  verdict: Verdict | "noFailure";
  summary: string;
  seed: number;
  /** How many inputs were tried, the failing one included. */
  tried: number;
  notes: string[];
  failure?: {
    input: string;
    expected: string;
    actual: string;
    /** The first line of `expected` that the output gets wrong, from 1. */
    line: number;
    errors: string;
    seconds: number;
  };
  diagnosis?: { name: string; title: string; fix: string; lesson: string };
};

export function toReport<Input>(
  problem: Problem<Input>,
  findings: Findings<Input> & { notes?: string[] },
): Report {
  const { seed, tried, mistake, limit } = findings;
  const notes = [
    ...findings.notes ?? [],
    ...findings.slowWhenContrived ? [say().contrived] : [],
  ];
  const failure = findings.failures.at(-1);
  if (!failure) {
    return {
      verdict: "noFailure",
      summary: say().noFailure(tried),
      seed,
      tried,
      notes,
    };
  }

  const { input, run, verdict } = failure;
  const expected = problem.answer(input);
  const actual = linesOf(run.output);
  return {
    verdict,
    summary: summary(failure, expected, limit),
    seed,
    tried,
    notes,
    failure: {
      input: problem.format(input),
      expected: expected.join("\n") + "\n",
      actual: run.output.slice(0, 10_000),
      line: 1 +
        Math.max(0, expected.findIndex((line, i) => line !== actual[i])),
      errors: run.errors,
      seconds: run.seconds,
    },
    diagnosis: mistake && {
      name: mistake.name,
      ...mistake.explain(),
      lesson: `notebooks/${getLanguage()}/${mistake.lesson}.ipynb`,
    },
  };
}

function summary<Input>(
  { verdict, run, allowed = 0 }: Failure<Input>,
  expected: string[],
  limit: number,
): string {
  const seconds = run.seconds.toFixed(1);
  switch (verdict) {
    case "wrongAnswer":
      return say().wrongAnswer;
    case "wrongFormat":
      return hasExtraLines(linesOf(run.output), expected)
        ? say().extraLines
        : say().wrongFormat;
    case "crash":
      return run.crash ? say().crash(run.crash) : say().memory;
    case "neverEnds":
      return run.stopped === "output" ? say().flood : say().neverEnds(seconds);
    case "tooSlow":
      return [
        say().tooSlow(seconds, !!run.stopped, limit),
        ...allowed < limit
          ? [say().share(Math.round(100 * allowed / limit), allowed.toFixed(1))]
          : [],
      ].join(" ");
  }
}

/** The report as paragraphs. Long inputs and outputs are cut short. */
export function reportText(
  { summary, failure, diagnosis, notes, verdict }: Report,
): string {
  if (!failure) return [summary, ...notes].join("\n\n");
  const sized = verdict !== "tooSlow";
  return [
    summary,
    sized && excerpt(say().input, failure.input),
    sized && excerpt(say().expected, failure.expected),
    sized && excerpt(say().actual, failure.actual),
    verdict === "crash" && failure.errors &&
    excerpt(say().errors, failure.errors, true),
    diagnosis
      ? say().diagnosis(diagnosis.title, diagnosis.fix, diagnosis.lesson)
      : verdict !== "wrongFormat" && say().unknown,
    ...notes,
  ].filter(Boolean).join("\n\n");
}

function excerpt(heading: string, text: string, bothEnds = false): string {
  const all = text.trimEnd().split("\n");
  // The cause is at the top of Java's stack trace, and at the bottom of Python's.
  const [head, tail] = bothEnds ? [5, 5] : [24, 0];
  const lines = all.length <= head + tail
    ? all
    : [...all.slice(0, head), "...", ...all.slice(all.length - tail)];
  const shown = text.trim()
    ? lines.map((line) => clip(line.trimEnd(), 100))
    : [say().nothing];
  return [heading, ...shown].join("\n  ");
}
