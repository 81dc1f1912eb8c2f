// Colours and texts for a grid of which nothing is known but its values.

import { clip } from "../../core/text.ts";
import { BLUES, type Colours } from "../colours.ts";
import { GROUND, INK, swatch } from "../figure.ts";
import type { Value } from "../scenes/paint.ts";
import {
  type GridStyle,
  redMark,
  textSpan,
  valuesIn,
} from "../scenes/style.ts";
import { say } from "./words.ts";

/** For numbers below 0, the lowest first. */
const PINKS = ["#e58ab0", "#f0b3cd", "#fadfea"];
// deno-fmt-ignore
const FOR_TEXTS = [
  "#ffd98a", "#a8dcb0", "#d3bdf0", "#ffb9a0", "#9fe0dc", "#dfe58a", "#d9c3a5", "#c5ccd4",
];
/** What people write for an empty cell. */
const BLANKS: Value[] = [0, null, "", " ", ".", "[]", "false"];

/** Values that share a colour. */
type Group = { values: Value[]; fill: string; label: string };

export function styleOf(grids: Value[][][]): GridStyle<Value> {
  const longest = valuesIn(grids)
    .reduce<number>((most, value) => Math.max(most, textSpan(lines(value))), 0);
  return {
    colours,
    lines,
    marks: (cellPx) => ({ changed: redMark(say().changed, cellPx) }),
    // Enough for the longest text, at a font size of 12.
    leastCellPx: Math.min(120, Math.max(22, Math.ceil(12 * longest) + 4)),
  };
}

/** An empty list is left blank, and a list of lists gets a line for each. */
function lines(value: Value): string[] {
  if (typeof value === "number") return [numberText(value)];
  if (value === null || value === "[]") return [];
  if (value.startsWith("[[") && value.endsWith("]]")) {
    return value.slice(2, -2).split("], [").map(closeUp);
  }
  return [value.startsWith("[") ? closeUp(value) : value];
}

function closeUp(list: string): string {
  return list.replaceAll(", ", ",");
}

/** A fraction keeps three digits, or its whole part and one more. */
function numberText(value: number): string {
  if (Number.isInteger(value)) return `${value}`;
  const text = Math.abs(value) < 100 ? value.toPrecision(3) : value.toFixed(1);
  return `${Number(text)}`;
}

function colours(values: Value[]): Colours<Value> {
  const filled = values.filter((value) => !BLANKS.includes(value));
  const numbers = filled.filter((value) => typeof value === "number");
  const groups = [
    ...numberGroups(numbers.filter((value) => value < 0), PINKS),
    ...values.includes(0) ? [{ values: [0], fill: GROUND, label: "0" }] : [],
    ...numberGroups(numbers.filter((value) => value > 0), BLUES.slice(1)),
    ...textGroups(filled.filter((value) => typeof value === "string")),
  ];
  const fills = new Map<Value, string>();
  for (const { values, fill } of groups) {
    for (const value of values) fills.set(value, fill);
  }
  const fill = (value: Value): string => fills.get(value) ?? GROUND;
  return {
    fill,
    ink: (value) => BLUES.slice(-2).includes(fill(value)) ? "#fff" : INK,
    key: groups.map(({ label, fill }) => ({ label, symbol: swatch(fill) })),
  };
}

/** Shares sorted numbers out by rank, so that one huge number flattens nothing. */
function numberGroups(numbers: number[], ramp: string[]): Group[] {
  const shade = (rank: number): number =>
    Math.floor((rank + 0.5) * ramp.length / numbers.length);
  return [...Map.groupBy(numbers, (_, rank) => shade(rank))].map(
    ([index, values]) => {
      const ends = new Set([values[0], values.at(-1)!].map(numberText));
      return { values, fill: ramp[index], label: [...ends].join(" … ") };
    },
  );
}

/** A colour each if there are enough, and otherwise one for all. */
function textGroups(texts: string[]): Group[] {
  if (texts.length > FOR_TEXTS.length) {
    return [{ values: texts, fill: FOR_TEXTS[0], label: say().other }];
  }
  return texts.toSorted().map((text, i) => ({
    values: [text],
    fill: FOR_TEXTS[i],
    label: clip(text),
  }));
}
