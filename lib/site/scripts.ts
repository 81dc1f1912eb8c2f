// What runs in the pages, as classic scripts: file:// allows no modules.

import { readdirSync, rmSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { InputError } from "../input/error.ts";
import { useStorage } from "./browser/store.ts";
import { type Credit, creditsFor } from "./credits.ts";
import { pyodideScripts } from "./pyodide.ts";
import { say } from "./words.ts";

/**
 * The hidden frame through which Firefox stores on file://: see browser/store.ts.
 * On a web host it does nothing, or another site could frame it and write code.
 */
const STORE_PAGE =
  `<!doctype html><script>if (location.protocol === "file:" && parent !== window) {
  const write = (${useStorage})((report) => parent.postMessage(report, "*"));
  onmessage = ({ source, data }) => source === parent && write(...data);
}</script>`;

/** Bundles modules under browser/, each with all that it imports, in one go. */
async function bundle(
  ...entries: string[]
): Promise<{ code: string[]; credits: Credit[] }> {
  const browser = join(import.meta.dirname!, "browser");
  const folder = await Deno.makeTempDir({ prefix: "gridbook-scripts-" });
  // On "unload", since Ctrl-C or a failed lesson would skip a `finally`.
  addEventListener(
    "unload",
    () => rmSync(folder, { recursive: true, force: true }),
  );
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: [
      "bundle",
      "--quiet",
      "--platform=browser",
      "--format=iife",
      "--minify",
      "--sourcemap=external", // It lists the files that went in.
      `--outdir=${folder}`,
      // An installed package has .js where a checkout has .ts.
      ...entries.map((entry) => entry + extname(import.meta.url)),
    ],
    cwd: browser,
  }).output();
  const log = new TextDecoder().decode(stderr).trim();
  if (!success) throw new InputError(`${say().notBundled}\n${log}`);
  // A map's paths start from its real folder.
  const paths = entries.map((entry) =>
    Deno.realPathSync(join(folder, `${entry}.js`))
  );
  const sources = paths.flatMap((path) => {
    const map = JSON.parse(Deno.readTextFileSync(`${path}.map`));
    return (map.sources as string[])
      .map((source) => new URL(source, pathToFileURL(path)))
      .filter(({ protocol }) => protocol === "file:")
      .map((url) => fileURLToPath(url));
  });
  return {
    code: paths.map((path) => Deno.readTextFileSync(path)),
    credits: creditsFor(sources),
  };
}

/** The examples that cells may read, by their paths from the project's folder. */
function examples(root: string): Record<string, string> {
  const paths = readdirSync(join(root, "data"))
    .filter((name) => /\.(in|out)$/.test(name))
    .map((name) => `/data/${name}`);
  return Object.fromEntries(
    paths.map((path) => [path, Deno.readTextFileSync(join(root, path))]),
  );
}

/** The site's scripts, by their paths in it, and whose code they hold. The worker's is a string. */
export async function scripts(
  root: string,
): Promise<{ files: [string, string][]; credits: Credit[] }> {
  const { code: [page, editor, download, worker, playground], credits } =
    await bundle(
      "page",
      "cells/code_editor",
      "download/main",
      "worker/main",
      "playground/main",
    );
  const json = JSON.stringify;
  const data = `const GRIDBOOK_FILES = ${json(examples(root))};`;
  const files: [string, string][] = [
    ["page.js", page],
    ["editor.js", editor],
    ["download.js", download],
    ["worker.js", `gridbook_worker = ${json(data + worker)};`],
    ["playground.js", playground],
    ["store.html", STORE_PAGE],
    ...pyodideScripts(),
  ];
  return { files, credits };
}
