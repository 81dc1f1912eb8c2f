// From a learner's file to a command that runs it.

import { isBuiltin } from "node:module";
import { basename, dirname, extname, join } from "node:path";
import { InputError } from "../../input/error.ts";
import { clip, printable } from "../../core/text.ts";
import TRACER from "../watch/tracer.py" with { type: "text" };
import { gather, type SourceFile } from "./gather.ts";
import { ALL_HEADERS } from "./header.ts";
import { adapt, dropCodingLine, readJava } from "./source.ts";
import { textOf } from "./streams.ts";
import { compileCommand, pythons, startCommand } from "./system.ts";
import { say } from "./words.ts";
import type { Invocation, Workspace } from "./workspace.ts";

/** A program that is ready to run, and what to tell its author about it. */
export type Built = Ready & {
  python: boolean;
  notes: string[];
  source?: string;
};
type Ready = Invocation & {
  warnings?: string;
  /** The command that runs it under the tracer, less the grid's rows and columns. */
  traced?: string[];
};

/** A program could not be got ready. That is no verdict on what it does. */
export class BuildError extends InputError {
  override name = "BuildError";

  constructor(message: string) {
    super(message);
    // Only the name changes. The rest of the stack points at the reader's cell.
    this.stack = this.stack!.replace("InputError", this.name);
  }
}

type BuildJob = {
  workspace: Workspace;
  path: string;
  /** The file itself, renamed so that it clashes with no other and has no odd letters. */
  main: SourceFile;
  helpers: SourceFile[];
  stackKb?: number;
};

const { os } = Deno.build;
const COMPILE_SECONDS = 60;

const BUILDERS: Record<string, (job: BuildJob) => Promise<Ready>> = {
  ".py": python,
  ".c": (job) => native(job, ["gcc", "clang"], "gnu11"),
  // C++17 took names that older programs use for their own, such as `visit`.
  ".cpp": (job) => native(job, ["g++", "clang++"], "gnu++17", "gnu++14"),
  ".cc": (job) => BUILDERS[".cpp"](job),
  ".java": java,
  ".js": script,
  ".ts": script,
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
  const source = textOf(bytes);
  const sources = gather(path, source).map((file) => ({
    ...file,
    ...adapt(file.code, extension, os),
  }));
  const notes = sources.flatMap(({ name, use }) =>
    use
      ? [say().usesFile(printable(name), use.line, clip(use.snippet, 60))]
      : []
  );
  const [own, ...helpers] = sources;
  const main = { ...own, name: `_main_${extension}` };
  return {
    ...await builder({ workspace, path, main, helpers, stackKb }),
    files: [...new Set(sources.flatMap(({ files }) => files))],
    alias: [main.name, own.name],
    source,
    python: extension === ".py",
    notes: notes.slice(0, 1),
  };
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

/** Gives what the compiler wrote, if it succeeds. */
async function compile(
  { workspace, path, main }: BuildJob,
  invocation: Invocation,
): Promise<string[]> {
  const { crash, stopped, errors, output } = await workspace.run(
    { ...invocation, alias: [main.name, basename(path)] },
    "",
    COMPILE_SECONDS,
  );
  const lines = (output + errors).trim().split(/\r?\n/).map(printable);
  if (!crash && !stopped) return lines;
  const heading = say().compileError(printable(basename(path)));
  throw new BuildError([heading, ...lines.slice(0, 30)].join("\n"));
}

/** The real interpreter, because a version manager's wrapper can be slow to start. */
export async function findPython(workspace: Workspace): Promise<string> {
  const probe = ["-X", "utf8", "-c", "import sys; print(sys.executable)"];
  const [, python] = await findTool(workspace, pythons(os), ...probe);
  return python;
}

async function python(job: BuildJob): Promise<Ready> {
  const { workspace, main: { name, code } } = job;
  const python = await findPython(workspace);
  workspace.save(name, dropCodingLine(code));
  await compile(job, { command: [python, "-I", "-m", "py_compile", name] });
  // The folder goes last on the path, so that its modules are found, and a
  // learner's own "queue.py" does not hide Python's.
  workspace.save(
    "sitecustomize.py",
    `import sys\nsys.path.append(${JSON.stringify(dirname(job.path))})\n`,
  );
  workspace.save("_tracer_.py", TRACER);
  const start = [python, "-B", "-X", "utf8"];
  return {
    command: [...start, join(workspace.folder, name)],
    traced: [...start, "_tracer_.py", name],
    env: { PYTHONPATH: workspace.folder },
  };
}

async function native(
  job: BuildJob,
  names: string[],
  standard: string,
  older?: string,
): Promise<Ready> {
  const { workspace, main, helpers, stackKb } = job;
  const [compiler] = await findTool(workspace, names, "--version");
  for (const { name, code } of [main, ...helpers]) workspace.save(name, code);
  const linked = helpers.filter(({ linked }) => linked).map(({ name }) => name);
  // This folder is searched last, so a compiler that has the header uses its own.
  workspace.save("_include_/bits/stdc++.h", ALL_HEADERS);
  const folders = ["-iquote", dirname(job.path), "-idirafter", "_include_"];
  const args = [...folders, main.name, ...linked];
  const attempt = (standard: string): Promise<string[]> =>
    compile(
      job,
      compileCommand(os, compiler, [`-std=${standard}`, ...args], stackKb),
    );
  const lines = await attempt(standard).catch((error) => {
    if (!older) throw error;
    return attempt(older).catch(() => Promise.reject(error));
  });
  // A full path is that of a system header, which the learner cannot mend.
  const warnings = lines.filter((line) =>
    /^[^/:][^:]*:[\d:]+ warning/.test(line)
  );
  return {
    command: startCommand(os, join(workspace.folder, "main.exe"), stackKb),
    warnings: warnings.slice(0, 10).join("\n") || undefined,
  };
}

/** The compiler is itself a Java program, and ends before its slower optimiser would pay. */
const JAVAC = ["javac", "-J-XX:TieredStopAtLevel=1"];

async function java(job: BuildJob): Promise<Ready> {
  const { workspace, helpers, stackKb } = job;
  await findTool(workspace, ["javac"], "-version");
  const { code, file, main } = readJava(job.main.code);
  workspace.save(file, code);
  const command = [...JAVAC, "-encoding", "UTF-8", "-nowarn", "-cp", ".", file];
  // Alone first, so that a learner's own "Queue.java" does not hide Java's.
  await compile(job, { command }).catch((error) => {
    if (helpers.length === 0) throw error;
    for (const { name, code } of helpers) {
      workspace.save(name, readJava(code).code);
    }
    return compile(job, { command });
  });
  const stack = stackKb ? [`-Xss${stackKb}k`] : [];
  const quick = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx512m"];
  return { command: ["java", ...stack, ...quick, "-cp", ".", main] };
}

async function script(job: BuildJob): Promise<Ready> {
  // Left to guess, Deno takes a script with a `for await` for CommonJS.
  if (!/\brequire\s*\(/.test(job.main.code)) {
    job.main.name = job.main.name.replace(".", ".m");
  }
  const sources = [job.main, ...job.helpers];
  for (const { name, code } of sources) job.workspace.save(name, code);
  // Only a program that needs a package, or a file above its folder, runs in place.
  const whole = sources.every(({ absent }) => absent.every(isBuiltin));
  const file = whole ? job.main.name : job.path;
  // With this, a file that has no `import` or `export` may use `require`.
  const args = ["--unstable-detect-cjs", "--quiet", "--no-lock", file];
  await compile(job, { command: [Deno.execPath(), "cache", ...args] });
  return { command: [Deno.execPath(), "run", "-A", ...args] };
}
