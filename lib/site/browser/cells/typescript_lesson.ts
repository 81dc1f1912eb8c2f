// Keeps the outputs of a lesson's TypeScript true to its code. A run always
// starts at the top of the page, in a new worker. To be quick, a spare worker
// runs the cells above the one that has the focus, while the reader types.

import { lineOfCause } from "../../../core/stack.ts";
import { say } from "../words.ts";
import type { JobFailure } from "../worker/messages.ts";
import type { CodeCell } from "./cell.ts";
import { LessonRun } from "./lesson_run.ts";

/** What a cell throws when it uses `input`, and the cell of the input has failed. */
const MISSING_INPUT = /^ReferenceError.*\binput\b/;

export class TypeScriptLesson {
  readonly cells: CodeCell[];
  /** Hears of every change of state. `finished` is true if a run came to its own end. */
  onUpdate = (_finished: boolean): void => {};

  #active?: LessonRun;
  #spare?: LessonRun;
  #focusedCell: CodeCell;

  constructor(cells: CodeCell[]) {
    this.cells = cells;
    this.#focusedCell = cells[0];
    // The first update finds each cell's `codeSoFar`, which made its saved outputs.
    this.#update();
    for (const cell of cells) cell.outputsAreOf = cell.codeSoFar;
    this.#update();
  }

  get running(): boolean {
    return this.#active !== undefined;
  }

  /** The first cell that has failed, or whose outputs are of other code. */
  get firstToRerun(): CodeCell | undefined {
    return this.cells.find((cell) =>
      !cell.inactive && (cell.failed || cell.stale)
    );
  }

  /** To be called when any code has changed. A run of the old code is abandoned. */
  changed(): void {
    for (const cell of this.cells) cell.abandon();
    this.#active?.worker.stop();
    this.#active = undefined;
    this.#update();
  }

  /** Gets ready to run this cell. */
  prepare(cell: CodeCell): void {
    this.#focusedCell = cell;
    if (!this.running) this.#runAhead(this.#firstToRedraw(cell));
  }

  /**
   * Redraws this cell and all below it, and any above it that need it. An error
   * ends the run, unless it comes in or below the reader's input: a bad paste
   * must not hold back the exercises.
   */
  async run(from: CodeCell): Promise<void> {
    this.changed();
    const first = this.#firstToRedraw(from);
    const run = this.#active = this.#runAhead(first);
    this.#spare = undefined;
    for (const { code } of this.cells) code.mark();
    this.#update();

    const input = this.cells.findIndex((cell) => cell.hasTag("parameters"));
    let inputFailure: JobFailure | undefined;
    for (const [index, cell] of this.cells.entries()) {
      if (cell.inactive) {
        run.runCell(index, "");
        continue;
      }
      if (index >= first) {
        cell.begin();
        this.#update();
      }
      let failure = await run.runCell(index, cell.code.text, (output) => {
        if (cell.untried) return;
        if (!("threw" in output)) cell.add(output);
        else cell.add({ printed: this.#markLine(output.threw, index) });
      });
      if (this.#active !== run) return;
      if (!failure) {
        if (index >= first) cell.end();
        continue;
      }
      if (index === input) inputFailure = failure;
      if (MISSING_INPUT.test(failure.error)) failure = inputFailure ?? failure;
      if (index < first) cell.begin();
      cell.end(`${failure.error}\n${this.#markLine(failure, index)}`.trim());
      if (run.worker.ended || input < 0 || index < input) break;
    }
    this.#active = undefined;
    this.#update(!run.worker.ended);
    run.worker.stop();
    this.prepare(this.#focusedCell);
  }

  stop(): void {
    this.#active?.worker.stop(say().stopped);
  }

  #firstToRedraw(wanted: CodeCell): number {
    const { firstToRerun = wanted } = this;
    return this.cells.findIndex((cell) =>
      cell === wanted || cell === firstToRerun
    );
  }

  /** Gives the spare worker the first `count` cells, and shows none of their outputs. */
  #runAhead(count: number): LessonRun {
    const codes = this.cells.slice(0, count)
      .map(({ inactive, code }) => inactive ? "" : code.text);
    if (!this.#spare?.canContinue(codes)) {
      this.#spare?.worker.stop();
      this.#spare = new LessonRun();
    }
    codes.forEach((code, index) => this.#spare!.runCell(index, code));
    return this.#spare!;
  }

  /** Marks a failure's line, if it has one, and quotes it for the cell at `index`. */
  #markLine(failure: JobFailure, index: number): string {
    if (failure.cell === undefined || !failure.line) return "";
    const cell = this.cells[failure.cell];
    const lines = cell.code.text.split("\n");
    const first = Math.min(failure.line, lines.length) - 1;
    const line = lineOfCause(lines, first, failure.error) + 1;
    cell.unfold();
    cell.code.mark(line);
    const where = failure.cell === index ? say().line : say().lineAbove;
    return `${where(line)}: ${lines[line - 1].trim().slice(0, 200)}`;
  }

  #update(finished = false): void {
    let codeSoFar = "";
    for (const cell of this.cells) {
      // An inactive cell does not run, so its edits put nothing out of date.
      codeSoFar += `${cell.inactive ? cell.code.original : cell.code.text}\0`;
      cell.update(codeSoFar);
    }
    this.onUpdate(finished);
  }
}
