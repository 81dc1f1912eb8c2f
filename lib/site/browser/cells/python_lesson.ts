// Keeps the outputs of a lesson's Python cells true to their code. Each cell is
// run afresh with those above it, so one that fails holds up no other.

import { callPython, stopPython } from "../python_client.ts";
import { say } from "../words.ts";
import type { JobFailure } from "../worker/messages.ts";
import type { CodeCell } from "./cell.ts";

/** How long the job of code that has since changed may go on. To end it is to restart Python. */
const GRACE_MS = 2000;

export class PythonLesson {
  readonly cells: CodeCell[];
  /** Hears of every change of state. */
  onUpdate = (): void => {};
  /** How the loading of Python goes, while it does. */
  status = "";

  /** The cells that the present run has yet to finish. */
  #queue: CodeCell[] = [];
  #job?: Promise<unknown>;
  /** The line at which each cell's last run failed. It may be in a cell above. */
  #failures = new Map<CodeCell, JobFailure>();

  constructor(cells: CodeCell[]) {
    this.cells = cells;
    this.#update();
  }

  get running(): boolean {
    return this.#queue.length > 0;
  }

  get firstToRerun(): CodeCell | undefined {
    return this.cells.find((cell) =>
      !cell.inactive && (cell.hasOutputs || cell.code.edited) &&
      (cell.failed || cell.stale)
    );
  }

  /** To be called when any code has changed. A run of the old code is abandoned. */
  changed(): void {
    for (const cell of this.cells) cell.abandon();
    this.#queue = [];
    this.#update();
  }

  /** Redraws this cell, and then all the others that need it. */
  async run(first: CodeCell): Promise<void> {
    this.changed();
    const others = this.cells.filter((cell) => cell.stale || cell.failed);
    const queue = this.#queue = [...new Set([first, ...others])];
    // Any change or later run puts another queue in its place.
    const isCurrent = (): boolean => this.#queue === queue;
    this.#update();
    const grace = new Promise((resolve) => setTimeout(resolve, GRACE_MS));
    await Promise.race([this.#job, grace]);
    const isLoading = this.status !== "";
    if (isCurrent() && !isLoading) stopPython();

    while (isCurrent() && queue.length > 0) {
      const [cell] = queue;
      cell.begin();
      this.#failures.delete(cell);
      const failure = cell.untried
        ? undefined
        : await this.#call(cell, isCurrent);
      if (!isCurrent()) return;
      cell.end(failure?.error);
      queue.shift();
      if (failure?.line) this.#failures.set(cell, failure);
      // A failure with no line is Python's own: it was stopped, or did not start.
      else if (failure) queue.length = 0;
      this.#markFailures();
      this.#update();
    }
  }

  stop(): void {
    stopPython(say().stopped);
  }

  #call(
    cell: CodeCell,
    isCurrent: () => boolean,
  ): Promise<JobFailure | undefined> {
    const cells = this.cells.slice(0, this.cells.indexOf(cell) + 1)
      .map(({ python, code }) => ({ ...python!, code: code.text }));
    return this.#job = callPython("runPythonCell", [cells], (output) => {
      if ("status" in output) {
        this.status = output.status;
        this.#update();
      } else if (!isCurrent()) return;
      else if ("threw" in output) this.#failures.set(cell, output.threw);
      else cell.add(output);
    }).finally(() => this.status = "");
  }

  #markFailures(): void {
    const failures = [...this.#failures].filter(([cell]) => !cell.stale);
    this.cells.forEach(({ code }, index) => {
      code.mark(failures.find(([, { cell }]) => cell === index)?.[1].line);
    });
  }

  #update(): void {
    let codeSoFar = "";
    for (const cell of this.cells) {
      cell.update(codeSoFar += `${cell.code.text}\0`);
    }
    this.onUpdate();
  }
}
