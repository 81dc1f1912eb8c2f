// From a learner's file to a command that runs it.

import { basename, dirname, extname, join } from "node:path";
import { clip, InputError, printable } from "../../input/error.ts";
import {
  dropCodingLine,
  muteRedirects,
  namedFile,
  readJava,
} from "./source.ts";
import { say } from "./words.ts";
import { type Launch, textOf, type Workspace } from "./workspace.ts";

/** A program that is ready to run, and what to tell its author about it. */
export type Built = Launch & { python: boolean; notes: string[] };

/** A program could not be got ready. That is no verdict on what it does. */
export class BuildError extends InputError {
  override name = "BuildError";

  constructor(message: string) {
    super(message);
    this.stack = `${this.name}: ${message}`;
  }
}

type Job = {
  workspace: Workspace;
  path: string;
  code: string;
  stackKb?: number;
  /** Writes the copy, and returns its path. */
  save(name: string, code: string): string;
};

const WINDOWS = Deno.build.os === "windows";
const COMPILE_SECONDS = 60;

const BUILDERS: Record<string, (job: Job) => Promise<Launch>> = {
  ".py": python,
  ".c": (job) => native(job, ["gcc", "clang"], "-std=gnu11"),
  ".cpp": (job) => native(job, ["g++", "clang++"], "-std=gnu++17"),
  ".cc": (job) => BUILDERS[".cpp"](job),
  ".java": java,
  ".js": (job) => script(job, "js"),
  ".ts": (job) => script(job, "ts"),
};

/** Compiles a copy of a file in the workspace. */
export async function build(
  workspace: Workspace,
  path: string,
  stackKb?: number,
): Promise<Built> {
  const extension = extname(path).toLowerCase();
  const builder = BUILDERS[extension];
  if (!builder) {
    throw new BuildError(say().unknownKind(printable(basename(path))));
  }
  const bytes = await Deno.readFile(path).catch(() => {
    throw new BuildError(say().unreadable(printable(path)));
  });
  const { code, muted } = muteRedirects(textOf(bytes));
  const file = namedFile(code);
  const notes = muted
    ? [say().muted(clip(muted, 60))]
    : file
    ? [say().namesFile(clip(file, 60))]
    : [];
  const save = (name: string, code: string): string => {
    const copy = join(workspace.folder, name);
    Deno.writeTextFileSync(copy, code);
    return copy;
  };
  const launch = await builder({ workspace, path, code, stackKb, save });
  return { ...launch, python: extension === ".py", notes };
}

/** The first of some tools that answers, and what it answered. */
async function findTool(
  workspace: Workspace,
  names: string[],
  ...probe: string[]
): Promise<[string, string]> {
  for (const name of names) {
    const run = await workspace.run(
      { command: [name, ...probe] },
      "",
      COMPILE_SECONDS,
    ).catch(() => undefined);
    if (run && !run.crash) return [name, run.output.trim()];
  }
  throw new BuildError(say().noTool(names.join(", ")));
}

async function compile(
  { workspace, path }: Job,
  ...command: string[]
): Promise<void> {
  const { crash, stopped, errors, output } = await workspace.run(
    { command },
    "",
    COMPILE_SECONDS,
  );
  if (!crash && !stopped) return;
  const lines = (output + errors).trim().split("\n").slice(0, 30).map(
    printable,
  );
  throw new BuildError(
    [say().compileError(printable(basename(path))), ...lines].join("\n"),
  );
}

async function python(job: Job): Promise<Launch> {
  const names = WINDOWS ? ["py", "python", "python3"] : ["python3", "python"];
  // The real interpreter, because a version manager's wrapper can be slow to start.
  const [, python] = await findTool(
    job.workspace,
    names,
    "-X",
    "utf8",
    "-c",
    "import sys; print(sys.executable)",
  );
  const copy = job.save("solution.py", dropCodingLine(job.code));
  await compile(job, python, "-I", "-m", "py_compile", copy);
  // The folder goes last on the path, so that its modules are found, and a
  // learner's own "queue.py" does not hide Python's.
  job.save(
    "sitecustomize.py",
    `import sys\nsys.path.append(${JSON.stringify(dirname(job.path))})\n`,
  );
  return {
    command: [python, "-B", "-X", "utf8", copy],
    env: { PYTHONPATH: job.workspace.folder },
  };
}

async function native(
  job: Job,
  names: string[],
  standard: string,
): Promise<Launch> {
  const [compiler] = await findTool(job.workspace, names, "--version");
  const copy = job.save(`solution${extname(job.path).toLowerCase()}`, job.code);
  const binary = join(job.workspace.folder, "solution.exe");
  const flags = [
    "-O2",
    "-w",
    standard,
    "-Dscanf_s=scanf",
    "-iquote",
    dirname(job.path),
  ];
  await compile(job, compiler, ...flags, copy, "-o", binary, "-lm");
  if (WINDOWS || !job.stackKb) return { command: [binary] };
  return {
    command: ["/bin/sh", "-c", `ulimit -s ${job.stackKb}; exec "$0"`, binary],
  };
}

async function java(job: Job): Promise<Launch> {
  await findTool(job.workspace, ["javac"], "-version");
  const { code, file, main } = readJava(job.code);
  await compile(
    job,
    "javac",
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-d",
    ".",
    job.save(file, code),
  );
  const stack = job.stackKb ? [`-Xss${job.stackKb}k`] : [];
  const quick = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx512m"];
  return { command: ["java", ...stack, ...quick, "-cp", ".", main] };
}

async function script(job: Job, extension: string): Promise<Launch> {
  // Only a module with imports of its own has to run where it is. A script that
  // uses `require` has to be named for Deno to allow that.
  const inPlace = /\b(?:from|import)\s*["'](?!node:)/.test(job.code);
  const commonJs = /\brequire\s*\(/.test(job.code) &&
    !/^\s*import\s/m.test(job.code);
  const file = inPlace
    ? job.path
    : job.save(`solution.${commonJs ? "c" : "m"}${extension}`, job.code);
  const quiet = ["--quiet", "--no-lock"];
  await compile(job, Deno.execPath(), "cache", ...quiet, file);
  return { command: [Deno.execPath(), "run", "-A", ...quiet, file] };
}
