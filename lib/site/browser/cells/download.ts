// The button that saves a reader's functions as a whole program.

import { button, loadScript, make } from "../dom.ts";
import { say } from "../words.ts";
import type { CodeCell } from "./cell.ts";
import { chosen } from "./choice.ts";
import type { Joiners } from "../download/main.ts";

const EXTENSIONS = { typescript: "ts", python: "py" };

/**
 * Puts the button into the lesson's `.download`, which holds each language's
 * ending of the program. It returns the function to call when the cells change.
 */
export function offerDownload(
  cells: CodeCell[],
  run: (cell: CodeCell) => Promise<void>,
): () => void {
  const place = document.querySelector<HTMLElement>(".download");
  if (!place) return () => {};
  const graded = cells.filter(({ python }) => python?.kind === "graded");
  const names = graded.map(({ python }) => python!.name);
  const report = make("div", { role: "status" });
  const allCode = (): string => chosen() + cells.map(({ code }) => code.text);
  let reportIsOf = "";

  async function download(): Promise<string[]> {
    const [choice, before] = [chosen(), allCode()];
    // A Python cell comes right after its twin in TypeScript.
    const exercises = graded.map((cell) =>
      cell.inactive ? cells[cells.indexOf(cell) - 1] : cell
    );
    const unknown = exercises.find(({ passed }) => !passed);
    if (unknown) await run(unknown);
    const joiners = await loadScript<Joiners>("download");
    if (allCode() !== before) return [];

    const own = cells.slice(0, cells.indexOf(exercises.at(-1)!) + 1)
      .filter((cell) => !!cell.python === (choice === "python"));
    const ending = place!.querySelector(`.${choice} pre`)!.textContent;
    const { text, hadPrints, strays } = joiners[choice](
      own.map(({ code }) => code.text),
      ending,
      names,
    );
    const file = `${graded[0].python!.problem}.${EXTENSIONS[choice]}`;
    const href = URL.createObjectURL(new Blob([text]));
    make("a", { href, download: file }).click();

    const unfinished = names.filter((_, i) => !exercises[i].passed);
    const warnings = [
      ...unfinished.length > 0 ? [say().notPassed(unfinished.join(", "))] : [],
      ...strays.length > 0 ? [say().stillUses(strays.join(", "))] : [],
    ];
    report.classList.toggle("unfinished", warnings.length > 0);
    return [
      say().saved(file),
      ...warnings.length > 0 ? warnings : [say().allPassed],
      ...hadPrints ? [say().printsLeftOut] : [],
    ];
  }

  const save = button(say().download, async () => {
    // The second click of a double one would save a second file.
    save.disabled = true;
    const lines = await download().catch((error) => [error.message]);
    save.disabled = false;
    report.replaceChildren(make("p", {}, lines.join(" ")));
    reportIsOf = allCode();
  });
  place.append(make("p", {}, save), report);
  return () => allCode() === reportIsOf || report.replaceChildren();
}
