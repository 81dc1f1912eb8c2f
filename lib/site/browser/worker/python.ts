// Python in the worker. A job that needs it calls `python()` or `pythonModule`,
// and the page asks for that job through `callPython` in ../python_client.ts.

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { PyodideFiles } from "../python_client.ts";
import { say } from "../words.ts";
import type { JobFailure } from "./messages.ts";

let interpreter: PyodideAPI;
const modules = new Map<string, PythonModule>();

export function python(): PyodideAPI {
  return interpreter;
}

/** Functions in Python that take and give text, by their names. */
type PythonModule = Record<string, (...args: string[]) => string>;

/** A file of ours as a module that Python can import. Its source runs once. */
export function pythonModule(name: string, source: string): PythonModule {
  if (!modules.has(name)) {
    const module = interpreter.pyimport("types").ModuleType(name);
    interpreter.pyimport("sys").modules.set(name, module);
    const options = { globals: module.__dict__, filename: `${name}.py` };
    interpreter.runPython(source, options);
    modules.set(name, module);
  }
  return modules.get(name)!;
}

/** Python gets a MemoryError beyond this. Left alone, it would take 4 GB. */
const MOST_BYTES = 512 * 2 ** 20;

function limitMemory(): void {
  const { prototype } = WebAssembly.Memory;
  const { grow } = prototype;
  prototype.grow = function (pages: number): number {
    const wanted = this.buffer.byteLength + pages * 2 ** 16;
    if (wanted > MOST_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

export async function startPython(
  files: PyodideFiles,
): Promise<JobFailure | undefined> {
  // Given WebAssembly that the browser cannot compile, Pyodide waits for ever.
  if (!globalThis.WebAssembly?.validate(await files.wasm.arrayBuffer())) {
    return { error: say().oldBrowser };
  }
  limitMemory();
  // Pyodide refuses a classic worker, which it knows by `importScripts`, and
  // would take deno_shim.ts for Deno.
  const { Deno } = globalThis;
  Object.assign(globalThis, { importScripts: undefined, Deno: undefined });
  const url = URL.createObjectURL;
  const load: typeof loadPyodide =
    (await import(url(files.loader))).loadPyodide;
  interpreter = await load({
    createPyodideModule: (await import(url(files.runtime))).default,
    // It appends the name of the WebAssembly file, which "#" makes harmless.
    indexURL: `${url(files.wasm)}#`,
    stdLibURL: url(files.stdlib),
    lockFileContents: await files.lock.text(),
  });
  Object.assign(globalThis, { Deno });
}
