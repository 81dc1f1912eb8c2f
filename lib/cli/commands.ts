// The commands and their options. The large ones are loaded when they are run.

import { Command, CommanderError, Option } from "commander";
import { clip, columns } from "../core/text.ts";
import type { Flag } from "../core/problem.ts";
import { InputError } from "../input/error.ts";
import { PROBLEMS } from "../problems/list.ts";
import { printAnswer, readInput, write, writeLines } from "./io.ts";
import { ROOT } from "./paths.ts";
import { say } from "./words.ts";

export async function run(args: string[]): Promise<void> {
  try {
    await makeProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Help is a failure only if it was shown for want of a command.
    if (/\.(help|version)/.test(error.code)) Deno.exit(error.exitCode ? 2 : 0);
    const words = say().usageErrors[error.code];
    const cause = words
      ? `${words}: ${/'.*?'/.exec(error.message)}`
      : error.message.replace("error: ", "");
    throw new InputError(`${cause}\n${say().tryHelp}`);
  }
}

function makeProgram(): Command {
  const words = say();
  const { version } = JSON.parse(Deno.readTextFileSync(`${ROOT}/package.json`));
  const program = new Command("gridbook")
    .description(words.about)
    .version(version, "-V, --version", words.version)
    .option("--lang <language>", words.lang)
    .helpOption("-h, --help", words.help)
    .helpCommand(false)
    .configureHelp({
      showGlobalOptions: true,
      displayWidth: columns,
      styleTitle: (title) => words.titles[title] ?? title,
    })
    .configureOutput({ writeOut: write, outputError: () => {} })
    .exitOverride();

  addCommand(program, "lab", words.lab, [
    { flag: "--port <n>", help: words.port },
    { flag: "--no-browser", help: words.noBrowser },
    { flag: "--register", help: words.register },
  ]).action(async (options) => (await import("./lab/mod.ts")).lab(options));
  addCommand(program, "book", words.book, [{
    flag: "--out <dir>",
    help: words.out,
  }])
    .action(async (options) => (await import("./book.ts")).book(options));

  const [solve, steps, generate, check, grade] =
    (["solve", "steps", "generate", "check", "grade"] as const)
      .map((name) =>
        addCommand(program, name, words[name]).on("command:*", refuseProblem)
      );
  for (const problem of PROBLEMS) {
    const help = problem.help();
    const addUnder = (parent: Command, flags?: Flag[]): Command =>
      addCommand(parent, problem.name, help.summary, flags);
    addUnder(solve).argument("[file]", words.file).action((file) =>
      printAnswer(problem, file)
    );
    addUnder(steps, help.steps).argument("[file]", words.file).action((
      file,
      options,
    ) => writeLines(problem.steps(problem.parse(readInput(file)), options)));
    addUnder(generate, [
      { flag: "--seed <n>", help: words.seed },
      ...help.generate,
      { flag: "--worst", help: words.worst },
    ]).action(async (options) =>
      write(problem.format(await problem.generate(options)))
    );
    addUnder(check, [
      { flag: "--seed <n>", help: words.checkSeed },
      { flag: "--seconds <n>", help: words.checkSeconds },
      { flag: "--json", help: words.json },
    ]).argument("<program...>", words.program).action(async (target, options) =>
      (await import("./check.ts")).check(problem, target, options)
    );
    addUnder(grade).argument("<file>", words.gradeFile).action(async (file) =>
      (await import("./grade.ts")).grade(problem, file)
    );
  }
  return program;
}

/** To the parser, a problem's name is a command. A user would not call it that. */
function refuseProblem([name]: string[]): never {
  const list = PROBLEMS.map((problem) =>
    `  ${problem.name.padEnd(8)} ${problem.help().summary}`
  );
  throw new InputError([say().unknownProblem(clip(name)), ...list].join("\n"));
}

function addCommand(
  parent: Command,
  name: string,
  summary: string,
  flags: Flag[] = [],
): Command {
  const command = parent.command(name).description(summary).helpCommand(false);
  for (const { flag, help } of flags) {
    const option = new Option(flag, help);
    if (flag.endsWith("<n>")) {
      option.argParser((text) => {
        if (/^\d+$/.test(text)) return Number(text);
        throw new InputError(say().notWhole(option.long!, clip(text)));
      });
    }
    command.addOption(option);
  }
  return command;
}
