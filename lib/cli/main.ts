// The `gridbook` command. Exit 0 is success, 1 a failure that `check` or
// `grade` found, and 2 bad input or usage.

import { getLanguage, setLanguage } from "../core/language.ts";
import { progressBar, setProgressDisplay } from "../core/progress.ts";
import { InputError } from "../input/error.ts";
import { PROBLEMS } from "../problems/list.ts";
import { printAnswer, status } from "./io.ts";
import { chosenLanguage, systemLanguage } from "./locale.ts";
import { enterUsersFolder } from "./paths.ts";

// In a variable, since Deno reads ahead whatever an `import("…")` spells out,
// and that would slow `solve`.
const COMMANDS = "./commands.ts";

try {
  setLanguage(systemLanguage());
  setLanguage(chosenLanguage(Deno.args) ?? getLanguage());
  setProgressDisplay((fraction) => status(progressBar(fraction)));
  enterUsersFolder();
  // Loading the parser of options would add half again to a plain `solve`.
  const [command, name, file, ...rest] = Deno.args;
  const problem = PROBLEMS.find((problem) => problem.name === name);
  if (
    command === "solve" && problem && !/^-./.test(file) && rest.length === 0
  ) {
    printAnswer(problem, file);
  } else await (await import(COMMANDS)).run(Deno.args);
} catch (error) {
  // These are the user's to mend, or the system's. Any other is a bug.
  if (
    !(error instanceof InputError || error instanceof Error && "code" in error)
  ) throw error;
  console.error("gridbook: %s", error.message);
  Deno.exit(2);
}
