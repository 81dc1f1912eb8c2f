// Puts a wrong call of a Python function into words.

import type { PythonCall, ValueForm } from "../exercises.ts";
import { say as gradeWords } from "../words.ts";
import { printable } from "../../core/text.ts";
import type { GradedFunction, WrongCall } from "./faults.ts";
import type { Thrown } from "./runner.ts";
import { isGrid, write, writeWhole } from "./values.ts";
import { say } from "./words.ts";

/** A heading and the lines under it, made safe to print. */
export function indented(lines: string[]): string {
  return lines.join("\n").split(/\r?\n/).map((line) =>
    printable(line).trimEnd()
  )
    .join("\n  ");
}

/** The failing case in words. Where there is a picture, that shows the lists. */
export function describeCall(
  { parameters, labels }: GradedFunction,
  call: PythonCall,
  { subject, form, expected, got, mismatch, causes }: WrongCall,
  isDrawn: boolean,
): string[] {
  const words = gradeWords();
  const isWritten = (value: unknown): boolean =>
    value !== undefined && !(isDrawn && value instanceof Object);
  const spell = (name: string, value: unknown, form?: ValueForm): string => {
    const label = typeof value === "number" && labels?.[name]?.[value];
    return writeWhole(value, form) + (label ? ` (${label})` : "");
  };
  const given = parameters.map((name, i) => ({ name, value: call.args[i] }))
    .filter(({ value }) => isWritten(value))
    // A grid takes several lines, so it goes last.
    .sort((a, b) => Number(isGrid(a.value)) - Number(isGrid(b.value)))
    .map(({ name, value }) => `${name} = ${spell(name, value)}`);
  const lines = given.length > 0 ? [`${words.given}: ${given.join(", ")}`] : [];
  const named = subject === "result" ? "" : `${subject} = `;
  for (const [label, value] of [[words.expected, expected], [words.got, got]]) {
    if (!isWritten(value)) continue;
    lines.push(`${label}: ${named}${spell(subject, value, form)}`);
  }
  if (mismatch?.path && isWritten(got)) {
    const path = mismatch.path.replace(/\.get\((.*?)\)/, "[$1]");
    const name = named ? subject : undefined;
    lines.push(
      words.at(path, write(mismatch.expected), write(mismatch.got), name),
    );
  }
  return [...lines, ...causes];
}

export function describePrints(printed: string): string[] {
  return printed ? [indented([`${say().printed}:`, printed.trimEnd()])] : [];
}

/** Says so, if the learner's parameters are not ours and that may be the cause. */
export function parameterHint(
  { name, parameters: ours }: GradedFunction,
  yours: string[],
  thrown?: Thrown,
): string[] {
  if (`${yours}` === `${ours}`) return [];
  // A lone argument cannot be out of order, so its name matters only if it is missed.
  const isLone = ours.length === 1 && yours.length === 1;
  if (isLone && thrown?.kind !== "NameError") return [];
  const signature = (names: string[]): string => `${name}(${names.join(", ")})`;
  return [say().otherParameters(signature(ours), signature(yours))];
}
