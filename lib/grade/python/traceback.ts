// An error in a learner's Python, with their own lines.

import { say as gradeWords } from "../words.ts";
import { clip } from "../../core/text.ts";
import type { Source, SourceLine, Thrown } from "./runner.ts";
import { say } from "./words.ts";

export function explainThrow(thrown: Thrown, sources: Source[]): string[] {
  const { kind, name, text, places } = thrown;
  const cause = say().stops[kind]?.(name);
  if (cause) return [cause, ...traceback(places, sources)];
  const isFloat = kind === "TypeError" && text.includes("float");
  return [
    `${gradeWords().threw}: ${text}`,
    ...traceback(places, sources),
    ...kind === "IndexError" ? [gradeWords().notThere] : [],
    ...isFloat ? [say().typeHints.float] : [],
  ];
}

export function traceback(
  places: SourceLine[],
  sources: Source[],
): string[] {
  return places.map((place) =>
    `  ${say().line(place.file, place.line)}: ${
      clip(codeAt(place, sources), 120)
    }`
  );
}

function codeAt({ file, line }: SourceLine, sources: Source[]): string {
  const { code } = sources.find(({ name }) => name === file)!;
  return code.split(/\r\n?|\n/)[line - 1]?.trim() ?? "";
}

/** The last line, or for an endless loop the last `while` on the way to it. */
export function lineToMark(
  { kind, places }: Thrown,
  sources: Source[],
): SourceLine | undefined {
  const loop = places.findLast((place) =>
    /^while\b/.test(codeAt(place, sources))
  );
  return kind === "Endless" && loop || places.at(-1);
}
