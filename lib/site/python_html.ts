// The Python that a page has and its notebook lacks. It is hidden until it is chosen.

import { answerOf, stubOf, wholeProgram } from "../grade/python/stubs.ts";
import { getLanguage, inLanguage, LANGUAGES } from "../core/language.ts";
import { tag } from "../display/markup.ts";
import { hasTag, type NotebookCell } from "../notebook/ipynb.ts";
import { inputOf } from "../notebook/lessons.ts";
import { exercisesOf } from "../problems/exercises.ts";
import type { PythonCell } from "./browser/worker/messages.ts";
import { codeHtml } from "./markdown.ts";

/** Adds to a cell's HTML the Python cell that it names, and the choice between them. */
export function withPython(cell: NotebookCell, html: string): string {
  if (!cell.metadata.python) return html;
  const [problem, name] = cell.metadata.python.split(" ");
  const exercises = exercisesOf(problem).python;
  const stub = exercises.shown?.find((one) => one.name === name)?.stub;
  const isInput = hasTag(cell, "parameters");
  const kind = isInput ? "input" : stub ? "shown" : "graded";
  const code = (): string =>
    isInput ? inputOf([cell]) : (stub?.() ?? stubOf(exercises, name)).trimEnd();
  const translations = LANGUAGES.filter((one) => one !== getLanguage())
    .map((language) => inLanguage(language, code));
  const id = `${cell.id}-python`;
  const syntax = isInput ? "input" : "python";
  const attributes = {
    id: `at-${id}`,
    class: "cell python",
    hidden: "",
    "data-id": id,
    "data-tags": "exercise",
    "data-syntax": syntax,
    "data-python": JSON.stringify(
      { problem, name, kind } satisfies PythonCell,
    ),
    "data-translations": JSON.stringify(translations),
  };
  return tag("div", { class: "choice" }) + html + tag(
    "div",
    attributes,
    tag("div", { class: "source" }, codeHtml(code(), syntax)),
    tag("div", { class: "results" }),
  );
}

/**
 * Brings out the Python in some Markdown. It is written in comments, since
 * JupyterLab would show an element that is `hidden`.
 */
export function withPythonProse(markdown: string): string {
  const block = (text: string): string =>
    `<div class="python" hidden>\n\n${text}\n\n</div>`;
  return markdown
    .replace(/<!-- python: (.*?) -->/g, '<span class="python" hidden>$1</span>')
    .replace(/<!-- python:\n([^]*?)\n-->/g, (_, text) => block(text))
    .replace(/<!-- python-solution: (\w+) (\w+) -->/g, (_, problem, name) => {
      const exercises = exercisesOf(problem).python;
      const code = name === "main"
        ? wholeProgram(exercises, [])
        : answerOf(exercises, name);
      return block(["```python", code.trimEnd(), "```"].join("\n"));
    });
}
