import assert from "node:assert/strict";
import {
  joined,
  type Notebook,
  type NotebookCell,
} from "../../lib/notebook/ipynb.ts";
import { follow, mismatches } from "../../lib/notebook/translation.ts";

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
