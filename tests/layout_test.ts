import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { PROBLEMS } from "../lib/problems/list.ts";
import { projectFiles } from "./support/files.ts";
import { PERMITTED, ROOT } from "./support/mod.ts";

const NAMES = PROBLEMS.map(({ name }) => name).join("|");
const problemOf = (file: string) => RegExp(`^(${NAMES})/`).exec(file)?.[1];

/** From the bottom up. A file may import from its own level and those below. */
const LEVELS = [
  "core/",
  "input/",
  "display/",
  "grade/",
  `(${NAMES})/`,
  "problems/",
  "check/",
  "(mod|figures|check).ts",
  "notebook/",
  "site/",
  "cli/",
  "authoring/",
];
const levelOf = (file: string) =>
  LEVELS.findIndex((start) => RegExp(`^${start}`).test(file));

/** From the disk if we may read it, because the list lacks a file that is new. */
async function libraryFiles() {
  if (!PERMITTED) return await projectFiles(/^lib\//);
  return readdirSync(join(ROOT, "lib"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => ({
      path: `lib/${name.replaceAll("\\", "/")}`,
      text: readFileSync(join(ROOT, "lib", name), "utf8"),
    }));
}

const sources = new Map((await libraryFiles()).map(({ path, text }) => [
  path.slice("lib/".length),
  text.replace(/\/\*\*[^]*?\*\/|^\s*\/\/.*/gm, ""),
]));

const ANY_IMPORT = /\b(?:from |import |import\(\s*)"([^"]+)"/g;
const EAGER_IMPORT = /^(?:import|export) (?!type )(?:[^;]*?from )?"([^"]+)"/gm;

function importsOf(file: string, pattern = ANY_IMPORT) {
  return [...sources.get(file)!.matchAll(pattern)].map(([, path]) =>
    path.startsWith(".") ? posix.join(posix.dirname(file), path) : path
  );
}

/** All that loading a file loads at once, packages included. */
function loadedBy(file: string) {
  const reached = new Set([file]);
  for (const next of reached) {
    if (!sources.has(next)) continue;
    for (const path of importsOf(next, EAGER_IMPORT)) reached.add(path);
  }
  return [...reached];
}

Deno.test("imports point one way, and no problem uses another", () => {
  for (const file of sources.keys()) {
    assert.ok(levelOf(file) >= 0, `${file} has no level`);
    for (
      const imported of importsOf(file).filter((path) => path.endsWith(".ts"))
    ) {
      assert.ok(
        sources.has(imported),
        `${imported} is not listed. Run \`deno task list-files\`.`,
      );
      assert.ok(
        levelOf(imported) <= levelOf(file),
        `${file} imports ${imported}`,
      );
      if (!problemOf(file) || !problemOf(imported)) continue;
      assert.equal(
        problemOf(imported),
        problemOf(file),
        `${file} imports ${imported}`,
      );
    }
  }
});

Deno.test("shared code names no problem", () => {
  const registers = [
    "mod.ts",
    "figures.ts",
    "problems/list.ts",
    "problems/figures.ts",
    "problems/exercises.ts",
  ];
  for (const [file, code] of sources) {
    assert.ok(!/\bas never\b/.test(code), file);
    if (problemOf(file) || registers.includes(file)) continue;
    assert.equal(
      RegExp(`.*(?<![a-z])(${NAMES}|비바라기|핀볼).*`, "i").exec(code)?.[0],
      undefined,
      file,
    );
  }
});

Deno.test("the main module reaches neither Plot nor Deno", () => {
  for (const file of loadedBy("mod.ts")) {
    assert.doesNotMatch(file, /^(node:|@observablehq)/);
    assert.doesNotMatch(sources.get(file) ?? "", /\bDeno\./, file);
  }
});

Deno.test("a plain solve loads nothing that is slow to load, but zod", () => {
  const packages = loadedBy("cli/main.ts").filter((path) => !sources.has(path));
  assert.deepEqual(
    [...new Set(packages.map((path) => path.split("/")[0]))].sort(),
    ["@exodus", "get-east-asian-width", "zod"],
  );
});
