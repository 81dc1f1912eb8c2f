// The `check` command: examines a program, and prints the report.

import { join, resolve } from "node:path";
import { examine } from "../check/examine.ts";
import { processProgram } from "../check/process/mod.ts";
import { Workspace } from "../check/process/workspace.ts";
import { lessonsOf, reportText, toReport } from "../check/report.ts";
import { watchWords } from "../check/watch/report.ts";
import { say as checkWords } from "../check/words.ts";
import { InputError } from "../input/error.ts";
import { option, validate } from "../input/schema.ts";
import { MAX_SEED, type Problem } from "../core/problem.ts";
import { status, write } from "./io.ts";
import { ownCommand, ROOT } from "./paths.ts";
import { exitOnSignals } from "./signals.ts";
import { say } from "./words.ts";

type Options = { seed?: number; seconds?: number; json?: boolean };

export async function check(
  problem: Problem,
  args: string[],
  options: Options,
): Promise<void> {
  // The parser of options drops the "--", which makes the rest a command.
  const isCommand = Deno.args.includes("--");
  if (!isCommand && args.length > 1) throw new InputError(say().oneProgram);
  const seed = validate(
    option("--seed", 0, MAX_SEED),
    options.seed ?? Math.floor(Math.random() * 1e6),
  );
  exitOnSignals();
  if (!Deno.stderr.isTerminal()) console.error(say().checking);
  using workspace = new Workspace();
  const program = await processProgram(
    workspace,
    problem,
    isCommand ? { command: args, cwd: resolve() } : { path: resolve(args[0]) },
  );
  const findings = await examine(problem, program, {
    seed,
    seconds: options.seconds,
    onProgress: (stage, runs) =>
      status(checkWords().progress(checkWords().stages[stage], runs)),
  }).finally(() => status(""));

  const report = toReport(findings);
  const { failure } = report;
  const file = failure && saveNew(`${problem.name}-failure`, failure.input);
  const stepsOf = (...args: string[]): string =>
    [ownCommand(), "steps", problem.name, ...args].join(" ");
  const steps = file && stepsOf(file, ...failure.stepsOptions);
  if (failure) Deno.exitCode = 1;
  if (options.json) {
    return write(JSON.stringify({ ...report, file, steps }, null, 2) + "\n");
  }
  const watch = watchWords(findings);
  const other = watch.input &&
    saveNew(`${problem.name}-failure-watched`, watch.input);
  // In full, so that an editor's terminal opens it on a click from any folder.
  const lessons = lessonsOf(report).map((path) => join(ROOT, path));
  const closing = [
    ...lessons.map(checkWords().lesson),
    lessons.length > 0 && say().openLessons(ownCommand()),
    file && say().saved(file, steps!),
    other && say().savedOther(other, stepsOf(other)),
    say().replay(seed),
  ].filter(Boolean).join("\n");
  write(`${reportText(report, watch)}\n\n${closing}\n`);
}

/** Saves a text where the user stands, under a name that is not yet taken. */
function saveNew(stem: string, text: string): string | undefined {
  for (let number = 1;; number++) {
    const name = `${stem}${number > 1 ? `-${number}` : ""}.txt`;
    try {
      Deno.writeTextFileSync(name, text, { createNew: true });
      return name;
    } catch (error) {
      if (error instanceof Deno.errors.AlreadyExists) continue;
      console.error("%s", say().notSaved((error as Error).message));
      return;
    }
  }
}
