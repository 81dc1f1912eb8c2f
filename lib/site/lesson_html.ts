// A notebook's cells as HTML. The scripts in browser/cells/ bring them to life.

import { getLanguage } from "../core/language.ts";
import { escape, tag } from "../display/markup.ts";
import {
  type CellOutput,
  hasTag,
  joined,
  type NotebookCell,
} from "../notebook/ipynb.ts";
import { checkerHtml } from "./checker_html.ts";
import type { LinkedFiles } from "./linked.ts";
import { codeHtml, markdownHtml } from "./markdown.ts";
import { outputHtml } from "./output.ts";
import type { PageLink } from "./pages.ts";
import { withPython, withPythonProse } from "./python_html.ts";
import { say } from "./words.ts";

/** A notebook that has been run. Its `name`, such as "1-rain", is the same in every language. */
export type Lesson = PageLink & { name: string; cells: NotebookCell[] };

/** Words that make no sense on a page, such as the name of a menu. */
const FOR_JUPYTER = /<span class="jupyter">[^]*?<\/span>/g;

/** `editions` holds this lesson in every language. */
export function cellsHtml(
  { name, title, path, cells }: Lesson,
  editions: Lesson[],
  linked: LinkedFiles,
): string {
  const file = `notebooks/${getLanguage()}/${name}.ipynb`;
  const shown = cells.filter((cell) => !hasTag(cell, "notebook-only"));
  return shown.map((cell) => {
    if (cell.cell_type === "code") {
      return withPython(cell, codeCellHtml(cell, editions));
    }
    const id = `at-${cell.id}`;
    const relink = linked.relinker(file, { title, path: `${path}#${id}` });
    const prose = withPythonProse(joined(cell.source).replace(FOR_JUPYTER, ""));
    const form = hasTag(cell, "checker") ? checkerHtml() : "";
    return tag("div", { id }, markdownHtml(prose, relink), form);
  }).join("\n");
}

/** Makes a page's cells editable, and says so above the first section. */
export function liveLessonHtml(name: string, cells: string): string {
  const sections = [...cells.matchAll(/<h2 id="([^"]*)">(.*?)<\/h2>/g)]
    .map(([, id, title]) => `<li><a href="#${id}">${title}</a></li>`);
  const help = `<p class="aside live-only">${say().howToRun}</p>
<noscript><p class="aside">${say().noScripts}</p></noscript>
<details class="aside"><summary>${say().onThisPage}</summary>
<ol>${sections.join("")}</ol></details>`;
  const body = cells.replace("<h2", () => `${help}<h2`);
  return tag("div", { "data-lesson": name }, body);
}

function codeCellHtml(cell: NotebookCell, editions: Lesson[]): string {
  const { id, source, metadata: { command, jupyter }, outputs = [] } = cell;
  const code = tag("div", { class: "source" }, codeHtml(joined(source), "ts"));
  const shown = hasTag(cell, "exercise") ? [] : outputs.map(savedOutputHtml);
  const results = tag("div", { class: "results" }, ...shown);
  if (command) {
    const note = `<p class="aside">${say().saved} <code>${
      escape(command)
    }</code></p>`;
    return tag("div", { id: `at-${id}` }, code, note, results);
  }
  const translations = editions.flatMap(({ cells }) => cells)
    .filter((other) => other.id === id && other !== cell)
    .map((other) => joined(other.source));
  const isTypeScriptOnly = cell.metadata.python || hasTag(cell, "typescript");
  const attributes = {
    id: `at-${id}`,
    class: isTypeScriptOnly ? "cell typescript" : "cell",
    hidden: hasTag(cell, "setup") ? "" : undefined,
    "data-id": id,
    "data-tags": cell.metadata.tags?.join(" "),
    "data-translations": JSON.stringify(translations),
  };
  if (!jupyter?.source_hidden) return tag("div", attributes, code, results);
  const setup = cell.metadata.declares ? say().earlierRules : say().setup;
  const summary = tag("summary", {}, outputs.length ? say().code : setup);
  const folded = tag("details", { class: "folded" }, summary, code);
  return tag("div", attributes, folded, results);
}

function savedOutputHtml(output: CellOutput): string {
  if (output.output_type === "stream") {
    const text = escape(joined(output.text).trimEnd());
    return tag("pre", { class: "output printed", tabindex: 0 }, text);
  }
  const { "text/html": html = "", "text/plain": text = "" } = output.data;
  return outputHtml(joined(html), joined(text));
}
