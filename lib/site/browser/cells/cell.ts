// One code cell on the page: its code, its buttons and its outputs.

import { TICK } from "../../../grade/words.ts";
import { bundleNode, button, make, reveal } from "../dom.ts";
import { say } from "../words.ts";
import type { JobOutput, PythonCell } from "../worker/messages.ts";
import { Code } from "./code.ts";
import type { Syntax } from "./code_editor.ts";

export class CodeCell {
  readonly element: HTMLElement;
  readonly id: string;
  readonly code: Code;
  readonly python?: PythonCell;
  /** All the code from the top of the page down to here, on which its outputs depend. */
  codeSoFar = "";
  /** What `codeSoFar` was when its outputs were made. */
  outputsAreOf = "";
  failed = false;
  /** Whether the reader has pressed Run on this very cell. */
  wasRun = false;
  /** The cell whose Run should scroll this one's outputs into view. */
  revealFor?: CodeCell;
  /** Asks for the stored text under `key` or, given none, for the lesson's code. */
  onReset = (_key?: string): void => {};

  #results: HTMLElement;
  #reset = make("button");
  /** The old outputs stay until there are new ones, so that the page does not jump. */
  #hasOldOutputs = false;

  constructor(element: HTMLElement) {
    this.element = element;
    this.id = element.dataset.id!;
    const { translations, python, syntax } = element.dataset;
    this.python = python && JSON.parse(python);
    this.code = new Code(
      element.querySelector("pre.code")!,
      JSON.parse(translations!),
      syntax as Syntax,
    );
    this.#results = element.querySelector(".results")!;
    this.#results.dataset.stale = say().stale;
    const edit = button(say().edit, () => this.code.edit());
    const run = button(say().run, () => this.code.onRun());
    run.title = "Shift+Enter";
    const tools = make("div", { className: "tools" }, this.#reset, edit, run);
    element.querySelector(".source")!.prepend(tools);
  }

  hasTag(tag: string): boolean {
    return this.element.matches(`[data-tags~=${tag}]`);
  }

  /** Whether it belongs to the language of exercises that is not chosen. */
  get inactive(): boolean {
    return this.element.matches(":is(.typescript, .python)[hidden]");
  }

  get hasOutputs(): boolean {
    return this.#results.hasChildNodes();
  }

  /** Whether it shows that its present code is right. */
  get passed(): boolean {
    const outputs = this.#results.querySelectorAll(".output:not(.printed)");
    return !this.stale && !this.failed &&
      [...outputs].some(({ textContent }) => textContent.startsWith(TICK));
  }

  get stale(): boolean {
    return this.outputsAreOf !== this.codeSoFar;
  }

  /** An exercise shows no grade before the reader has had a go at it. */
  get untried(): boolean {
    return this.hasTag("exercise") && !this.wasRun && !this.code.edited;
  }

  update(codeSoFar: string): void {
    this.codeSoFar = codeSoFar;
    this.element.classList.toggle("stale", this.stale);
    this.element.classList.toggle("edited", this.code.edited);
  }

  /** Shows Reset or else, given the key of the edit that it last took out, Undo reset. */
  offerReset(key?: string): void {
    const { edited } = this.code;
    this.#reset.textContent = edited ? say().reset : say().undoReset;
    this.#reset.hidden = !edited && !key;
    this.#reset.onclick = ({ detail: clicks }) => {
      // The second click of a double one would undo the first.
      if (clicks <= 1) this.onReset(edited ? undefined : key);
    };
  }

  /** Unfolds its code, if that is folded. */
  unfold(): void {
    this.element.querySelector(":scope > details")?.setAttribute("open", "");
  }

  begin(): void {
    this.#hasOldOutputs = true;
    this.element.classList.add("running");
  }

  add(output: Exclude<JobOutput, { threw: unknown }>): void {
    this.#clear();
    const last = this.#results.lastElementChild;
    if ("bundle" in output) this.#results.append(bundleNode(output.bundle));
    else if ("status" in output) this.#addText("status", output.status);
    else if (last?.matches(".printed")) last.append(output.printed);
    else this.#addText("printed", output.printed);
  }

  end(error?: string): void {
    this.#clear();
    this.element.classList.remove("running");
    this.outputsAreOf = this.codeSoFar;
    this.failed = error !== undefined;
    if (error) this.#addText("error", error);
    // A reader who has scrolled on in the meantime is left alone.
    const box = this.revealFor?.element.getBoundingClientRect();
    const inView = box && box.bottom > 0 && box.top < innerHeight;
    if (inView && this.hasOutputs) reveal(this.#results);
    this.revealFor = undefined;
  }

  /** Ends its run, if it is running. A part of its outputs fits no code, so it goes stale. */
  abandon(): void {
    const wasRunning = this.element.matches(".running");
    this.element.classList.remove("running");
    if (!wasRunning || this.#hasOldOutputs) return;
    this.#clear();
    this.outputsAreOf = "";
  }

  #addText(kind: "status" | "printed" | "error", text: string): void {
    if (!text) return;
    const output = make("pre", { className: `output ${kind}` }, text);
    // Prints scroll in their box, so the keyboard has to be able to reach it.
    if (kind === "printed") output.tabIndex = 0;
    this.#results.append(output);
  }

  /** Takes away the last run's outputs, and any line of progress. */
  #clear(): void {
    if (this.#hasOldOutputs) this.#results.replaceChildren();
    this.#hasOldOutputs = false;
    this.#results.querySelector(":scope > .status")?.remove();
  }
}
