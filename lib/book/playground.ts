// The script of the site's playground page. It runs in the browser.

import { overviewOf, recognise } from "../explore.ts";
import { type Language, setLanguage } from "../language.ts";
import { JUDGE } from "../limits.ts";
import { fill, make, outputNodes } from "./dom.ts";
import { picker } from "./picker.ts";
import { say } from "./words.ts";

const TYPING_MS = 200;

setLanguage(document.documentElement.lang as Language);
Object.assign(globalThis, { gridbookWebPage: true });

const box = document.querySelector("textarea")!;

function update(firstBoard = 1): void {
  fill(document.getElementById("results")!, () => {
    const read = recognise(box.value);
    const nodes = outputNodes(overviewOf(read, { firstBoard }));
    // The answer comes before the picture of what was read.
    const [picture] = nodes.splice(read.notes.length + 1, 1);
    const after = read.notes.length + 2;
    if ("puzzle" in read) return nodes.toSpliced(after, 0, picture);

    const { boards } = read;
    const board = boards[firstBoard - 1];
    const choice = make("input", {
      type: "number",
      min: "1",
      max: `${boards.length}`,
      value: `${firstBoard}`,
    });
    choice.onchange = () =>
      choice.value && choice.reportValidity() && update(choice.valueAsNumber);
    return nodes.toSpliced(
      after,
      0,
      ...boards.length > 1
        ? [make("label", {}, `${say().board} `, choice)]
        : [],
      ...board.length <= JUDGE.pinball.size ? [picker(board)] : [],
    );
  });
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
