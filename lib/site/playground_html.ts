// The playground's page, as it is before its script runs.

import { join } from "node:path";
import type { Problem } from "../core/problem.ts";
import { escape, tag } from "../display/markup.ts";
import { PROBLEM_FIGURES } from "../problems/figures.ts";
import { say } from "./browser/playground/words.ts";

/** The controls, places for the results, and the script. `input` is a first visit's. */
export function playgroundHtml(root: string, input: string): string {
  const words = say();
  const examples = PROBLEM_FIGURES.map(({ problem: { name }, title }) => {
    const value = Deno.readTextFileSync(
      join(root, "data", `${name}-lesson.in`),
    );
    const text = words.example(title());
    return tag("button", { class: "example", name, value }, text);
  }).join("");
  const problems = PROBLEM_FIGURES.map(({ problem, title }) =>
    tag("option", { value: problem.name }, title())
  ).join("");
  // Without autocomplete="off", a reload refills the fields behind the script's back.
  return `<noscript><p class="error-message">${words.needsScripts}</p></noscript>
<div id="workspace" data-input="${escape(input)}" hidden>
<section aria-label="${words.input}">
  <div class="fields">
    ${examples}
    <button id="open">${words.open}</button><input id="file" type="file" hidden>
    <button id="unfold" aria-expanded="false">${words.unfold}</button>
  </div>
  <form id="generator" autocomplete="off" hidden>
    <div class="fields">
      <label>${words.inputFor}<select id="generated">${problems}</select></label>
      <button>${words.generate}</button>
    </div>
    ${PROBLEM_FIGURES.map(({ problem }) => optionsHtml(problem)).join("")}
  </form>
  <p id="notice" role="status"></p>
  <div id="box">
    <label>${words.problem}<select id="problem" autocomplete="off">
      <option value="">${words.guess}</option>${problems}
    </select></label>
  </div>
  <div class="fields edits">
    <button id="undo" aria-disabled="true">${words.undo}</button>
    <button id="redo" aria-disabled="true">${words.redo}</button>
    <button id="clear">${words.clear}</button>
  </div>
</section>
<div>
  <div id="answer" role="status"></div>
  <div id="parts" class="fields" hidden>
    <label id="part-label" for="part"></label>
    <button id="previous" aria-label="${words.previous}">←</button>
    <input id="part" type="number" min="1" required autocomplete="off">
    <span id="part-count"></span>
    <button id="next" aria-label="${words.next}">→</button>
  </div>
  <div id="figures"></div>
</div>
</div>
<script src="../playground.js"></script>`;
}

/** A field for each number that `generate` takes, under the name that its errors use. */
function optionsHtml(problem: Problem): string {
  const fields = problem.help().generate.map(({ flag, help }) => {
    const name = /^--(\w+) <n>$/.exec(flag)?.[1];
    return name
      ? `<label><code>${name}</code><input name="${name}" type="number" min="0">
        <span>${escape(help)}</span></label>`
      : "";
  });
  return tag("fieldset", { name: problem.name }, ...fields);
}
