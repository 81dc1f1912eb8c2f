import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { copyDeclarations } from "../../lib/book/declarations.ts";
import { execute } from "../../lib/book/execute.ts";
import {
  hasTag,
  joined,
  type Notebook,
  type NotebookCell,
  readNotebook,
} from "../../lib/book/notebook.ts";
import {
  filesIn,
  ROOT,
  run,
  tempFolder,
  testWithPermissions,
} from "../support/mod.ts";

const MEND = "Run `deno task refresh`.";

function eachNotebook(
  title: string,
  languages: string[],
  check: (notebook: Notebook, path: string) => void | Promise<void>,
) {
  testWithPermissions(title, async (t) => {
    for (const language of languages) {
      for (
        const { name, path } of filesIn(`notebooks/${language}`, /\.ipynb$/)
      ) {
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

eachNotebook(
  "a rerun gives the committed outputs",
  ["en", "ko"],
  async (notebook, path) => {
    const fresh = await execute(notebook, { cwd: dirname(path) });
    notebook.cells.forEach((cell, i) => {
      if (hasTag(cell, "timing")) return;
      assert.ok(
        isDeepStrictEqual(cell.outputs, fresh.cells[i].outputs),
        `Cell "${cell.id}" differs. ${MEND}`,
      );
    });
  },
);

eachNotebook(
  "the cells are formatted, and their rules are the library's own",
  ["en"],
  async (notebook) => {
    const fresh = await copyDeclarations(notebook, join(ROOT, "lib"));
    notebook.cells.forEach(({ id, source }, i) => {
      assert.equal(
        joined(source),
        joined(fresh.cells[i].source),
        `Cell "${id}" differs. ${MEND}`,
      );
    });
  },
);

eachNotebook("the code type-checks", ["en"], async (notebook) => {
  await using folder = await tempFolder();
  const file = join(folder.path, "cells.ts");
  await Deno.writeTextFile(
    file,
    codeCells(notebook).map(({ source }) => joined(source)).join("\n"),
  );
  const { code, err } = await run([
    Deno.execPath(),
    "check",
    "-c",
    join(ROOT, "deno.json"),
    file,
  ]);
  assert.equal(code, 0, err);
});

eachNotebook(
  "each is small, and names no path of the machine",
  ["en", "ko"],
  async (_, path) => {
    const text = await Deno.readTextFile(path);
    assert.ok(new Blob([text]).size < 1_500_000);
    assert.ok(
      !text.includes(ROOT) && !text.includes("file://") &&
        !text.includes("/tmp/"),
    );
  },
);

eachNotebook(
  "the cell to change is a plain raw string",
  ["en"],
  (notebook, path) => {
    const cells = notebook.cells.filter((cell) => hasTag(cell, "parameters"));
    if (/rain|pinball|playground/.test(path.slice(ROOT.length))) {
      assert.equal(
        cells.length,
        1,
      );
    }
    for (const { source } of cells) {
      assert.match(
        joined(source),
        /^const input = String\.raw`[^`]*`;$/,
      );
    }
  },
);

eachNotebook(
  "a lesson has ten figures and three folded answers",
  ["en"],
  (notebook, path) => {
    if (path.endsWith("playground.ipynb")) return;
    const figures =
      notebook.cells.map(shown).join().split('"image/svg+xml"').length - 1;
    const answers =
      notebook.cells.map(({ source }) => joined(source)).join().split(
        "<details>",
      ).length - 1;
    assert.ok(
      figures >= 10 && answers >= 3,
      `${figures} figures, ${answers} answers`,
    );
  },
);

eachNotebook("a written exercise fails at first, and passes with its answer", [
  "en",
  "ko",
], async (notebook, path) => {
  const exercises = codeCells(notebook).filter(({ source }) =>
    /^grade\(/m.test(joined(source))
  );
  if (exercises.length === 0) return;
  const cells = notebook.cells.map((cell, i) => {
    if (!exercises.includes(cell)) return cell;
    assert.match(shown(cell), /✗/);
    const [, answer] = /```ts\n([^]*?)```/.exec(
      joined(notebook.cells[i + 1].source),
    )!;
    return {
      ...cell,
      source: answer,
    };
  }).filter((cell) => !hasTag(cell, "timing"));
  const fresh = await execute({ ...notebook, cells }, { cwd: dirname(path) });
  for (const { id } of exercises) {
    assert.match(shown(fresh.cells.find((cell) => cell.id === id)!), /✓/);
  }
});

testWithPermissions(
  "an edited rule changes the pictures as the exercises say",
  async () => {
    const cases = [
      [
        "1-rain",
        "water[row][col] >= 2",
        "water[row][col] > 2",
        "try-round",
        "the total goes from 23 ",
      ],
      [
        "2-pinball",
        'down: "right", left: "up"',
        'down: "up", left: "right"',
        "predict",
        "scores 7 ",
      ],
    ];
    for (const [name, from, to, id, expected] of cases) {
      const cwd = join(ROOT, "notebooks/en");
      const notebook = await readNotebook(join(cwd, `${name}.ipynb`));
      for (const cell of notebook.cells) {
        cell.source = joined(cell.source)
          .replace(from, to);
      }
      const { cells } = await execute(notebook, { cwd });
      assert.ok(
        shown(cells.find((cell) => cell.id === id)!).includes(expected),
        name,
      );
    }
  },
);
