// What `refresh` and `book` do with a checkout that a learner has worked in.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  joined,
  readNotebook,
  writeNotebook,
} from "../../lib/notebook/ipynb.ts";
import { checkout } from "../support/mod.ts";

const LESSON = "1-rain.ipynb";

async function worked() {
  const folder = await checkout(LESSON);
  const path = (language: string, name = LESSON) =>
    join(folder.path, "notebooks", language, name);
  /** Changes a cell or, if there is none with that id, adds it at the top. */
  async function edit(
    language: string,
    id: string,
    change: (code: string) => string,
  ) {
    const notebook = await readNotebook(path(language));
    if (!notebook.cells.some((cell) => cell.id === id)) {
      notebook.cells.unshift({
        id,
        cell_type: "code",
        source: "",
        metadata: {},
      });
    }
    const cell = notebook.cells.find((cell) => cell.id === id)!;
    cell.source = change(joined(cell.source));
    await writeNotebook(path(language), notebook);
  }
  const text = (language: string) => Deno.readTextFileSync(path(language));
  return { ...folder, file: path, edit, text };
}

Deno.test(
  "refresh keeps added cells, and overwrites an edit only when forced",
  async () => {
    await using folder = await worked();
    await folder.edit("ko", "mine", () => "const  mine=1");
    await folder.edit("en", "also-mine", () => "const  also=2");
    assert.equal((await folder.task("refresh")).code, 0);
    assert.ok(
      folder.text("ko").includes("const  mine=1") &&
        folder.text("en").includes("const  also=2"),
    );

    for (
      const [language, id] of [["ko", "my-copy-water"], [
        "en",
        "declare-make-clouds",
      ]]
    ) {
      await folder.edit(language, id, (code) => `${code} // my work`);
      const before = folder.text(language);
      const { code, err } = await folder.task("refresh");
      assert.deepEqual([code, folder.text(language) === before], [2, true]);
      assert.match(err, new RegExp(`${id}[^]*--force`));
    }
    assert.equal((await folder.task("refresh", "--force")).code, 0);
    assert.doesNotMatch(folder.text("en") + folder.text("ko"), /my work/);
    assert.ok(folder.text("ko").includes("const  mine=1"));
  },
);

Deno.test("book passes over what is no lesson", async () => {
  await using folder = await worked();
  await Deno.writeTextFile(
    folder.file("en", "Untitled.ipynb"),
    '{ "cells": [] }',
  );
  await Deno.writeTextFile(folder.file("en", "1-rain-Copy1.ipynb"), "{");
  await folder.edit("en", "mine", () => "1 + 1");
  await folder.edit("en", "onward", (text) => `${text} [notes](notes.md)`);
  const { code, err } = await folder.task("book");
  assert.equal(code, 0, err);
  const pages = ["1-rain", "Untitled"].map((name) =>
    existsSync(join(folder.path, `site/en/${name}.html`))
  );
  assert.deepEqual(pages, [true, false]);
});

Deno.test(
  "a failed cell is one message and exit 2, and nothing is written",
  async () => {
    const faults = [
      [
        "book",
        "input",
        "4 5",
        "4 x",
        /code cell \d+, which begins "draw.input.*\nInputError: line 2, column 3/,
      ],
      [
        "refresh",
        "my-copy-water",
        "  }\n",
        "",
        /which begins "function myCopyWater.*\nSyntaxError: line \d/,
      ],
    ] as const;
    // Both tasks run cells in the same way, so each meets one kind of fault.
    for (const [task, id, from, to, cause] of faults) {
      await using folder = await worked();
      await folder.edit("en", id, (code) => code.replace(from, to));
      const before = folder.text("en");
      const { code, err } = await folder.task(task);
      assert.equal(code, 2, err);
      assert.match(err, cause);
      assert.doesNotMatch(err, /\n\s+at /);
      assert.ok(
        folder.text("en") === before && !existsSync(join(folder.path, "site")),
      );
    }
  },
);
