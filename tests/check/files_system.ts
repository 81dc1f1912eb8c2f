// Programs that read files, or are made of several.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "../../lib/check/process/build.ts";
import { processProgram } from "../../lib/check/process/mod.ts";
import { Workspace } from "../../lib/check/process/workspace.ts";
import { PROBLEMS } from "../../lib/problems/list.ts";
import { ROOT, tempFolder } from "../support/mod.ts";
import { onClock, reportOf } from "../support/solutions.ts";

const PROGRAMS = join(ROOT, "tests/fixtures/programs");
const rain = PROBLEMS.find(({ name }) => name === "rain")!;

Deno.test("right programs pass, with a note only if it is deserved", async (t) => {
  const notes = {
    "rain-reads-input-txt.js": /line 1 .*input\.txt.*judge may not/,
    "rain-dev-stdin.js": /dev\/stdin/,
    "rain-scanner-on-file.java": /line 6 .*input\.txt/,
    "rain-platform-switch.js": /^$/,
    "rain-open-over-two-lines.py": /input\.txt/,
    "rain-global-named-visit.cpp": /^$/,
    "several-js/main.js": /^$/,
    "several-java/Main.java": /^$/,
  };
  for (const [file, note] of Object.entries(notes)) {
    await t.step(file, async () => {
      using workspace = new Workspace();
      const path = join(PROGRAMS, file);
      const program = await processProgram(workspace, rain, { path });
      const { verdict } = await reportOf(rain, onClock(program), 0);
      assert.equal(verdict, "noFailure");
      assert.match(program.notes.join(), note);
    });
  }
});

const c = (body: string) =>
  `#include <stdio.h>\nint main() { int n; ${body} scanf("%d", &n); printf("%d", n); }`;
const java = (body: string) =>
  `import java.io.*; import java.util.*; class A { public static void main(String[] a) throws Exception {
    ${body} System.out.println(new Scanner(System.in).nextInt()); } }`;
const read = (path: string) => `require("fs").readFileSync(${path}, "utf8")`;

/** Each echoes its input. The first file is run, and HERE is its folder. */
const ECHOES: Record<string, Record<string, string>> = {
  "a name in a folder": { "a.c": c('freopen("res/in.txt", "r", stdin);') },
  "a Windows path, and output to a file": {
    "a.cpp": c(String.raw`FILE *f; freopen_s(&f, "in.txt", "r", stdin);
      if (!freopen("C:\\Users\\me\\input.txt", "r", stdin)) return 1;
      ::freopen("HERE/input.txt",
        "w", stdout);`),
  },
  "a path that exists, and one above the folder": {
    "a.py": `import sys
assert open("HERE/input.txt").read() == open("../input.txt").read()
sys.stdin = open("HERE/input.txt"); print(input())`,
  },
  "a name that is worked out": {
    "a.py": `import sys
sys.stdin = open(__file__[:-3] +
  ".txt"); sys.stdout = open("output.txt", "w")
print(input())`,
  },
  "Java's redirects, in an if with an else": {
    "a.java": java(`String name = "absent";
      try { if (a.length == 0) System.setIn(new FileInputStream(name)); else return; }
      catch (FileNotFoundException e) { return; }
      System.setOut(new PrintStream("out.txt"));`),
  },
  "a file beside the script": {
    "a.js": `${read("`${__dirname}/예제.txt`")};
      console.log(${read('__dirname + "/input.txt"')})`,
  },
  "an ES module and its helper": {
    "a.ts": 'import { text } from "./lib/b.ts"; console.log(await text)',
    "lib/b.ts":
      'import fs from "fs"; export const text = fs.readFileSync("input.txt", "utf8")',
  },
  "a script that awaits": {
    "a.js": "for await (const text of process.stdin) console.log(`${text}`)",
  },
  "require, in a package of modules": {
    "main.js": 'console.log(require("./solution"))',
    "solution.js": `module.exports = ${read('"input.txt"')}`,
    "package.json": '{ "type": "module" }',
  },
  "a helper above the folder": {
    "day/a.js": 'console.log(require("../b.js"))',
    "b.js": `module.exports = ${read("0")}`,
  },
  "a Python module": {
    "main.py": "import queue, solution\nqueue.Queue()\nprint(solution.text)",
    "solution.py": 'text = open("sample_input.txt").read()',
    "queue.py": "",
  },
  "a header, what defines it, and C++17": {
    "a.cpp": `#include <optional>\n#include "b.h"
      int main() { std::optional<int> n; char c[] = {200}; echo(); }`,
    "b.h": "void echo();",
    "b.cpp": c("").replace("int main", "void echo"),
  },
  "a Java helper in the same package": {
    "A.java": `package day; ${java("B.open();")}`,
    "B.java": `package day; class B { static void open() throws Exception {
      System.setIn(new java.io.FileInputStream("input.txt")); } }`,
  },
  "another exercise next door": {
    "A.java": java("Queue<Integer> q = new ArrayDeque<>();"),
    "Queue.java": "class Queue {}",
  },
};

Deno.test("a program gets the input wherever it looks, and its folder is left alone", async (t) => {
  for (const [title, sources] of Object.entries(ECHOES)) {
    await t.step(title, async () => {
      await using folder = await tempFolder();
      const files = Object.entries({ ...sources, "input.txt": "7" });
      for (const [name, code] of files) {
        const path = join(folder.path, name);
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, code.replaceAll("HERE", folder.path));
      }
      const contents = () => [
        readdirSync(folder.path, { recursive: true }),
        readFileSync(join(folder.path, "input.txt"), "utf8"),
      ];
      const before = contents();
      using workspace = new Workspace();
      const built = await build(workspace, join(folder.path, files[0][0]));
      for (const input of ["41", "5"]) {
        const { output, errors } = await workspace.run(built, input, 120);
        assert.equal(output.trim(), input, errors);
      }
      assert.deepEqual(contents(), before);
    });
  }
});

Deno.test("warnings name the learner's file and line, and are not noise", async () => {
  const warningsOf = async (path: string) => {
    using workspace = new Workspace();
    return (await processProgram(workspace, rain, { path })).warnings;
  };
  assert.match(
    await warningsOf(join(PROGRAMS, "rain-missing-return.cpp")) ?? "",
    /^rain-missing-return\.cpp:14:\d+: warning: .*return.*$/,
  );
  assert.equal(
    await warningsOf(join(ROOT, "data/solutions/rain.cpp")),
    undefined,
  );
});
