// Turns a cell's TypeScript into a function that does what the kernel would.
// What a cell declares has to outlast that function, so it is made global:
//
//     const a = 1;    becomes    $cell.declare("a", "const"); void (a = 1);

import type {
  Identifier,
  ImportDeclaration,
  Node,
  Program,
  VariableDeclaration,
  VariableDeclarator,
} from "acorn";
import { ancestor, recursive } from "acorn-walk";
import { commas } from "../../../core/language.ts";
import {
  applyEdits,
  type Edit,
  parseCell,
  replacement,
  withShowing,
  wrap,
} from "../../../notebook/statements.ts";
import { say } from "../words.ts";
import { declare, declareConstant, declareFunction } from "./globals.ts";

/** The most items that `push` lets a list have. */
const LONGEST = 10_000_000;

const PREFIX = "$$";

/** A cell's JavaScript, and the changes to make to it. */
type Rewrite = {
  code: string;
  program: Program;
  edits: Edit[];
  /** What runs before the cell's first line. */
  hoisted: string[];
};

/** Gives one export of a module, or for "*" all of them. */
export type Importer = (module: string, name: string) => unknown;

/**
 * The function shares what the cell declares with other cells, and returns the
 * cell's last value. Every line keeps its number, under `name` in a stack.
 *
 * @throws {SyntaxError} With `loc.line`.
 */
export function compile(
  source: string,
  name: string,
): (importer: Importer) => Promise<unknown> {
  const code = withShowing(source);
  const cell: Rewrite = {
    code,
    program: parseCell(code),
    edits: [],
    hoisted: [],
  };
  rewriteCallsAndVariables(cell);
  keepLastValue(cell);
  rewriteTopLevel(cell);

  const body = `${cell.hoisted.join(" ")} ${applyEdits(code, cell.edits)}`;
  const run = (0, eval)(
    `async ($cell) => { "use strict"; let $value; ${body}\n; return $value }` +
      `\n//# sourceURL=${name}`,
  );
  return (importer) =>
    run({
      declare,
      declareConstant,
      declareFunction,
      limitPush,
      import: importer,
      importLater: (module: string) => Promise.try(importer, module, "*"),
    });
}

/** Keeps the line ends of what it replaces. */
function replace(
  cell: Rewrite,
  start: number,
  end: number,
  text: string,
): void {
  cell.edits.push(replacement(cell.code, { start, end }, text));
}

/** Puts a text after any other that is put at the same place. */
function insertLast(cell: Rewrite, edit: Edit): void {
  cell.edits.unshift(edit);
}

function rewriteCallsAndVariables(cell: Rewrite): void {
  ancestor(cell.program, {
    // A loop that pushes for ever would take the whole tab down with it.
    CallExpression(node) {
      const callee = cell.code.slice(node.callee.start, node.callee.end);
      if (callee.endsWith(".push") && !callee.includes("?.")) {
        cell.edits.push(...wrap(node, "$cell.limitPush("));
      }
    },
    ImportExpression({ start }) {
      replace(cell, start, start + "import".length, "$cell.importLater");
    },
    VariableDeclaration: (node, _, ancestors) =>
      makeGlobal(cell, node, ancestors),
  });
}

/** The example at the top of this file, if the declaration is the cell's own. */
function makeGlobal(
  cell: Rewrite,
  node: VariableDeclaration,
  ancestors: Node[],
): void {
  const { start, end, kind, declarations } = node;
  const parent = ancestors.at(-2)!;
  const isGlobal = kind === "var"
    ? !ancestors.some(({ type }) => /Function|StaticBlock/.test(type))
    : /Program|Export/.test(parent.type);
  if (!isGlobal || kind.includes("using")) return;
  for (const declarator of declarations) {
    const { id, init } = declarator;
    for (const name of namesIn(declarator)) {
      cell.hoisted.push(`$cell.declare("${name}", "${kind}");`);
    }
    if (!init && kind === "let") replace(cell, id.end, id.end, " = undefined");
  }
  // In `for (var i = 0; …)`, only the keyword goes.
  const headsLoop = parent.type.startsWith("For") &&
    Reflect.get(parent, "body") !== node;
  replace(cell, start, start + kind.length, headsLoop ? "" : "void (");
  const last = cell.code[end - 1] === ";" ? end - 1 : end;
  if (!headsLoop) insertLast(cell, [last, end, ");"]);
}

/** `f();` becomes `$value = (f());`, outside any function. The last to run counts. */
function keepLastValue({ program, edits }: Rewrite): void {
  recursive(program, undefined, {
    Function() {},
    Class() {},
    ExpressionStatement({ expression }) {
      edits.push(...wrap(expression, "$value = ("));
    },
  });
}

/** Drops `export`, and makes imports, functions and classes global. */
function rewriteTopLevel(cell: Rewrite): void {
  const textOf = ({ start, end }: Node): string => cell.code.slice(start, end);
  for (const statement of cell.program.body) {
    const node = "declaration" in statement ? statement.declaration : statement;
    if (statement.type.startsWith("Export")) {
      replace(cell, statement.start, node?.start ?? statement.end, "");
    }
    if (node?.type === "ImportDeclaration") {
      cell.hoisted.push(...importsOf(node, textOf));
      replace(
        cell,
        node.start,
        node.end,
        `$cell.import(${node.source.raw}, "*");`,
      );
    } else if (node?.type === "FunctionDeclaration" && node.id) {
      // `function f` becomes `function $$f`, so that even this cell calls the global `f`.
      const { name, start } = node.id;
      replace(cell, start, start, PREFIX);
      cell.hoisted.push(`$cell.declareFunction("${name}", ${PREFIX}${name});`);
    } else if (node?.type === "ClassDeclaration" && node.id) {
      // `class A {}` becomes `A = class A {};`.
      cell.hoisted.push(`$cell.declare("${node.id.name}", "let");`);
      insertLast(cell, [node.start, node.start, `${node.id.name} = `]);
      cell.edits.push([node.end, node.end, ";"]);
    }
  }
}

/** A name is looked up only when it is used, since it may be that of a type. */
function importsOf(
  { specifiers, source }: ImportDeclaration,
  textOf: (node: Node) => string,
): string[] {
  return specifiers.map((one) => {
    let name = one.type === "ImportDefaultSpecifier" ? "default" : "*";
    if (one.type === "ImportSpecifier") name = textOf(one.imported);
    const find = `$cell.import.bind(null, ${source.raw}, "${name}")`;
    return `$cell.declareConstant("${one.local.name}", ${find});`;
  });
}

/** Gives back what `push` returned, unless the list has grown too long. */
function limitPush(length: unknown): unknown {
  if (Number(length) > LONGEST) {
    throw new RangeError(say().endless(commas(LONGEST)));
  }
  return length;
}

/** The names that a pattern such as `{ row, col: [first] }` declares. */
function namesIn(declarator: VariableDeclarator): string[] {
  const names: string[] = [];
  const visitors = {
    Expression() {},
    VariablePattern: ({ name }: Identifier) => names.push(name),
  };
  recursive(declarator, undefined, visitors);
  return names;
}
