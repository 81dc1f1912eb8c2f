// What a check found: as a `Report` for scripts, and as text for people.

import { clip } from "../core/text.ts";
import { getLanguage } from "../core/language.ts";
import type { Diagnosis } from "./diagnose.ts";
import type { Findings } from "./examine.ts";
import {
  answersIn,
  isLoopLocated,
  linesOf,
  timeOf,
  type Verdict,
} from "./run.ts";
import type { Failure } from "./tester.ts";
import { toWatched, type Watched, type WatchWords } from "./watch/report.ts";
import { say } from "./words.ts";

/** What `check --json` prints. The words follow the language; the names do not. */
export type Report = {
  verdict: Verdict | "noFailure";
  summary: string;
  seed: number;
  /** How many inputs were tried, the failing one included. */
  tried: number;
  notes: string[];
  /** The lesson's functions that have the mistake. Empty if that is not known. */
  suspects: string[];
  failure?: {
    input: string;
    expected: string;
    actual: string;
    /** The first line of `expected` that the output gets wrong, from 1. */
    line: number;
    errors: string;
    /** What the compiler warned of, if it crashed. */
    warnings?: string;
    /** Words that say at which line it was stopped. Only a page knows that. */
    stoppedAt?: string;
    seconds: number;
    /** Where the diagnosis predicts that its run leaves the right one. */
    parting?: string;
    /** What to add to the `steps` command, to see the run that goes wrong. */
    stepsOptions: string[];
  };
  /** The one or two mistakes that every explanation has. Two are joined in one. */
  diagnosis?: NamedMistake;
  /** The mistakes of each explanation that fits. There are several only in a tie. */
  explanations: NamedMistake[][];
  /** Where its own grid was seen to leave the right run, if it was. */
  watched?: Watched;
  /** The input on which that was seen. It is the failing one, if it shows there. */
  watchedInput?: string;
};

type NamedMistake = {
  name: string;
  suspect?: string;
  title: string;
  fix: string;
  lesson: string;
};

export function toReport<Input>(findings: Findings<Input>): Report {
  const { seed, tried, diagnoses, tester: { problem, program, limit } } =
    findings;
  const { wrongPhase, suspect } = findings.watchFindings ?? {};
  const explanations = explanationsOf(diagnoses);
  const suspects = distinct(sharedBy(explanations, "suspect"), "suspect");
  if (suspect && explanations.length === 0) suspects.push(suspect);
  const notes = notesOf(findings);
  const common = { seed, tried, notes, suspects, explanations };
  const failure = findings.failures.at(-1);
  if (!failure) {
    return { verdict: "noFailure", summary: say().noFailure(tried), ...common };
  }

  const { input, run, verdict } = failure;
  const expected = problem.answer(input);
  const actual = answersIn(run.output, expected) ?? linesOf(run.output);
  const firstWrong = expected.findIndex((line, i) => line !== actual[i]);
  const line = Math.max(0, firstWrong) + 1;
  const rules = explanations.length === 1 ? diagnoses[0].rules : undefined;
  const difference = rules &&
    problem.catalogue!.describeDifference(input, rules);
  const certain = sharedBy(explanations, "title");
  return {
    verdict,
    summary: summary(failure, expected, limit),
    ...common,
    failure: {
      input: problem.format(input),
      expected: expected.join("\n") + "\n",
      actual: run.output.slice(0, 10_000),
      line,
      errors: run.errors,
      warnings: verdict === "crash" ? program.warnings : undefined,
      stoppedAt: run.stoppedAt,
      seconds: timeOf(run),
      parting: difference?.text,
      stepsOptions: difference?.stepsOptions ?? problem.stepsOptions?.(line) ??
        [],
    },
    diagnosis: certain[0] && {
      name: distinct(certain, "name").join("+"),
      title: distinct(certain, "title").join("; "),
      fix: distinct(certain, "fix").join(" "),
      lesson: certain[0].lesson,
    },
    watched: wrongPhase && toWatched(wrongPhase),
    watchedInput: wrongPhase && problem.format(wrongPhase.input),
  };
}

