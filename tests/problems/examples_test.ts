import assert from "node:assert/strict";
import { PROBLEMS } from "../../lib/problems/list.ts";
import { filesIn, testWithPermissions } from "../support/mod.ts";

for (const folder of ["data", "tests/fixtures/mistakes"]) {
  testWithPermissions(`each input in ${folder} gives its stored answer`, () => {
    const files = filesIn(folder, /\.in$/);
    assert.ok(files.length > 0);
    for (const { name, path } of files) {
      const problem = PROBLEMS.find((problem) =>
        name.startsWith(problem.name)
      )!;
      const answer = problem.answer(problem.parse(Deno.readFileSync(path)));
      assert.equal(
        answer.join("\n") + "\n",
        Deno.readTextFileSync(path.replace(/in$/, "out")),
        name,
      );
    }
  });
}
