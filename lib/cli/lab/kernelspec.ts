// Tells Jupyter how to start our kernel.

import { homedir } from "node:os";
import { join } from "node:path";
import { getLanguage } from "../../core/language.ts";
import { INSTALLED } from "../paths.ts";

/** Takes a connection file as its last word. */
export function kernelCommand(): string[] {
  return [
    Deno.execPath(),
    "run",
    "-A",
    ...INSTALLED ? ["--no-config", "--node-modules-dir=manual"] : [],
    join(import.meta.dirname!, "..", INSTALLED ? "kernel.js" : "kernel.ts"),
    getLanguage(),
  ];
}

/** Writes a kernelspec into one of Jupyter's data folders, and says where. */
export async function writeKernelspec(
  data: string,
  name: string,
  more: { display_name: string; env?: Record<string, string> },
): Promise<string> {
  const folder = join(data, "kernels", name);
  const spec = {
    argv: [...kernelCommand(), "{connection_file}"],
    language: "typescript",
    // Interrupting by signal, the default, kills the Deno kernel.
    interrupt_mode: "message",
    ...more,
  };
  await Deno.mkdir(folder, { recursive: true });
  await Deno.writeTextFile(
    join(folder, "kernel.json"),
    JSON.stringify(spec, null, 2),
  );
  return folder;
}

/** Where Jupyter and VS Code look for a user's kernels. Jupyter may be absent. */
export function userDataFolder(): string {
  const env = Deno.env.toObject();
  if (env.JUPYTER_DATA_DIR) return env.JUPYTER_DATA_DIR;
  if (Deno.build.os === "darwin") return join(homedir(), "Library", "Jupyter");
  const shared = Deno.build.os === "windows" ? env.APPDATA : env.XDG_DATA_HOME;
  return join(shared || join(homedir(), ".local", "share"), "jupyter");
}
