import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { format } from "../../lib/authoring/declarations.ts";
import { runNotebook } from "../../lib/notebook/run_notebook.ts";
import { Kernel } from "../../lib/notebook/kernel.ts";
import {
  hasTag,
  joined,
  type Notebook,
  type NotebookCell,
  readNotebook,
} from "../../lib/notebook/ipynb.ts";
import { lessonNames } from "../../lib/notebook/lessons.ts";
import { checkout, EDITED, ROOT, run } from "../support/mod.ts";

function eachNotebook(
  title: string,
  languages: string[],
  check: (notebook: Notebook, path: string) => void | Promise<void>,
) {
  Deno.test(title, async (t) => {
    for (const language of languages) {
      const folder = join(ROOT, "notebooks", language);
      for (const name of lessonNames(folder)) {
        const path = join(folder, name);
        await t.step(
          `${language}/${name}`,
          async () => check(await readNotebook(path), path),
        );
      }
    }
  });
}

const codeCells = ({ cells }: Notebook) =>
  cells.filter((cell) => cell.cell_type === "code");
const shown = (cell: NotebookCell) => JSON.stringify(cell.outputs);

/**
 * `check` cuts its work short by the clock, and its report then says so. On a
 * clock this slow, a busy machine gives the report that an idle one does.
 */
const SLOW_CLOCK: NotebookCell = {
  id: "slow-clock",
  cell_type: "code",
  metadata: {},
  source: `{
    const now = performance.now.bind(performance);
    performance.now = () => now() / 50;
  }`,
};

/** Each written exercise with the answer below it in its place. It must fail without. */
function answered({ cells }: Notebook) {
  return cells.flatMap((cell, i) => {
    const isExercise = cell.cell_type === "code" &&
      /^grade\(/m.test(joined(cell.source));
    if (!isExercise) return [];
    assert.match(shown(cell), /✗/);
    const [, source] = /```ts\n([^]*?)```/.exec(joined(cells[i + 1].source))!;
    return { ...cell, source };
  });
}

eachNotebook(
  "a rerun gives the committed outputs, and each exercise then passes with its answer",
  ["en", "ko"],
  async (notebook, path) => {
    // Timings cannot be compared. The site's tests run them, in both editions.
    const steady = notebook.cells.filter((cell) => !hasTag(cell, "timing"));
    const { cells: [, ...fresh] } = await runNotebook(
      path,
      { ...notebook, cells: [SLOW_CLOCK, ...steady, ...answered(notebook)] },
      { cwd: dirname(path) },
    );
    steady.forEach((cell, i) => {
      assert.ok(
        isDeepStrictEqual(cell.outputs, fresh[i].outputs),
        `Cell "${cell.id}" differs. ${EDITED}`,
      );
    });
    const answers = fresh.slice(steady.length);
    assert.equal(answers.length > 0, /[125]-[^/]*$/.test(path));
    for (const cell of answers) assert.match(shown(cell), /✓/, cell.id);
  },
);

eachNotebook(
  "the cells are formatted",
  ["en"],
  async (notebook) => {
    const fresh = await format(notebook);
    notebook.cells.forEach(({ id, source }, i) => {
      assert.equal(
        joined(source),
        joined(fresh.cells[i].source),
        `Cell "${id}" differs. ${EDITED}`,
      );
    });
  },
);

Deno.test("the code of every lesson type-checks", async () => {
  await using folder = await checkout(); // where its imports resolve
  const english = join(ROOT, "notebooks/en");
  const files = [];
  for (const name of lessonNames(english)) {
    const cells = codeCells(await readNotebook(join(english, name)));
    const file = join(folder.path, `${name}.ts`);
    await Deno.writeTextFile(
      file,
      cells.map(({ source }) => joined(source)).join("\n"),
    );
    files.push(file);
  }
  const { code, err } = await run([Deno.execPath(), "check", ...files], {
    cwd: folder.path,
  });
  assert.equal(code, 0, err);
});

Deno.test(
  "notebooks saved from the first release still give their answers",
  async () => {
    const cwd = join(ROOT, "notebooks/en");
    const saved = JSON.parse(
      Deno.readTextFileSync(join(ROOT, "tests/fixtures/released-cells.json")),
    );
    for (
      const [name, cells] of Object.entries<
        { source: string; says?: string[] }[]
      >(saved)
    ) {
      await using kernel = await Kernel.start({ cwd, env: { NO_COLOR: "1" } });
      for (const { source, says = [] } of cells) {
        const published = await kernel.run(source);
        assert.deepEqual(
          published.filter(({ header }) => header.msg_type === "error"),
          [],
          name,
        );
        const texts = published.map(({ content }) =>
          (content.data as Record<string, string>)?.["text/plain"]
        ).join();
        for (const text of says) {
          assert.ok(
            texts.includes(text),
            `${name}: ${text}`,
          );
        }
      }
    }
  },
);
