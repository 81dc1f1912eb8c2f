// Compiles for Windows with MinGW-w64. What it makes cannot be run here.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { adapt } from "../../lib/check/process/source.ts";
import { compileCommand } from "../../lib/check/process/system.ts";
import { Workspace } from "../../lib/check/process/workspace.ts";
import { filesIn } from "../support/mod.ts";

const VISUAL_STUDIO = `#include <stdio.h>
#include <math.h>
int main() {
  FILE *f; int n;
  freopen_s(&f, "input.txt", "r", stdin); freopen("out.txt", "w", stdout);
  scanf_s("%d", &n); printf("%f", sqrt(n));
}`;

Deno.test("the flags for Windows compile, and give the judge's stack", async (t) => {
  const sources = [
    ...filesIn("data/solutions", /\.cpp$/)
      .map(({ name, path }) => [name, readFileSync(path, "utf8")]),
    ["scanf_s.c", VISUAL_STUDIO],
    ["scanf_s.cpp", VISUAL_STUDIO],
  ];
  for (const [name, code] of sources) {
    await t.step(name, async () => {
      using workspace = new Workspace();
      const extension = name.endsWith(".c") ? ".c" : ".cpp";
      const [tool, standard] = extension === ".c"
        ? ["gcc", "gnu11"]
        : ["g++", "gnu++17"];
      workspace.save(name, adapt(code, extension, "windows").code);
      const words = [`-std=${standard}`, name];
      const launch = compileCommand(
        "windows",
        `x86_64-w64-mingw32-${tool}`,
        words,
        1024,
      );
      const { crash, errors } = await workspace.run(launch, "", 120);
      assert.deepEqual([crash, errors], [undefined, ""]);
      // SizeOfStackReserve, in the header that the word at 60 points to.
      const binary = readFileSync(join(workspace.folder, "main.exe"));
      assert.equal(binary.readUInt32LE(binary.readUInt32LE(60) + 96), 2 ** 20);
    });
  }
});
