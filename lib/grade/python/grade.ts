// What a learner is told of one Python function, and the parts of that which
// grading it and showing it have in common.

import type { Output } from "../../display/output.ts";
import { indented } from "./describe.ts";
import type { Reply, Source, SourceLine, Thrown } from "./runner.ts";
import { explainThrow, lineToMark, traceback } from "./traceback.ts";
import { say } from "./words.ts";

export type Grade = {
  status: "right" | "wrong" | "unwritten" | "syntaxError";
  /** For a terminal, with its grids written out. */
  text: string;
  /** For a cell or a page: the failing case if it is drawn, and the rest in words. */
  picture?(): Output;
  textAbovePicture: string;
  /** The line that failed, for an editor to mark. */
  place?: SourceLine;
  /** The name that a NameError was about. */
  undefinedName?: string;
  /** What one call printed, where the words do not say. */
  printed?: string;
  /** What the code outside the functions printed, and how it failed if it did. */
  topLevel?: {
    printed: string;
    /** Its first error that a whole program, given its input, would have too. */
    error?: string;
    /** Its first error of any kind. */
    firstStop?: { text: string; place?: SourceLine };
  };
};

/** The errors that a sound program has when it is given no input, or is not finished. */
const EXCUSED = ["ReadsInput", "Unset", "Unwritten", "SystemExit"];

/** Why a function could not be called at all. */
export function notCalled(
  reply: Reply,
  name: string,
  sources: Source[],
  unwritten: string = say().unwritten,
): Grade {
  if (reply.syntaxError) {
    const { text, places } = reply.syntaxError;
    const lines = [say().syntaxError, text, ...traceback(places, sources)];
    return { ...inWords("syntaxError", ...lines), place: places[0] };
  }
  const why = reply.missing ? [say().missing(name, reply.missing[0])] : [];
  return {
    ...inWords("unwritten", unwritten, ...why),
    undefinedName: reply.missing && name,
    topLevel: topLevelOf(reply, sources),
  };
}

export function topLevelOf(
  { printed, topLevelErrors }: Reply,
  sources: Source[],
): Grade["topLevel"] {
  const explain = (heading: string, thrown: Thrown): string =>
    indented([heading, ...explainThrow(thrown, sources)]);
  const [first] = topLevelErrors;
  const real = topLevelErrors.find(({ kind }) => !EXCUSED.includes(kind));
  return {
    printed,
    error: real && explain(say().topLevelError, real),
    firstStop: first &&
      {
        text: explain(say().topLevelStop, first),
        place: lineToMark(first, sources),
      },
  };
}

export function whereThrown(thrown: Thrown, sources: Source[]): Partial<Grade> {
  return {
    place: lineToMark(thrown, sources),
    undefinedName: thrown.kind === "NameError" ? thrown.name : undefined,
  };
}

export function inWords(status: Grade["status"], ...lines: string[]): Grade {
  const text = indented(lines);
  return { status, text, textAbovePicture: text };
}
