// "Check my program", as it is before browser/checker/ brings it to life.

import { tag } from "../display/markup.ts";
import { PROBLEM_FIGURES } from "../problems/figures.ts";
import { say } from "./browser/checker/words.ts";

export function checkerHtml(): string {
  const words = say();
  const problems = PROBLEM_FIGURES.map(({ problem, title }) =>
    tag("option", { value: problem.name }, title())
  );
  return `<div id="checker" class="live-only">
<div class="controls">
  <label>${words.problem} <select autocomplete="off">${
    problems.join("")
  }</select></label>
  <button id="open-program">${words.open}</button><input type="file" hidden>
</div>
<div id="program"></div>
<div class="controls">
  <button id="check-program" title="Shift+Enter">${words.check}</button>
  <progress aria-label="${words.checking}" hidden></progress>
  <span class="aside" id="check-status"></span>
</div>
<div class="results" role="status"></div>
</div>`;
}
