// Joins a reader's Python cells into a program.

import { pythonLanguage } from "@codemirror/lang-python";
import type { Joined } from "./main.ts";
import { nodesIn, type Printing, withoutPrints } from "./syntax.ts";

const PRINTS = /^(print|(pprint\.)?pp(rint)?|(sys\.)?stdout\.write)\s*\(/;
const PRINTING: Printing = {
  language: pythonLanguage,
  prints: PRINTS,
  filler: "pass",
  mute: "no_print",
};
const NO_PRINT = "def no_print(*args, **kwargs):\n    pass";

/** Python's cells use nothing of the lesson's, so all but their prints can stay. */
export function joinPython(cells: string[], ending: string): Joined {
  const quiet = cells.map((code) => withoutPrints(code, PRINTING));
  const muting = `${quiet}`.includes(PRINTING.mute) ? [NO_PRINT] : [];
  const strays = quiet.flatMap((code) =>
    nodesIn(pythonLanguage.parser.parse(code).topNode, /^CallExpression$/)
      .flatMap(({ from }) => PRINTS.exec(code.slice(from))?.[1] ?? [])
  );
  // A reader's `map = [[0, 5]]` would take the place of the `map` that the ending calls.
  for (const [name] of ending.matchAll(/\w+(?=\()/g)) {
    const hiding = RegExp(`^${name} *=(?!.*readline)`, "m");
    if (quiet.some((code) => hiding.test(code))) strays.push(`${name} = …`);
  }
  return {
    text: [...muting, ...quiet, ending].map((code) => `${code.trim()}\n`).join(
      "\n\n",
    ),
    hadPrints: `${quiet}` !== `${cells}`,
    strays: [...new Set(strays)],
  };
}
