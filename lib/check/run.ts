// A program, one run of it, and how its output is judged.

import type { Shape } from "../core/grid.ts";
import type { Trace } from "./watch/moments.ts";

/** One run on one input. */
export type Run = {
  output: string;
  /** The end of what it wrote to standard error. */
  errors: string;
  seconds: number;
  /** Its processor time, where the system tells. A busy machine does not add to it. */
  cpuSeconds?: number;
  /** How it failed, such as "exit 1" or "SIGSEGV", if it did. */
  crash?: string;
  /** Why we stopped it, if we did. */
  stopped?: "time" | "output" | "memory";
  /** Words that say at which line that was, if it is known. */
  stoppedAt?: string;
};

/** Something that can be run on inputs: a process, or a function. */
export type Program<Input> = {
  run(input: Input, seconds: number): Promise<Run>;
  /** Runs it under watch/tracer.py. There is no trace if that did not get to its end. */
  trace?(
    input: Input,
    shape: Shape,
    seconds: number,
  ): Promise<Trace | undefined>;
  /** Its text as its author wrote it, to quote the lines of a trace from. */
  source?: string;
  /** Whether its prints are heard, so that they could show its grid. */
  canPrint?: boolean;
  /** Python is given more time by some judges. */
  python?: boolean;
  /** It runs where the clock says little about a judge's, so its speed is not judged. */
  untimed?: boolean;
  /** What to tell its author, whatever the verdict. */
  notes?: string[];
  /** What the compiler warned of, to show if it crashes. */
  warnings?: string;
  /** The time in seconds, if it runs on a clock of its own, as in a test. */
  clock?(): number;
};

export type Verdict =
  | "wrongAnswer"
  | "wrongFormat"
  | "crash"
  | "neverEnds"
  | "tooSlow";

/** The lines of an output, less the white space that judges ignore. */
export function linesOf(output: string): string[] {
  return output.split("\n").map((line) => line.trim().replace(/\s+/g, " "))
    .filter(Boolean);
}

/** Whether two outputs agree, line by line. */
export function sameLines(lines: unknown[], expected: string[]): boolean {
  return lines.length === expected.length &&
    lines.every((line, i) => line === expected[i]);
}

/** What is wrong with a run on a small input, if anything. */
export function verdictOf(run: Run, expected: string[]): Verdict | undefined {
  if (run.crash || run.stopped === "memory") return "crash";
  if (run.stopped) return "neverEnds";
  if (sameLines(linesOf(run.output), expected)) return;
  return sameLines(answersIn(run.output, expected) ?? [], expected)
    ? "wrongFormat"
    : "wrongAnswer";
}

/**
 * The answers in an output, as the judge would want them. They may stand among
 * debug prints, or be written wrongly: "5" or "#1: 5" for "#1 5".
 */
export function answersIn(
  output: string,
  expected: string[],
): string[] | undefined {
  const lines = linesOf(output);
  // What stands before each number: "#1 " for pinball, and otherwise nothing.
  const heads = expected.map((line) => line.replace(/-?\d+$/, ""));
  const wellFormed = heads.map((head) =>
    lines.findLast((line) =>
      line.startsWith(head) && /^-?\d+$/.test(line.slice(head.length))
    )
  );
  if (wellFormed.every((line) => line !== undefined)) return wellFormed;
  // Otherwise take the number that ends each line, or each "#" part of a lone line.
  const pieces = lines.length === 1 && heads[0]
    ? lines[0].split(/(?=#)/)
    : lines;
  const numbers = pieces.map((piece, i) =>
    /(-?\d+)(?:\.0)?,?$/.exec(
      piece.trim().replace(heads[i]?.trim(), "").slice(-200),
    )?.[1]
  );
  if (numbers.length !== heads.length || numbers.includes(undefined)) return;
  return numbers.map((number, i) => heads[i] + number);
}

/** Processor time, unless several threads have made that longer than the clock's. */
export function timeOf({ seconds, cpuSeconds = seconds }: Run): number {
  return Math.min(seconds, cpuSeconds);
}

/** The number in a line of an answer: "5" in "#1 5". */
export function numberIn(line: string): string {
  return line.split(" ").at(-1)!;
}

/**
 * Whether a program that never ends was stopped at a known line. A report then
 * has no need to say what it could not find out.
 */
export function isLoopLocated(
  verdict: Verdict | "noFailure",
  { stoppedAt }: Pick<Run, "stoppedAt">,
): boolean {
  return verdict === "neverEnds" && !!stoppedAt;
}
