#!/usr/bin/env node
// The installed command. npm starts it with Node, and it hands over to Deno.

import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import process from "node:process";
import { fileURLToPath } from "node:url";

function findDeno() {
  if (process.versions.deno) return process.execPath;
  try {
    // The path itself, because the package's own launcher passes on no signals.
    return createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
  } catch {
    return "deno";
  }
}

const main = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const flags = ["-A", "--no-config", "--node-modules-dir=manual"];
const child = spawn(findDeno(), [
  "run",
  ...flags,
  main,
  ...process.argv.slice(2),
], { stdio: "inherit" });

// Ctrl-C reaches the child by itself. We only wait for it to tidy up.
process.on("SIGINT", () => {});
process.on("SIGTERM", () => child.kill("SIGTERM"));
child.on("exit", (code) => process.exit(code ?? 1));
child.on("error", (error) => {
  console.error(`gridbook: Deno could not be started. ${error.message}`);
  process.exit(2);
});