function notesOf<Input>(findings: Findings<Input>): string[] {
  const { tester, nearLimit, slowWhenContrived, outOfTime } = findings;
  const notes = [...tester.program.notes ?? []];
  if (nearLimit) {
    const { seconds, allowed } = nearLimit;
    notes.push(say().nearLimit(seconds.toFixed(1), allowed.toFixed(1)));
  }
  if (slowWhenContrived) notes.push(say().contrived);
  if (findings.unfinished) notes.push(say().unfinished);
  if (outOfTime?.shrink) notes.push(say().shrinkOutOfTime);
  if (outOfTime?.diagnose) notes.push(say().diagnosisOutOfTime);
  if (findings.watchFindings?.outOfTime) notes.push(say().watchOutOfTime);
  return notes;
}

/** Puts diagnoses into words. Variants that read the same count as one. */
function explanationsOf(diagnoses: Diagnosis[]): NamedMistake[][] {
  const all = diagnoses.map(({ mistakes }) =>
    mistakes.map(({ name, suspect, explain, lesson }) => ({
      name,
      suspect,
      ...explain(),
      lesson: `notebooks/${getLanguage()}/${lesson}.ipynb`,
    }))
  );
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}

/** The mistakes whose suspect, or title, is in every explanation. */
function sharedBy(
  explanations: NamedMistake[][],
  key: "suspect" | "title",
): NamedMistake[] {
  const [first = []] = explanations;
  return first.filter((mistake) =>
    explanations.every((all) => all.some((one) => one[key] === mistake[key]))
  );
}

/** One field of some mistakes, with no value twice. */
function distinct(mistakes: NamedMistake[], key: keyof NamedMistake): string[] {
  return [...new Set(mistakes.flatMap((mistake) => mistake[key] ?? []))];
}

function summary<Input>(
  { verdict, run, allowed = 0 }: Failure<Input>,
  expected: string[],
  limit: number,
): string {
  const seconds = timeOf(run).toFixed(1);
  switch (verdict) {
    case "wrongAnswer":
      return say().wrongAnswer;
    case "wrongFormat":
      return linesOf(run.output).length > expected.length
        ? say().extraLines
        : say().wrongFormat;
    case "crash":
      return run.crash ? say().crash(run.crash) : say().memory;
    case "neverEnds": {
      const how = run.stopped === "output"
        ? say().flood
        : say().neverEnds(seconds);
      return run.stoppedAt ? `${how}\n${run.stoppedAt}` : how;
    }
    case "tooSlow": {
      const tooSlow = say().tooSlow(seconds, !!run.stopped, limit);
      if (allowed >= limit) return tooSlow;
      const percent = Math.round(100 * allowed / limit);
      return `${tooSlow} ${say().share(percent, allowed.toFixed(1))}`;
    }
  }
}

/** The notebooks that teach a report's mistakes, by their paths in the project. */
export function lessonsOf({ explanations }: Report): string[] {
  return explanations.length === 1 ? distinct(explanations[0], "lesson") : [];
}

/** The report as paragraphs. Long inputs and outputs are cut short. */
export function reportText(report: Report, watch: WatchWords = {}): string {
  const { summary, failure, notes, verdict } = report;
  if (!failure) return [summary, ...notes].join("\n\n");
  // The input that a program is too slow on is large, and says nothing.
  const showsRun = verdict !== "tooSlow";
  const isLocated = report.watched || report.suspects.length > 0 ||
    isLoopLocated(verdict, failure);
  const isUnnamed = report.explanations.length === 0;
  return [
    summary,
    showsRun && excerpt(say().input, failure.input),
    showsRun && excerpt(say().expected, failure.expected),
    showsRun && excerpt(say().actual, failure.actual),
    failure.errors && excerpt(say().errors, failure.errors, true),
    failure.warnings && excerpt(say().warnings, failure.warnings),
    verdict !== "wrongFormat" && !(isUnnamed && isLocated) &&
    diagnosisText(report),
    // The grid that it was seen to hold takes the place of the one that was predicted.
    !report.watched && failure.parting,
    watch.input && excerpt(say().otherInput, watch.input),
    watch.title,
    watch.grids,
    watch.advice,
    ...notes,
  ].filter(Boolean).join("\n\n");
}

function diagnosisText({ explanations, suspects }: Report): string {
  if (explanations.length === 0) return say().unknown;
  if (explanations.length === 1) {
    return explanations[0]
      .map(({ suspect, title, fix }) => say().diagnosis(suspect, title, fix))
      .join("\n\n");
  }
  const examples = explanations.slice(0, 4)
    .map((mistakes) => mistakes.map(({ title }) => title).join("; "));
  return [say().tie(suspects.join(", ")), ...examples].join("\n  ");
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
