// Pyodide, which is CPython for a browser, as files of the site. file:// lets a
// page load nothing but scripts, so its files are packed into some.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { PYODIDE_PARTS, type PyodideFiles } from "./browser/python_client.ts";
// This makes Deno download the package.
import "pyodide";

function dataUrl(name: string, type: string): string {
  const path = createRequire(import.meta.url).resolve(`pyodide/${name}`);
  return `data:${type};base64,${readFileSync(path, "base64")}`;
}

/** The scripts that browser/python_client.ts loads, by their paths in the site. */
export function pyodideScripts(): [string, string][] {
  const files: PyodideFiles<string> = {
    loader: dataUrl("pyodide.mjs", "text/javascript"),
    runtime: dataUrl("pyodide.asm.mjs", "text/javascript"),
    wasm: dataUrl("pyodide.asm.wasm", "application/wasm"),
    stdlib: dataUrl("python_stdlib.zip", "application/zip"),
    lock: dataUrl("pyodide-lock.json", "application/json"),
  };
  const text = JSON.stringify(files);
  const size = Math.ceil(text.length / PYODIDE_PARTS.length);
  return PYODIDE_PARTS.map((name, i) => {
    const part = text.slice(i * size, (i + 1) * size);
    return [`${name}.js`, `gridbook_${name} = '${part}';`];
  });
}
