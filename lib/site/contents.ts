// The first page: what the lessons make, the lessons, and the manual.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { dataUri, escape, tag } from "../display/markup.ts";
import { hasTag, joined } from "../notebook/ipynb.ts";
import type { Lesson } from "./lesson_html.ts";
import type { LinkedFiles } from "./linked.ts";
import { titleOf } from "./markdown.ts";
import { pageHtml } from "./pages.ts";
import { say } from "./words.ts";

export function contentsPage(
  root: string,
  lessons: Lesson[],
  linked: LinkedFiles,
): string {
  const relink = linked.relinker("index.html");
  const link = (href: string, html: string): string => tag("a", { href }, html);

  const pictures: string[] = [];
  const rules: string[] = [];
  for (const lesson of lessons) {
    const picture = readmePicture(lesson);
    if (!picture) continue;
    pictures.push(link(lesson.path, picture));
    const file = rulesFile(lesson);
    if (file) rules.push(link(relink(file), tag("code", {}, escape(file))));
  }
  const cards = lessons.map(({ title, path }) =>
    tag("li", {}, link(path, escape(title)))
  );
  const manual = readdirSync(join(root, "docs")).sort()
    .filter((name) => name.endsWith(".md"))
    .map((name) => {
      const text = Deno.readTextFileSync(join(root, "docs", name));
      return link(relink(`docs/${name}`), escape(titleOf(text) ?? name));
    });

  const body = `<h1>gridbook</h1>
<p>${say().tagline}</p>
<div class="showcase">${pictures.join("")}</div>
<p>${say().readFirst}: ${rules.join(" · ")}</p>
<ol class="cards">${cards.join("")}</ol>
<p class="aside">${say().manual}: ${manual.join(" · ")}</p>
<p class="aside">${link("credits.html", say().credits)}</p>`;
  return pageHtml({ title: "gridbook", path: "index.html", body });
}

/** The figure of the cell tagged `readme`, as an image. */
function readmePicture({ cells }: Lesson): string | undefined {
  const cell = cells.find((cell) => hasTag(cell, "readme"));
  for (const output of cell?.outputs ?? []) {
    if (!("data" in output) || !output.data["image/svg+xml"]) continue;
    const src = dataUri("image/svg+xml", joined(output.data["image/svg+xml"]));
    const alt = escape(joined(output.data["text/plain"]));
    return `<img src="${src}" alt="${alt}">`;
  }
}

/** The rules.ts whose declarations a lesson's cells hold. */
function rulesFile({ cells }: Lesson): string | undefined {
  const file = cells.flatMap(({ metadata }) => metadata.declares ?? [])
    .map((declaration) => declaration.split("#")[0])
    .find((file) => file.endsWith("/rules.ts"));
  return file && `lib/${file}`;
}
