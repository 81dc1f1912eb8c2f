// Tells what `refresh` wrote into a notebook from what a person has put there.

import { createHash } from "node:crypto";
import { joined, type Notebook, type NotebookCell } from "./ipynb.ts";

export function fingerprint({ source }: NotebookCell): string {
  return createHash("sha256").update(joined(source)).digest("hex").slice(0, 12);
}

/** Marks a cell's source as written by us. */
export function stamped(cell: NotebookCell): NotebookCell {
  return {
    ...cell,
    metadata: { ...cell.metadata, written: fingerprint(cell) },
  };
}

/** Whether a cell still holds just what we wrote. */
export function isUntouched(cell: NotebookCell): boolean {
  return cell.metadata.written === fingerprint(cell);
}

/** The ids of the cells where `after` has put our text in place of a person's. */
export function overwritten(before: Notebook, after: Notebook): string[] {
  return before.cells.filter((old) =>
    !isUntouched(old) &&
    after.cells.some((cell) =>
      cell.id === old.id && isUntouched(cell) &&
      fingerprint(cell) !== fingerprint(old)
    )
  ).map(({ id }) => id);
}
