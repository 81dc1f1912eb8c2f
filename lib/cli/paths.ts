/**
 * The checkout, or the installed package: this folder less "/lib/cli" or
 * "/dist/cli", with either slash. node:path would be slow to load.
 */
export const ROOT: string = import.meta.dirname!.replace(/.\w+.cli$/, "");

/** `deno task` starts us in ROOT, but a user's paths start where they typed it. */
export function enterUsersFolder(): void {
  const from = Deno.env.get("INIT_CWD");
  if (from && Deno.realPathSync(".") === Deno.realPathSync(ROOT)) {
    Deno.chdir(from);
  }
}

/** An installed package holds JavaScript, and a checkout TypeScript. */
export const INSTALLED: boolean = import.meta.url.endsWith(".js");

/** How the user calls us, so that a command that we print can be pasted. */
export function ownCommand(
  os: string = Deno.build.os,
  underNpx: boolean = Deno.env.get("npm_command") === "exec",
): string {
  // By default, PowerShell refuses the script that a plain `npx` finds.
  const npx = os === "windows" ? "npx.cmd" : "npx";
  if (INSTALLED) return `${npx} gridbook`;
  return underNpx ? `${npx} -y deno@${Deno.version.deno} task` : "deno task";
}
