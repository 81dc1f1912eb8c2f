import assert from "node:assert/strict";
import { joinPython } from "../../lib/site/browser/download/python.ts";
import { joinTypeScript } from "../../lib/site/browser/download/typescript.ts";

Deno.test("a Python download keeps what a print's arguments do", () => {
  const joined = (line: string) =>
    joinPython([`x = 1\n${line}`], "main()").text;
  for (const rest of ["(xs.pop())", '(f"{blow(x)}", end="")', "(n := 2)"]) {
    assert.equal(
      joined(`print${rest}`),
      `def no_print(*args, **kwargs):\n    pass\n\n\nx = 1\nno_print${rest}\n\n\nmain()\n`,
    );
  }
  for (const rest of ['(x <= 1, end="")', '(" ".join(map(str, xs)))']) {
    assert.equal(joined(`print${rest}`), "x = 1\n\n\nmain()\n");
  }
});

Deno.test("a TypeScript download keeps what a print's arguments do", () => {
  const joined = (line: string) =>
    joinTypeScript([`function f() {\n${line};\n}`], "f();", ["f"]).text;
  for (const rest of ["(xs.pop())", "(i++)", "(--i)", "(i += 2)", "(i = 2)"]) {
    assert.equal(
      joined(`console.log${rest}`),
      `function noPrint(..._: unknown[]): void {}\n\nfunction f() {\nnoPrint${rest};\n}\n\nf();\n`,
    );
  }
  for (const rest of ["(i === 1)", "(JSON.stringify(xs))"]) {
    assert.equal(joined(`console.log${rest}`), "function f() {\n}\n\nf();\n");
  }
});
