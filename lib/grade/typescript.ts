// Tells a reader whether the rule that they wrote in TypeScript is right. The
// same for Python is in python/.

import { type Output, quietly, show } from "../display/output.ts";
import type { Exercise, Rule } from "./exercises.ts";
import { difference, isLong, write } from "./values.ts";
import { say } from "./words.ts";

/** How one case went. `thrown` is what the reader's function threw, if anything. */
type CaseOutcome = {
  expected: unknown;
  got?: unknown;
  thrown?: unknown;
  /** What was wrong, if anything. "arguments" means that it changed them. */
  wrongIn?: "result" | "arguments" | "throw";
};

/** Compares a function with a rule, and shows the first case where they differ. */
export function gradeTypeScript(yours: Rule, exercise: Exercise): Output {
  const { cases, draw } = exercise;
  const all = cases();
  const at = quietly(() =>
    all.findIndex((given) => attempt(yours, exercise, given).wrongIn)
  );
  // Run the case that is shown once more, with the function's prints let through.
  const given = all[Math.max(at, 0)];
  const again = attempt(yours, exercise, given);
  if (at < 0) return show(say().right(all.length));

  const { expected, got, thrown } = again;
  // Where there is a picture, it shows the lists.
  const isDrawn = (value: unknown): boolean =>
    draw !== undefined && value instanceof Object;
  const inputs = Object.entries(given)
    .filter(([, value]) => !isDrawn(value))
    .map(([name, value]) => `${name} = ${write(value)}`);
  const lines = [say().wrong(at + 1, all.length)];
  if (inputs.length > 0) lines.push(`${say().given}: ${inputs.join(", ")}`);
  if (!isDrawn(expected)) lines.push(`${say().expected}: ${write(expected)}`);
  if (again.wrongIn !== "result" || !isDrawn(expected) || !isDrawn(got)) {
    lines.push(...explain(again));
  }
  const pictures = draw
    ? [Reflect.apply(draw, undefined, [given, expected, got])]
    : [];
  // A web page marks the line that threw.
  return Object.assign(show(lines.join("\n  "), ...pictures), { thrown });
}

/** What the reader's function did, in a case that has failed. */
function explain({ expected, got, thrown, wrongIn }: CaseOutcome): string[] {
  if (!wrongIn) return [say().unsteady];
  if (wrongIn === "arguments") return [say().changed];
  if (wrongIn === "throw") {
    const text = `${say().threw}: ${String(thrown)}`;
    // Every browser has its own words for this, but all say "undefined".
    const isMissing = thrown instanceof TypeError && text.includes("undefined");
    // Our kernel's stacks quote the reader's line. A web page marks it instead.
    const line = /at \S+ \[\d+\], .*/.exec(Object(thrown).stack) ?? [];
    return [text, ...line, ...isMissing ? [say().notThere] : []];
  }
  if (got === undefined) return [say().noResult];

  const text = `${say().got}: ${write(got)}`;
  const found = difference(expected, got, true);
  // Point to the difference only if it is hard to see: if the values are long,
  // or look alike when written.
  if (!found?.path || !(isLong(expected) || write(got) === write(expected))) {
    return [text];
  }
  return [text, say().at(found.path, write(found.expected), write(found.got))];
}

function attempt(
  yours: Rule,
  { rule, orderMatters }: Exercise,
  given: Record<string, unknown>,
): CaseOutcome {
  const copy = (): unknown[] => structuredClone(Object.values(given));
  const [expected, args] = [Reflect.apply(rule, undefined, copy()), copy()];
  let got: unknown;
  try {
    got = Reflect.apply(yours, undefined, args);
  } catch (thrown) {
    return { expected, thrown, wrongIn: "throw" };
  }
  if (difference(expected, got, !orderMatters)) {
    return { expected, got, wrongIn: "result" };
  }
  const changed = difference(Object.values(given), args, !orderMatters);
  return { expected, got, wrongIn: changed && "arguments" };
}
