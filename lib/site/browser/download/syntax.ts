// Finding and removing parts of some code, with the editor's parsers.

import type { LRLanguage } from "@codemirror/language";

export type SyntaxNode = ReturnType<LRLanguage["parser"]["parse"]>["topNode"];

/** The nodes inside this one whose kind matches. */
export function nodesIn(root: SyntaxNode, kind: RegExp): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  root.cursor().iterate(({ name, node }) => {
    if (kind.test(name)) found.push(node);
  });
  return found;
}

/** How a language prints, and what can take a print's place. */
export type Printing = {
  language: LRLanguage;
  /** Matches the start of a print, up to its opening bracket. */
  prints: RegExp;
  /** Stands in for a print that was all of its body. */
  filler: string;
  /** The name of a function that takes any arguments and does nothing. */
  mute: string;
};

/** The calls that are common in a print, and change nothing. */
const READS =
  /^(len|str|repr|sum|min|max|map|range|list|String|JSON\.stringify|Math\.\w+)$|\.(join|format|map)$/;

/** Whether a print's arguments may change something, as in `print(xs.pop())`. */
function mayChange(print: SyntaxNode, code: string): boolean {
  const textOf = ({ from, to }: SyntaxNode): string => code.slice(from, to);
  const [, ...calls] = nodesIn(print, /^CallExpression$/);
  return calls.some(({ firstChild }) => !READS.test(textOf(firstChild!))) ||
    nodesIn(print, /Op$|^Equals$/).some((operator) =>
      /^(\+\+|--|[^=!<>]*=)$/.test(textOf(operator)) &&
      // Python's `end=""` only names an argument.
      (textOf(operator) !== "=" || operator.parent!.name !== "ArgList")
    );
}

/** Takes out the statements that print, and mutes those that may do more than that. */
export function withoutPrints(code: string, printing: Printing): string {
  const { language, prints, filler, mute } = printing;
  const print = nodesIn(
    language.parser.parse(code).topNode,
    /^ExpressionStatement$/,
  )
    .find(({ from }) => prints.test(code.slice(from)));
  if (!print) return code;
  if (mayChange(print, code)) {
    const muted = code.slice(print.from).replace(prints, `${mute}(`);
    return withoutPrints(code.slice(0, print.from) + muted, printing);
  }
  const [before, after] = [code.slice(0, print.from), code.slice(print.to)];
  const indent = /(?<=^|\n) *$/.exec(before);
  const lineEnd = /^ *((#|\/\/).*)?(\n|$)/.exec(after);
  const { name, firstChild } = print.parent!;
  // A body in braces may be empty. One in Python needs another statement.
  const canGo = /Script|Block/.test(name) ||
    firstChild?.name === ":" &&
      print.parent!.getChildren("Statement").length > 1;
  const rest = indent && lineEnd && canGo
    ? before.slice(0, indent.index) + after.slice(lineEnd[0].length)
    : before + filler + after;
  return withoutPrints(rest, printing);
}
