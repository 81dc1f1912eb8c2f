// `deno task test`: runs every test, in several processes at once.
//
// `deno test --parallel` would use threads of one large process. The larger a
// process, the longer it takes to start a program, and we start thousands.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT, run, tempFolder } from "./support/mod.ts";
import { buildSite } from "./support/site.ts";

/** One `deno test`. */
type Job = { name: string; args: string[]; needsSite?: boolean };

/** These start first, in this order, so that none is left running alone at the end. */
const LONG = [
  "lab",
  "package",
  "live_cells",
  "playground",
  "kept_work",
  "mistakes",
  "site",
  "exercises",
  "notebooks",
  "checker",
  "mutants",
];
/** One more than the cores, because a test often waits. */
const AT_ONCE = navigator.hardwareConcurrency + 1;

function allJobs(): Job[] {
  const jobs = readdirSync(join(ROOT, "tests"), {
    recursive: true,
    encoding: "utf8",
  })
    .filter((file) => file.endsWith("_system.ts"))
    .map((file) => join("tests", file))
    .sort()
    .map((file) => ({
      name: file,
      args: [file],
      needsSite: Deno.readTextFileSync(join(ROOT, file)).includes("builtSite"),
    }));
  const long = LONG.flatMap((word) =>
    jobs.filter(({ name }) => basename(name) === `${word}_system.ts`)
  );
  const quick = {
    name: "*_test.ts and the examples in comments",
    args: ["--doc", "--", "with-the-rest"],
  };
  return [...long, quick, ...jobs.filter((job) => !long.includes(job))];
}

const deno = (args: string[], env = {}) =>
  run([Deno.execPath(), ...args], { cwd: ROOT, env });

const siteFolder = await tempFolder();
let site: Promise<string | undefined> | undefined;

/** If the build fails, each test that needs it tries too, and so reports why. */
async function siteVariable() {
  const path =
    await (site ??= buildSite(siteFolder.path).catch(() => undefined));
  return path ? { BUILT_SITE: path } : {};
}

/** Prints what the job printed, in one piece, and gives its counts. */
async function runJob({ name, args, needsSite }: Job) {
  console.log(`Started ${name}`);
  const start = performance.now();
  const { code, out, err } = await deno(
    ["test", "-A", "--no-check", ...args],
    needsSite ? await siteVariable() : {},
  );
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(`\nFinished ${name}\n${out}${err}`);

  const summary = out.match(/^(ok|FAILED) \| .*/gm)?.at(-1) ?? "";
  const count = (word: string): number =>
    Number(RegExp(`(\\d+) ${word}`).exec(summary)?.[1] ?? 0);
  return {
    name,
    seconds,
    passed: count("passed"),
    // A process that dies prints no summary.
    failed: count("failed") || (code === 0 && summary ? 0 : 1),
    // A skipped step is printed as "0 ignored (1 step)".
    ignored: count("ignored") || (summary.includes("ignored") ? 1 : 0),
  };
}

// The first bundle installs esbuild, and two jobs that raced to do so would fail.
await deno(["bundle", "tests/support/shared.ts"]);

const waiting = Deno.args.length > 0
  ? [{ name: Deno.args.join(" "), args: Deno.args }]
  : allJobs();
const results: Awaited<ReturnType<typeof runJob>>[] = [];
await Promise.all(Array.from({ length: AT_ONCE }, async () => {
  while (waiting.length > 0) results.push(await runJob(waiting.shift()!));
}));
await siteFolder[Symbol.asyncDispose]();

results.sort((a, b) => b.seconds - a.seconds);
for (const { name, seconds, failed } of results) {
  const verdict = failed ? "FAILED" : "ok";
  console.log(`${`${seconds}`.padStart(5)} s  ${verdict.padEnd(6)}  ${name}`);
}
const [passed, failed, ignored] = (["passed", "failed", "ignored"] as const)
  .map((kind) => results.reduce((sum, result) => sum + result[kind], 0));
if (ignored > 0) console.log("\nSome tests were skipped.");
console.log(`\n${passed} passed, ${failed} failed`);
Deno.exit(failed > 0 ? 1 : 0);
