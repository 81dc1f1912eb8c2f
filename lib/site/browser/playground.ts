// The script of the site's playground page. It runs in the browser.

import { show } from "../../display/output.ts";
import { draw, recognise } from "../../problems/explore.ts";
import { type Language, setLanguage } from "../../core/language.ts";
import { JUDGE } from "../../core/limits.ts";
import type { Board } from "../../pinball/rules.ts";
import { fill, make, outputNodes } from "./dom.ts";
import { picker } from "./picker.ts";
import { say } from "../words.ts";

const TYPING_MS = 200;

setLanguage(document.documentElement.lang as Language);
Object.assign(globalThis, { gridbookWebPage: true });

const box = document.querySelector("textarea")!;

function update(firstBoard = 1): void {
  fill(document.getElementById("results")!, () => {
    const read = recognise(box.value);
    const [[summary, ...picture], [answer, ...figures]] = draw(read, {
      firstBoard,
    }).map(outputNodes);
    const middle = "boards" in read
      ? boardControls(read.boards, firstBoard)
      : picture;
    return [
      ...outputNodes(show(...read.notes)),
      summary,
      answer,
      ...middle,
      ...figures,
    ];
  });
}

/** A choice among the boards, and the chosen one to click on. */
function boardControls(boards: Board[], number: number): HTMLElement[] {
  const board = boards[number - 1];
  const choice = make("input", {
    type: "number",
    min: "1",
    max: `${boards.length}`,
    value: `${number}`,
  });
  choice.onchange = () =>
    choice.value && choice.reportValidity() && update(choice.valueAsNumber);
  return [
    ...boards.length > 1 ? [make("label", {}, `${say().board} `, choice)] : [],
    ...board.length <= JUDGE.pinball.size ? [picker(board)] : [],
  ];
}

let timer: ReturnType<typeof setTimeout>;
box.oninput = () => {
  clearTimeout(timer);
  timer = setTimeout(update, TYPING_MS);
};
for (const button of document.querySelectorAll<HTMLElement>("[data-example]")) {
  button.onclick = () => {
    // As if typed, so that Undo brings the reader's own text back.
    box.select();
    box.focus();
    document.execCommand("insertText", false, button.dataset.example);
  };
}
update();
