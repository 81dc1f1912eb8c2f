// Joins a reader's TypeScript cells into a program.

import { typescriptLanguage } from "@codemirror/lang-javascript";
import type { Joined } from "./main.ts";
import {
  nodesIn,
  type Printing,
  type SyntaxNode,
  withoutPrints,
} from "./syntax.ts";

/** A statement of a cell's top level, with the comments above it. */
type Statement = {
  code: string;
  kind: string;
  declares: string[];
  uses: string[];
};

const PRINTING: Printing = {
  language: typescriptLanguage,
  prints: /^(console\.\w+|draw\.\w+|show|plot)\s*\(/,
  filler: "{}",
  mute: "noPrint",
};
const NO_PRINT = "function noPrint(..._: unknown[]): void {}";

function statementsOf(code: string): Statement[] {
  const textOf = ({ from, to }: SyntaxNode): string => code.slice(from, to);
  const { topNode } = typescriptLanguage.parser.parse(code);
  const lineEnd = (at = 0): number =>
    at + (/^ *\/\/.*/.exec(code.slice(at))?.[0].length ?? 0);
  return topNode.getChildren("Statement").map((node, i, all) => {
    // In `const { row } = cell` and in `{ row }`, a property's name is a variable's.
    const shorthands = (kind: RegExp): SyntaxNode[] =>
      nodesIn(node, kind).filter((one) => !one.getChild(":"))
        .map(({ firstChild }) => firstChild!);
    const defined = [
      ...nodesIn(node, /^(Variable|Type)Definition$/),
      ...shorthands(/^PatternProperty$/),
    ];
    const isLocal = ({ parent }: SyntaxNode): boolean =>
      !!parent &&
      (/Block|Param|ForS|For..Spec|Expression|Arrow|Catch/.test(parent.name) ||
        isLocal(parent));
    const own = defined.map(textOf);
    const used = [
      ...nodesIn(node, /^(Variable|Type)Name$/),
      ...shorthands(/^Property$/),
    ];
    return {
      code: code.slice(i && lineEnd(all[i - 1].to), lineEnd(node.to)).trim(),
      kind: node.name,
      declares: defined.filter((one) => !isLocal(one)).map(textOf),
      uses: used.map(textOf).filter((name) => !own.includes(name)),
    };
  });
}

/**
 * TypeScript's cells lean on the lesson, so only what the functions need is
 * taken. Of two declarations of a name the later one counts, as in the cells.
 */
export function joinTypeScript(
  cells: string[],
  ending: string,
  names: string[],
): Joined {
  const read = (code: string): Statement[] =>
    statementsOf(withoutPrints(code, PRINTING));
  const ofEnding = statementsOf(ending);
  const all = [...[NO_PRINT, ...cells].flatMap(read), ...ofEnding];
  const declaring = (name: string): Statement[] =>
    all.filter(({ declares }) => declares.includes(name)).slice(-1);
  /** These statements, those that declare what they use, and so on. */
  const withNeeds = (some: Statement[]): Statement[] => {
    const found = new Set(some);
    for (const { uses } of found) {
      for (const one of uses.flatMap(declaring)) found.add(one);
    }
    return [...found];
  };
  const isImport = ({ kind }: Statement): boolean =>
    kind === "ImportDeclaration";
  const functions = names.flatMap(declaring);
  const reachable = withNeeds([...functions, ...ofEnding]);
  // Statements that set up a reachable variable, such as a loop that fills a table.
  // One that calls the functions is only the reader trying them out.
  const initialisers = all.filter((statement) => {
    const needs = withNeeds([statement]);
    return statement.declares.length === 0 &&
      needs.some((one) =>
        reachable.includes(one) && one.kind === "VariableDeclaration"
      ) &&
      !needs.some((one) => isImport(one) || functions.includes(one));
  });
  const inAnyOrder = withNeeds([...reachable, ...initialisers]);
  const kept = all.filter((one) => inAnyOrder.includes(one) && !isImport(one));
  const strays = kept.filter((one) => !ofEnding.includes(one))
    .flatMap(({ uses }) => uses)
    .filter((name) => name === "console" || declaring(name).some(isImport));
  const asWritten = cells.flatMap(statementsOf);
  return {
    text: kept.map(({ code }) => `${code}\n`).join("\n"),
    hadPrints: kept.some((one) =>
      !ofEnding.includes(one) &&
      !asWritten.some(({ code }) => code === one.code)
    ),
    strays: [...new Set(strays)],
  };
}
