// The *_system.ts files start programs or write files, so they are loaded only
// with permissions. This file is named to come last, and have the last word.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { listing } from "./support/list_files.ts";
import listed from "./support/listed.ts" with { type: "text" };
import { PERMITTED } from "./support/mod.ts";

if (PERMITTED) {
  Deno.test("the list of files that tests can import is up to date", () => {
    assert.ok(listed === listing(), "Run `deno task list-files`.");
  });
  const files = readdirSync(import.meta.dirname!, {
    recursive: true,
    encoding: "utf8",
  });
  for (
    const file of files.filter((file) => file.endsWith("_system.ts")).sort()
  ) {
    await import(`./${file.replaceAll("\\", "/")}`);
  }
} else {
  Deno.test.ignore(
    "The other tests start programs. To run them too: deno task test",
    () => {},
  );
}
