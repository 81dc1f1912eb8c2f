// What it is to run a program, and what a run comes to.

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
};

/** Something that can be run on inputs: a process, or a function. */
export type Program<Input> = {
  run(input: Input, seconds: number): Promise<Run>;
  /** Python is given more time by some judges. */
  python?: boolean;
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

/** What is wrong with a run on a small input, if anything. */
export function verdictOf(run: Run, expected: string[]): Verdict | undefined {
  if (run.crash || run.stopped === "memory") return "crash";
  if (run.stopped) return "neverEnds";
  const actual = linesOf(run.output);
  if (actual.join("\n") === expected.join("\n")) return;
  return hasExtraLines(actual, expected) || sameNumbers(actual, expected)
    ? "wrongFormat"
    : "wrongAnswer";
}

/** Whether the right lines are all there, in order, among others. */
export function hasExtraLines(actual: string[], expected: string[]): boolean {
  let found = 0;
  for (const line of actual) if (line === expected[found]) found++;
  // A bare number amid debug prints may be there by chance.
  const telling = /\D/.test(expected[0]) ||
    [actual[0], actual.at(-1)].includes(expected[0]);
  return found === expected.length && actual.length > found && telling;
}

/** Whether the answers are right but dressed wrongly: "5" for "#1 5". */
function sameNumbers(actual: string[], expected: string[]): boolean {
  const answers = (lines: string[]): string =>
    lines.map((line) => /(-?\d+)(?:\.0)?\D*$/.exec(line.slice(-200))?.[1])
      .join();
  const squeezed = (lines: string[]): string =>
    lines.join("").replaceAll(" ", "");
  return answers(actual) === answers(expected) ||
    (expected.length > 1 && squeezed(actual) === squeezed(expected));
}
