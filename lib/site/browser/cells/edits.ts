// A lesson's edits in the store: those in its cells, those that Reset took out,
// and those whose cells are gone.

import type { Shelved } from "../shelf.ts";
import * as store from "../store.ts";
import type { CodeCell } from "./cell.ts";

/** The lesson's name is the same in both languages, as are its cells' ids. */
const LESSON = document.querySelector<HTMLElement>("[data-lesson]")?.dataset
  .lesson;
const CODE = `code.${LESSON}.`;
const RESET = `reset.${LESSON}.`;
const RAN = `ran.${LESSON}`;

/** The code that this cell should hold. */
export function textOf({ id, code }: CodeCell): string {
  return store.get(CODE + id) ?? code.original;
}

export function save({ id, code }: CodeCell): void {
  store.set(CODE + id, code.edited ? code.text : undefined);
}

/** The key of the edit that Reset last took out of this cell. */
export function lastReset({ id }: CodeCell): string | undefined {
  return store.keys(`${RESET}${id}.`)[0];
}

/** Puts a cell's edit aside. The cell gets the text under `key`, or else the lesson's code. */
export function reset(cell: CodeCell, key?: string): void {
  const { edited, text, original } = cell.code;
  cell.code.setText(key ? store.get(key)! : original);
  // In this order, the store never needs room for one text twice.
  if (key) store.set(key, undefined);
  save(cell);
  if (edited) store.set(`${RESET}${cell.id}.${Date.now()}`, text);
  cell.wasRun = false;
}

/** The stored edits that are in none of these cells. */
export function shelved(cells: CodeCell[]): Shelved[] {
  return [...store.keys(CODE), ...store.keys(RESET)].flatMap((key) => {
    const cell = cells.find(({ id }) => id === key.split(".")[2]);
    if (!cell) return { key };
    if (key.startsWith(CODE)) return [];
    const bringBack = (): void => {
      cell.onReset(key);
      cell.unfold();
      cell.element.scrollIntoView();
    };
    return { key, bringBack };
  });
}

// Edits in TypeScript run by themselves on the next visit only if their last run
// came to an end. Half-typed code, or a loop that crashed the tab, waits to be asked.

export function mayRunOnLoad(cells: CodeCell[]): boolean {
  return store.get(RAN) !== undefined || !anyEdited(cells);
}

/** To be called when this cell is edited, or its run begins. */
export function noteUnproven(cell: CodeCell): void {
  if (!cell.python) store.set(RAN, undefined);
}

/** To be called when a run of these cells has come to its own end. */
export function noteFinished(cells: CodeCell[]): void {
  // The run has passed over any edit that is inactive.
  const edited = cells.filter(({ code }) => code.edited);
  const allRan = edited.length > 0 && edited.every(({ inactive }) => !inactive);
  store.set(RAN, allRan ? "yes" : undefined);
}

export function anyEdited(cells: CodeCell[]): boolean {
  return cells.some(({ code, inactive }) => code.edited && !inactive);
}
