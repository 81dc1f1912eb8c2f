// The `gridbook` command. Exit 0 is success, 1 a failure that `check` found,
// and 2 bad input or usage.

import { join } from "node:path";
import { Command, CommanderError } from "commander";
import stringWidth from "string-width";
import { InputError } from "../input/error.ts";
import { setLanguage } from "../core/language.ts";
import { progressBar, setProgressDisplay } from "../core/progress.ts";
import { addBook } from "./book.ts";
import { addCheck } from "./check.ts";
import { addGenerate } from "./generate.ts";
import { status, UsageError, write } from "./io.ts";
import { addLab } from "./lab/mod.ts";
import { chosenLanguage, systemLanguage } from "./locale.ts";
import { ROOT } from "./paths.ts";
import { addSolve } from "./solve.ts";
import { addSteps } from "./steps.ts";
import { say } from "./words.ts";

function makeProgram(): Command {
  const { version } = JSON.parse(
    Deno.readTextFileSync(join(ROOT, "package.json")),
  );
  const program = new Command("gridbook")
    .description(say().about)
    .version(version, "-V, --version", say().version)
    .option("--lang <language>", say().lang)
    .helpOption("-h, --help", say().help)
    .helpCommand(false)
    .configureHelp({
      showGlobalOptions: true,
      displayWidth: stringWidth,
      styleTitle: (title) => say().titles[title] ?? title,
    })
    .configureOutput({ writeOut: write, outputError: () => {} })
    .exitOverride();
  for (
    const add of [addLab, addBook, addSolve, addSteps, addGenerate, addCheck]
  ) {
    add(program);
  }
  for (const command of program.commands) command.helpCommand(false);
  return program;
}

/** What to tell the user of an error that is theirs to mend. Others are bugs. */
function explain(error: unknown): string {
  if (error instanceof CommanderError) {
    const fault = say().usageFaults[error.code];
    const name = /'.*?'/.exec(error.message);
    const cause = fault
      ? `${fault}: ${name}`
      : error.message.replace("error: ", "");
    return `${cause}\n${say().tryHelp}`;
  }
  const fromSystem = error instanceof Error && "code" in error;
  if (
    error instanceof InputError || error instanceof UsageError || fromSystem
  ) {
    return error.message;
  }
  throw error;
}

try {
  setLanguage(systemLanguage());
  setLanguage(chosenLanguage(Deno.args) ?? systemLanguage());
  setProgressDisplay((fraction) => status(progressBar(fraction)));
  await makeProgram().parseAsync(Deno.args, { from: "user" });
} catch (error) {
  if (error instanceof CommanderError && /\.(help|version)/.test(error.code)) {
    Deno.exit(error.exitCode === 0 ? 0 : 2);
  }
  console.error("gridbook: %s", explain(error));
  Deno.exit(2);
}
