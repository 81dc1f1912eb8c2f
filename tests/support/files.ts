import assert from "node:assert/strict";
import { LISTED } from "./listed.ts";

/** The project's files whose paths match. This needs no permissions. */
export async function projectFiles(pattern: RegExp) {
  const found = Object.entries(LISTED).filter(([path]) => pattern.test(path));
  assert.ok(found.length > 0, `No file matches ${pattern}`);
  return await Promise.all(found.map(async ([path, load]) => {
    const { default: bytes } = await load();
    return {
      path,
      name: path.split("/").at(-1)!,
      bytes,
      text: new TextDecoder().decode(bytes),
    };
  }));
}
