import { resolve } from "node:path";

/** The checkout, or the installed package. */
export const ROOT: string = resolve(import.meta.dirname!, "..", "..");

/** A path as the user meant it. `deno task` moves to ROOT, but says where from. */
export function fromUser(path: string): string {
  const moved = resolve() === ROOT && Deno.env.get("INIT_CWD");
  return resolve(moved || ".", path);
}

/** An installed package holds JavaScript, and a checkout TypeScript. */
export const INSTALLED: boolean = import.meta.url.endsWith(".js");

/** How the user calls us, so that a command that we print can be pasted. */
export const COMMAND: string = INSTALLED
  ? "npx gridbook"
  : Deno.env.get("npm_command") === "exec"
  ? `npx -y deno@${Deno.version.deno} task`
  : "deno task";
