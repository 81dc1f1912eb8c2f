// Keeps a translated notebook in step with the English one. Code is written
// once, in English; a translation owns only its prose and its setup cell.

import { createHash } from "node:crypto";
import {
  hasTag,
  joined,
  type Notebook,
  type NotebookCell,
} from "./notebook.ts";

function isOwn(cell: NotebookCell): boolean {
  return cell.cell_type !== "code" || hasTag(cell, "setup");
}

function fingerprint({ source }: NotebookCell): string {
  return createHash("sha256").update(joined(source)).digest("hex").slice(0, 12);
}

/**
 * The translation with English's code, order and tags. The cells whose ids are
 * in `reviewed` are marked as matching today's English. No prose is dropped.
 */
export function follow(
  english: Notebook,
  translation: Notebook,
  reviewed: string[] = [],
): Notebook {
  const twins = new Map(translation.cells.map((cell) => [cell.id, cell]));
  const cells = english.cells.flatMap((cell) => {
    const twin = twins.get(cell.id);
    twins.delete(cell.id);
    if (!isOwn(cell)) return cell;
    if (!twin) return [];
    const seen = reviewed.includes(cell.id)
      ? fingerprint(cell)
      : twin.metadata.reviewed;
    return { ...twin, metadata: { ...cell.metadata, reviewed: seen } };
  });
  return { ...translation, cells: [...cells, ...twins.values().filter(isOwn)] };
}

/** Every way in which the translation is out of step, and how to mend each. */
export function mismatches(
  name: string,
  english: Notebook,
  translation: Notebook,
): string[] {
  const refresh = `deno task refresh ${name}`;
  const ids = ({ cells }: Notebook): string[] => cells.map(({ id }) => id);
  const found = english.cells.flatMap((cell) => {
    const twin = translation.cells.find(({ id }) => id === cell.id);
    const review = `then run: ${refresh} --reviewed ${cell.id}`;
    if (!isOwn(cell)) {
      const same = twin && joined(twin.source) === joined(cell.source);
      return same
        ? []
        : `The code of "${cell.id}" differs from the English. Run: ${refresh}`;
    }
    if (!twin) {
      return `"${cell.id}" is missing. Add a cell with that id, ${review}`;
    }
    if (twin.metadata.reviewed === fingerprint(cell)) return [];
    return `The English of "${cell.id}" has changed. Bring the translation up to date, ${review}`;
  });
  for (const id of ids(translation)) {
    if (!ids(english).includes(id)) {
      found.push(`"${id}" is not in the English. Delete it, or add it there.`);
    }
  }
  if (found.length === 0 && `${ids(english)}` !== `${ids(translation)}`) {
    found.push(`The cells are in another order. Run: ${refresh}`);
  }
  return found;
}
