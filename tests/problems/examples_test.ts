import assert from "node:assert/strict";
import { PROBLEMS } from "../../lib/problems/list.ts";
import { projectFiles } from "../support/files.ts";

for (const folder of ["data", "tests/fixtures/mistakes"]) {
  Deno.test(`each input in ${folder} gives its stored answer`, async () => {
    for (
      const { name, path, bytes } of await projectFiles(
        RegExp(`^${folder}/.*\\.in$`),
      )
    ) {
      const problem = PROBLEMS.find((problem) =>
        name.startsWith(problem.name)
      )!;
      const [{ text }] = await projectFiles(
        RegExp(`^${path.replace(/in$/, "out")}`),
      );
      assert.equal(
        problem.answer(problem.parse(bytes)).join("\n") + "\n",
        text,
        name,
      );
    }
  });
}
