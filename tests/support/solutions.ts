import assert from "node:assert/strict";
import { join } from "node:path";
import { gridbook, ROOT, tempFolder } from "./mod.ts";

/** One of our solutions, with each `from` replaced by the `to` after it. */
export function edited(file: string, ...edits: string[]) {
  let code = Deno.readTextFileSync(join(ROOT, "data/solutions", file));
  for (let i = 0; i < edits.length; i += 2) {
    assert.ok(code.includes(edits[i]), `${file} has no ${edits[i]}`);
    code = code.replace(edits[i], () => edits[i + 1]);
  }
  return code;
}

/** What `check --json` makes of a file. */
export async function checked(
  problem: string,
  file: string,
  code: string | Uint8Array,
  ...options: string[]
) {
  await using folder = await tempFolder();
  await Deno.writeFile(
    join(folder.path, file),
    typeof code === "string" ? new TextEncoder().encode(code) : code,
  );
  const result = await gridbook([
    "check",
    problem,
    file,
    "--json",
    "--seed",
    "1",
    ...options,
  ], { cwd: folder.path });
  return { ...result, ...result.out && JSON.parse(result.out) };
}
