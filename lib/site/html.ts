// Markdown, code and notebook cells as HTML.

import hljs from "highlight.js/lib/common";
import { Marked } from "marked";
import { escape, tag } from "../display/markup.ts";
import {
  type CellOutput,
  hasTag,
  joined,
  type Notebook,
} from "../notebook/ipynb.ts";
import { say } from "./words.ts";

/** Turns the address in a link into the one that it has on the site. */
export type Relink = (href: string) => string;

export function codeHtml(code: string, language = ""): string {
  const html = hljs.getLanguage(language)
    ? hljs.highlight(code, { language }).value
    : escape(code);
  // It can scroll sideways, so the keyboard has to be able to reach it.
  return tag("pre", { class: "code", tabindex: 0 }, tag("code", {}, html));
}

export function markdownHtml(markdown: string, relink: Relink): string {
  return new Marked({
    walkTokens(token) {
      if (token.type === "link" || token.type === "image") {
        token.href = relink(token.href);
      }
    },
    renderer: {
      code: ({ text, lang }) => codeHtml(text, lang),
      heading({ tokens, depth, text }) {
        // As GitHub makes them, so that a link to a section works in both places.
        const id = text.toLowerCase().replace(/[^\p{L}\d _-]/gu, "").replaceAll(
          " ",
          "-",
        );
        return tag(`h${depth}`, { id }, this.parser.parseInline(tokens));
      },
    },
  }).parse(markdown, { async: false });
}

function outputHtml(output: CellOutput): string {
  const data = output.output_type === "stream"
    ? { "text/plain": output.text }
    : output.data;
  return "text/html" in data
    ? tag("div", { class: "output" }, joined(data["text/html"]))
    : tag(
      "pre",
      { class: "output" },
      escape(joined(data["text/plain"] ?? "").trimEnd()),
    );
}

/** The cells of a notebook that has been run, less those that need a kernel. */
export function notebookHtml({ cells }: Notebook, relink: Relink): string {
  const shown = cells.filter((cell) =>
    !hasTag(cell, "notebook-only") && !hasTag(cell, "setup")
  );
  return shown.map(({ cell_type, source, metadata, outputs = [] }) => {
    if (cell_type !== "code") return markdownHtml(joined(source), relink);
    const code = codeHtml(joined(source), "ts");
    const folded = tag(
      "details",
      { class: "aside" },
      tag("summary", {}, say().setup),
      code,
    );
    const results = outputs.map(outputHtml).join("");
    // Code that is folded away but shows something is only there to show it.
    return metadata.jupyter?.source_hidden ? results || folded : code + results;
  }).join("\n");
}

/** A folded list of a page's sections. */
export function outline(html: string): string {
  const items = [...html.matchAll(/<h2 id="([^"]*)">(.*?)<\/h2>/g)]
    .map(([, id, title]) => `<li><a href="#${id}">${title}</a></li>`);
  return tag(
    "details",
    { class: "aside" },
    tag("summary", {}, say().onThisPage),
    tag("ol", {}, ...items),
  );
}
