// Connects a lesson's cells to their buttons, to the worker and to the store.

import { button } from "../dom.ts";
import { Shelf } from "../shelf.ts";
import * as store from "../store.ts";
import { say } from "../words.ts";
import { addBar } from "./bar.ts";
import { CodeCell } from "./cell.ts";
import { choose, chosen, offerChoice, showChoice } from "./choice.ts";
import { offerDownload } from "./download.ts";
import * as edits from "./edits.ts";
import { TypeScriptLesson } from "./typescript_lesson.ts";
import { PythonLesson } from "./python_lesson.ts";

export async function startCells(): Promise<void> {
  await store.open();
  const elements = document.querySelectorAll<HTMLElement>(".cell");
  const page = new LessonPage([...elements].map((one) => new CodeCell(one)));
  offerChoice(() => page.loadEdits());
  store.onChange(() => page.loadEdits());
  page.loadEdits();
  document.documentElement.classList.add("live");
}

/** A page's cells. Those in TypeScript and those in Python run apart. */
class LessonPage {
  #cells: CodeCell[];
  #typescript: TypeScriptLesson;
  #python: PythonLesson;
  /** The language of exercises that the page was last shown in. */
  #shownChoice?: string;

  #shelf = new Shelf(say().earlierEdits);
  #resetAllButton = button(say().resetAll, () => this.#resetAll());
  #updateBar: () => void;
  #updateDownload: () => void;

  constructor(cells: CodeCell[]) {
    this.#cells = cells;
    this.#typescript = new TypeScriptLesson(cells.filter((one) => !one.python));
    this.#python = new PythonLesson(cells.filter((one) => one.python));
    for (const cell of cells) this.#connect(cell);

    this.#updateBar = addBar(this.#typescript, this.#python);
    this.#updateDownload = offerDownload(cells, (cell) => this.#run(cell));
    document.querySelector(".live-only")!.after(this.#shelf.element);
    document.querySelector("header a")!.after(this.#resetAllButton);
    this.#python.onUpdate = () => this.#updateControls();
    this.#typescript.onUpdate = (finished) => {
      if (finished) edits.noteFinished(this.#typescript.cells);
      this.#updateControls();
    };
  }

  /** Takes over the stored edits and language, on loading and when they have changed. */
  loadEdits(): void {
    const changed = this.#cells
      .filter((cell) => edits.textOf(cell) !== cell.code.text);
    for (const cell of changed) {
      cell.code.setText(edits.textOf(cell));
      cell.unfold();
    }
    showChoice();
    const affected = this.#shownChoice === chosen()
      ? changed.map((cell) => this.#lessonOf(cell))
      : [this.#typescript, this.#python];
    this.#shownChoice = chosen();
    for (const lesson of affected) lesson.changed();
    this.#updateControls();

    // Python never runs by itself, since it is a large download.
    const { cells, firstToRerun, running } = this.#typescript;
    if (running || !firstToRerun?.stale || !edits.mayRunOnLoad(cells)) return;
    // Not by `#run`, which writes to the store: two tabs would set each other off for ever.
    this.#typescript.run(firstToRerun);
  }

  #connect(cell: CodeCell): void {
    cell.code.onChange = () => {
      edits.save(cell);
      edits.noteUnproven(cell);
      this.#lessonOf(cell).changed();
    };
    cell.code.onRun = () => this.#onRunPressed(cell);
    cell.onReset = (key) => {
      // The shelf brings back the edits of either language.
      if (cell.inactive) {
        choose(cell.python ? "python" : "typescript");
        this.loadEdits();
      }
      edits.reset(cell, key);
      this.#run(cell);
    };
    const source = cell.element.querySelector(".source")!;
    if (!cell.python) {
      source.addEventListener("focusin", () => this.#typescript.prepare(cell));
    }
    source.addEventListener("focusout", () => this.#restoreComments());
  }

  #onRunPressed(cell: CodeCell): void {
    // Its grade is now due, even if the run of a lower cell cuts this one short.
    if (cell.untried) cell.outputsAreOf = "";
    cell.wasRun = true;
    // The reader's input has no output of its own. The next cell draws it.
    const below = this.#cells.slice(this.#cells.indexOf(cell) + 1);
    const toReveal = cell.hasTag("parameters")
      ? below.find(({ inactive }) => !inactive)
      : cell;
    if (toReveal) toReveal.revealFor = cell;
    this.#run(cell);
  }

  #run(cell: CodeCell): Promise<void> {
    this.#restoreComments();
    edits.noteUnproven(cell);
    return this.#lessonOf(cell).run(cell);
  }

  #resetAll(): void {
    if (!confirm(say().confirmReset)) return;
    for (const cell of this.#cells) if (!cell.inactive) edits.reset(cell);
    for (const lesson of [this.#typescript, this.#python]) {
      lesson.changed();
      if (lesson.firstToRerun) this.#run(lesson.firstToRerun);
    }
  }

  /** A cell that holds the other edition's original is unedited, so it gets this one's. */
  #restoreComments(): void {
    for (const cell of this.#cells) {
      const { code } = cell;
      if (code.edited || code.text === code.original) continue;
      code.setText(code.original);
      this.#lessonOf(cell).changed();
    }
  }

  #updateControls(): void {
    this.#resetAllButton.hidden = !edits.anyEdited(this.#cells);
    for (const cell of this.#cells) cell.offerReset(edits.lastReset(cell));
    this.#shelf.show(edits.shelved(this.#cells));
    this.#updateBar();
    this.#updateDownload();
  }

  #lessonOf(cell: CodeCell): TypeScriptLesson | PythonLesson {
    return cell.python ? this.#python : this.#typescript;
  }
}
