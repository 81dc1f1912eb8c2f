// The answer to the text in the box, or why it has none.

import { button, byId, make, reveal } from "../dom.ts";
import type { Editor } from "../editor.ts";
import type { Change } from "./box.ts";
import { figureNodes } from "./figures.ts";
import { LatestJob } from "../worker_client.ts";
import { forgetStart } from "./picker.ts";
import type { JobFailure } from "../worker/messages.ts";
import type { Answer } from "../worker/playground.ts";
import { say } from "./words.ts";

/** How long a pause in typing has to be, before the text is read. */
const TYPING_MS = 200;
/** How long old figures may stay, faded, under a new answer. */
const FADED_MS = 2000;

const worker = new LatestJob();
const [card, parts, figures] = ["answer", "parts", "figures"].map(byId);
const field = byId<HTMLInputElement>("part");
let timer: ReturnType<typeof setTimeout>;
/** The problem that the answer is for. */
let shown = "";
/** The part of the input that is drawn, such as a board, from 1. */
let part = 1;

export function shownProblem(): string {
  return shown;
}

/** The part and the start that were chosen outlast an edit, but not a new input. */
export function forgetChoices(): void {
  part = 1;
  forgetStart();
}

/** Withdraws the old answer at once, and shows the new one when it is ready. */
export function showResults(
  editor: Editor,
  problem: string,
  cause?: Change["cause"],
): void {
  const typing = cause === "key";
  clearTimeout(timer);
  worker.cancel();
  editor.mark();
  // The card keeps its height meanwhile, or the page would jump at every key.
  card.style.minHeight = `${card.offsetHeight}px`;
  card.className = "working";
  card.replaceChildren(make("p", {}, say().working));
  parts.inert = figures.inert = true;
  timer = setTimeout(async () => {
    const { text } = editor;
    if (!text.trim()) return fill("empty", make("p", {}, say().invitation));
    const reply = await worker.call("answer", text, problem);
    // Scrolling to the answer or the error would take a typist away from the caret.
    if ("error" in reply) {
      showFailure(reply, editor, problem);
      editor.mark(reply.line, !typing);
    } else showAnswer(reply, !problem);
    if (cause && !typing) reveal(card);
  }, typing ? TYPING_MS : 0);
}

function fill(state: "empty" | "error" | "solved", ...nodes: Node[]): void {
  card.style.minHeight = "";
  card.className = state;
  card.replaceChildren(...nodes);
  if (state === "solved") return;
  parts.hidden = true;
  figures.replaceChildren();
}

function titleOf(problem: string): string {
  return [...byId<HTMLSelectElement>("problem").options]
    .find(({ value }) => value === problem)!.text;
}

function showFailure(
  { error, line, column = 1 }: JobFailure,
  { view }: Editor,
  problem: string,
): void {
  const [cause, ...excerpt] = error.split("\n");
  fill("error", make("p", { className: "error-message" }, cause));
  if (excerpt.length > 0) {
    card.append(make("pre", { tabIndex: 0 }, excerpt.join("\n")));
  }
  if (problem) {
    card.append(
      make("p", { className: "aside" }, say().chosen(titleOf(problem))),
    );
  }
  if (!line) return;
  const goThere = (): void => {
    const { from, to } = view.state.doc.line(line);
    const anchor = Math.min(from + column - 1, to);
    view.dispatch({ selection: { anchor }, scrollIntoView: true });
    view.focus();
  };
  card.append(button(say().goTo(line), goThere));
}

function showAnswer(answer: Answer, guessed: boolean): void {
  const { label = "", count = 1 } = answer.parts ?? {};
  shown = answer.problem;
  fill(
    "solved",
    make("h2", {}, say().answer(titleOf(shown), guessed)),
    make(
      "pre",
      { tabIndex: 0 },
      ...answer.lines.map((line) => make("div", {}, line)),
    ),
    ...answer.notes.map((note) => make("p", { className: "aside" }, note)),
  );
  parts.inert = false;
  parts.hidden = count === 1;
  byId("part-label").textContent = label;
  byId("part-count").textContent = `/ ${count}`;
  field.max = `${count}`;
  turnTo(part);
}

function turnTo(wanted: number): void {
  field.valueAsNumber = Math.max(1, Math.min(wanted, Number(field.max)));
  draw();
}

async function draw(): Promise<void> {
  if (part !== field.valueAsNumber) forgetStart();
  part = field.valueAsNumber;
  figures.inert = true;
  clearTimeout(timer);
  timer = setTimeout(() => figures.replaceChildren(), FADED_MS);
  const reply = await worker.call("draw", part, figures.clientWidth);
  figures.replaceChildren(
    ..."error" in reply
      ? [make("p", { className: "error-message" }, reply.error)]
      : await figureNodes(reply, worker),
  );
  clearTimeout(timer);
  figures.inert = false;
}

// A half-typed number is left alone until the reader has finished with it.
field.oninput = () => field.validity.valid && draw();
field.onchange = () =>
  field.validity.valid ||
  turnTo(field.value ? Math.round(field.valueAsNumber) : part);
byId("previous").onclick = () => turnTo(part - 1);
byId("next").onclick = () => turnTo(part + 1);
