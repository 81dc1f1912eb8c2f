// The notebooks as a static site that works from file:// and needs no network.
// Each language has a folder in it, and they share the scripts and the styles.

import { join } from "node:path";
import {
  getLanguage,
  inLanguage,
  type Language,
  LANGUAGES,
} from "../core/language.ts";
import { runNotebook } from "../notebook/run_notebook.ts";
import { hasTag, joined, readNotebook } from "../notebook/ipynb.ts";
import CELL_STYLE from "./cells.css" with { type: "text" };
import { inputOf, lessonNames } from "../notebook/lessons.ts";
import { contentsPage } from "./contents.ts";
import { creditsPage } from "./credits.ts";
import { cellsHtml, type Lesson, liveLessonHtml } from "./lesson_html.ts";
import { LinkedFiles } from "./linked.ts";
import { titleOf } from "./markdown.ts";
import { pageHtml } from "./pages.ts";
import PLAYGROUND_STYLE from "./playground.css" with { type: "text" };
import { playgroundHtml } from "./playground_html.ts";
import { scripts } from "./scripts.ts";
import STYLE from "./style.css" with { type: "text" };

/** The site's files, by their paths in it. */
export type Site = Map<string, string | Uint8Array>;

/** Runs every lesson of the project at `root`, and makes the whole site in memory. */
export async function makeSite(
  root: string,
  onNotebook: (name: string) => void,
): Promise<Site> {
  // Side by side, and no more than this: lesson 3's timings need a core each.
  const [{ files, credits }, ...editions] = await Promise.all([
    scripts(root),
    ...LANGUAGES.map((language) => runLessons(root, language, onNotebook)),
  ]);
  const site: Site = new Map(files);
  site.set("style.css", STYLE + CELL_STYLE + PLAYGROUND_STYLE);
  LANGUAGES.forEach((language, i) => {
    const pages = inLanguage(
      language,
      () =>
        editionPages(root, editions[i], editions.flat()).set(
          "credits.html",
          creditsPage(credits),
        ),
    );
    for (const [path, page] of pages) site.set(`${language}/${path}`, page);
  });
  // The site opens on the contents in the user's language, whose links start in its folder.
  const contents = site.get(`${getLanguage()}/index.html`) as string;
  const base = `<base href="${getLanguage()}/">`;
  return site.set("index.html", contents.replace("<title>", `${base}<title>`));
}

async function runLessons(
  root: string,
  language: Language,
  onNotebook: (name: string) => void,
): Promise<Lesson[]> {
  const cwd = join(root, "notebooks", language);
  const lessons: Lesson[] = [];
  for (const file of lessonNames(cwd)) {
    const name = file.replace(".ipynb", "");
    let notebook = await readNotebook(join(cwd, file));
    // The playground's page has no cells, so its notebook need not run.
    if (name !== "playground") {
      onNotebook(`${language}/${file}`);
      const options = { cwd, env: { GRIDBOOK_OUTPUT: "page" } };
      notebook = await runNotebook(
        `notebooks/${language}/${file}`,
        notebook,
        options,
        // The pages must build on a machine that has no Python.
        (cell) => hasTag(cell, "needs-python"),
      );
    }
    const { cells } = notebook;
    const prose = cells.filter(({ cell_type }) => cell_type === "markdown");
    const title = titleOf(prose.map(({ source }) => joined(source)).join("\n"));
    lessons.push({ name, title: title ?? file, path: `${name}.html`, cells });
  }
  return lessons;
}

/** The pages of the current language's `lessons`. `all` has those of every language. */
function editionPages(root: string, lessons: Lesson[], all: Lesson[]): Site {
  const pages: Site = new Map();
  const linked = new LinkedFiles(root);
  lessons.forEach((lesson, i) => {
    const { name, title, path } = lesson;
    const editions = all.filter((other) => other.name === name);
    const cells = cellsHtml(lesson, editions, linked);
    const body = name === "playground"
      ? cells + playgroundHtml(root, inputOf(lesson.cells))
      : liveLessonHtml(name, cells);
    const [previous, next] = [lessons[i - 1], lessons[i + 1]];
    pages.set(path, pageHtml({ title, path, body, previous, next }));
  });
  pages.set("index.html", contentsPage(root, lessons, linked));
  return new Map([...pages, ...linked.pages()]);
}
