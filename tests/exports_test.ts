import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import * as main from "gridbook";
import * as check from "gridbook/check";
import * as figures from "gridbook/figures";
import { filesIn, ROOT, testWithPermissions } from "./support/mod.ts";

function names(module: object, prefix = ""): string[] {
  return Object.entries(module).flatMap(([name, value]) =>
    typeof value === "function" ? prefix + name : names(value, `${name}.`)
  );
}

const under = (prefix: string, list: string) =>
  list.split(" ").map((name) => `${prefix}.${name}`);

// Each of these is a promise. Add to the list with care, and never take away.
Deno.test("the exports are the ones that we have promised", () => {
  assert.deepEqual(names(main), [
    "InputError",
    ...under(
      "pinball",
      "bestStart bounce format generate pairWormholes parse scores solve trace",
    ),
    ...under(
      "rain",
      "copyWater format generate makeClouds move parse rainfall simulate solve",
    ),
    "setLanguage",
  ]);
  assert.deepEqual(names(figures), [
    ...under(
      "drawPinball",
      "board bounces game hits input jumps mistake orbits overview player ring scores scoresByHeading",
    ),
    ...under(
      "drawRain",
      "change compare diagonals flows grid input mistake move overview planes player round totals",
    ),
    ..."explore grade growth plot show table".split(" "),
  ]);
  assert.deepEqual(names(check), ["checkFile", "checkFunction"]);
});

/** From the bottom up. A file may import from its own level and those below. */
const LEVELS = [
  /^(input\/|(grid|language|limits|problem|progress|random|simplify|subject)\.ts)/,
  /^display\//,
  /^(rain|pinball)\//,
  /^check\//,
  /^(mod|figures|check|explore|problems)\.ts/,
  /^book\//,
  /^cli\//,
];

function importsOf(file: string) {
  const source = Deno.readTextFileSync(join(ROOT, "lib", file));
  const paths = [...source.matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map((
    [, path],
  ) => path);
  return {
    source,
    files: paths.map((path) => relative(".", join(dirname(file), path))),
  };
}

testWithPermissions("imports point one way", () => {
  const level = (file: string) =>
    LEVELS.findIndex((pattern) => pattern.test(file));
  const problemOf = (file: string) => /^(rain|pinball)\//.exec(file)?.[1];
  for (
    const file of readdirSync(join(ROOT, "lib"), {
      recursive: true,
      encoding: "utf8",
    })
  ) {
    if (!file.endsWith(".ts")) continue;
    assert.ok(level(file) >= 0, `${file} has no level`);
    for (const imported of importsOf(file).files) {
      assert.ok(level(imported) <= level(file), `${file} imports ${imported}`);
      if (level(file) > 3 || !problemOf(imported)) continue;
      assert.equal(
        problemOf(imported),
        problemOf(file),
        `${file} imports ${imported}`,
      );
    }
  }
});

testWithPermissions("the main module reaches neither Plot nor Deno", () => {
  const reached = new Set(["mod.ts"]);
  for (const file of reached) {
    const { source, files } = importsOf(file);
    assert.doesNotMatch(
      source,
      /\bDeno\.|^import .*"(node:|@observablehq)/m,
      file,
    );
    for (const imported of files) reached.add(imported);
  }
});

testWithPermissions(
  "the docs list every export, and name the Deno that we use",
  () => {
    const library = Deno.readTextFileSync(join(ROOT, "docs/library.md"));
    for (
      const name of [main, figures, check].flatMap((module) => names(module))
    ) {
      assert.match(library, new RegExp(`\`${name}\\b`));
    }
    const { optionalDependencies } = JSON.parse(
      Deno.readTextFileSync(join(ROOT, "package.json")),
    );
    const text = [...filesIn(".", /\.md$/), ...filesIn("docs", /\.md$/)].map((
      { path },
    ) => Deno.readTextFileSync(path)).join();
    const versions = new Set(
      text.matchAll(/deno\S*[@ ](\d+\.\d+\.\d+)/gi).map(([, version]) =>
        version
      ),
    );
    assert.deepEqual([...versions], [optionalDependencies.deno]);
  },
);
