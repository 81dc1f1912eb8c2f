import assert from "node:assert/strict";
import { join } from "node:path";
import { pinball, rain, setLanguage } from "gridbook";
import { explore } from "gridbook/figures";
import {
  joined,
  lessonNames,
  type Notebook,
  type NotebookCell,
  readNotebook,
} from "../../lib/notebook/ipynb.ts";
import { follow, mismatches } from "../../lib/notebook/translation.ts";
import { inLanguage } from "../../lib/core/language.ts";
import { gridbook, ROOT, testWithPermissions } from "../support/mod.ts";

const HANGUL = /\p{Script=Hangul}/u;

const cell = (
  id: string,
  cell_type: NotebookCell["cell_type"],
  source: string,
) => ({ id, cell_type, source, metadata: {} });
const notebook = (...cells: NotebookCell[]): Notebook => ({
  cells,
  metadata: {},
  nbformat: 4,
  nbformat_minor: 5,
});

testWithPermissions(
  "every Korean notebook is in step with the English",
  async () => {
    const [en, ko] = ["en", "ko"].map((language) =>
      join(ROOT, "notebooks", language)
    );
    assert.deepEqual(lessonNames(ko), lessonNames(en));
    for (const name of lessonNames(en)) {
      const path = join(en, name);
      const korean = await readNotebook(join(ko, name));
      assert.deepEqual(mismatches(name, await readNotebook(path), korean), []);
      for (const { id, cell_type, source } of korean.cells) {
        if (cell_type === "markdown") {
          assert.match(
            joined(source),
            HANGUL,
            `${name} ${id}`,
          );
        }
      }
    }
  },
);

Deno.test("each way of falling out of step is reported, with its remedy", () => {
  const [prose, code] = [cell("a", "markdown", "Rain"), cell("b", "code", "1")];
  const korean = follow(
    notebook(prose, code),
    notebook(cell("a", "markdown", "비")),
    ["a"],
  );
  const report = (...cells: NotebookCell[]) =>
    mismatches("x", notebook(...cells), korean).join();
  assert.equal(report(prose, code), "");
  assert.match(
    report({ ...prose, source: "Snow" }, code),
    /"a" has changed.*refresh x --reviewed a/,
  );
  assert.match(
    report(prose, { ...code, source: "2" }),
    /code of "b" differs.*refresh x/,
  );
  assert.match(
    report(prose, code, cell("c", "markdown", "")),
    /"c" is missing/,
  );
  assert.match(report(code), /"a" is not in the English/);
  assert.match(report(code, prose), /another order/);
});

Deno.test("following the English copies code, but neither drops nor approves prose", () => {
  const korean = notebook(
    cell("a", "markdown", "비"),
    cell("old", "markdown", "눈"),
    cell("b", "code", "1"),
  );
  const english = notebook(
    cell("b", "code", "2"),
    cell("a", "markdown", "Rain"),
  );
  const followed = follow(english, korean);
  assert.deepEqual(followed.cells.map(({ source }) => joined(source)), [
    "2",
    "비",
    "눈",
  ]);
  assert.match(mismatches("x", english, followed).join(), /"a" has changed/);
});

Deno.test("labels replace whole strings in the code, and a stale one is reported", () => {
  const english = notebook(cell("a", "code", 'f("rain", "rainy", rain)'));
  const twin = {
    ...cell("a", "code", ""),
    metadata: { labels: { rain: "비" } },
  };
  const korean = follow(english, notebook(twin));
  assert.equal(joined(korean.cells[0].source), 'f("비", "rainy", rain)');
  assert.deepEqual(mismatches("x", english, korean), []);
  const changed = notebook(cell("a", "code", 'f("snow")'));
  assert.match(
    mismatches("x", changed, follow(changed, korean)).join(),
    /labels.*rain/,
  );
});

Deno.test("in Korean, no English word is left in a figure, a caption or an error", () => {
  inLanguage("ko", () => {
    for (
      const text of [
        rain.format(rain.generate()),
        pinball.format(pinball.generate({ boards: 2, blocks: 30 })),
      ]
    ) {
      for (const bundle of explore(text).bundles) {
        const shown = Object.values(bundle).join().matchAll(
          /<text[^>]*>([^<]*)|"caption":"([^"]*)/g,
        );
        for (
          const words of [
            bundle["text/plain"],
            ...shown.map((match) => match[1] ?? match[2]),
          ]
        ) {
          assert.doesNotMatch(words, /(?<!&)[a-z]{3}/);
        }
      }
    }
    assert.throws(
      () => rain.parse("2 1\n0 0\n0 0\n9 1"),
      /4번째 줄, 1번째 글자: 방향/,
    );
  });
  assert.throws(() => setLanguage("fr" as "en"), RangeError);
});

testWithPermissions(
  "commands follow the locale, --lang overrides it, and answers never change",
  async () => {
    const env = { LC_ALL: "ko_KR.UTF-8" };
    assert.match(
      (await gridbook(["check", "rain", "--help"], { env })).out,
      /사용법/,
    );
    assert.doesNotMatch(
      (await gridbook(["--help", "--lang", "en"], { env })).out,
      HANGUL,
    );
    assert.match(
      (await gridbook(["solve", "rain", "--lang=ko"], { input: "x" })).err,
      HANGUL,
    );
    assert.equal(
      (await gridbook(["solve", "pinball"], { env, input: "1\n1\n0" })).out,
      "#1 1\n",
    );
    assert.equal((await gridbook(["solve", "rain", "--lang", "fr"])).code, 2);
  },
);
