// What Windows and macOS are given, and what is changed in a learner's code.

import assert from "node:assert/strict";
import { adapt } from "../../lib/check/process/source.ts";
import {
  compileCommand,
  processTree,
  psCommand,
  startCommand,
} from "../../lib/check/process/system.ts";
import { systemLanguage } from "../../lib/cli/locale.ts";
import { ownCommand } from "../../lib/cli/paths.ts";
import { stopSignals } from "../../lib/cli/signals.ts";

Deno.test("each compiler gets only the flags that it can take", () => {
  const own = (os: "windows" | "darwin", compiler: string) =>
    compileCommand(os, compiler, ["a.c"], 1024).command
      .filter((word) => /scanf_s|-lm|stack|[\\/]/.test(word));
  assert.deepEqual(own("windows", "gcc"), ["-Wl,--stack,1048576"]);
  assert.deepEqual(own("windows", "clang"), []);
  assert.deepEqual(own("darwin", "clang"), ["-Dscanf_s=scanf", "-lm"]);
  assert.equal(compileCommand("windows", "gcc", []).env.TMP, ".");
  assert.deepEqual(startCommand("windows", "a.exe", 1024), ["a.exe"]);
  assert.match(startCommand("darwin", "a.exe", 1024).join(), /ulimit -s 1024/);
});

Deno.test("memory is read from tasklist and from ps", () => {
  assert.equal(psCommand("windows", 7).args[0], "tasklist");
  const row = '"main.exe","7","Console","1","1,234,567 K"\r\n';
  assert.deepEqual([...processTree("windows", 7, row)], [[7, 1234567]]);
  assert.deepEqual([...processTree("windows", 7, "정보: 작업이 없습니다.")], [[
    7,
    0,
  ]]);
  const rows = "  5  9  5 30\n  6  1  6 40\n  7  6  7 10\n  9  7  9 20\n";
  assert.deepEqual([...processTree("darwin", 7, rows).keys()], [7, 9, 5]);
});

Deno.test("on Windows: npx.cmd, a closed console, and no LANG", () => {
  assert.match(ownCommand("windows", true), /^npx\.cmd -y deno@/);
  assert.match(ownCommand("darwin", true), /^npx -y deno@/);
  assert.deepEqual(stopSignals("windows").map(([signal]) => signal), [
    "SIGINT",
    "SIGHUP",
    "SIGBREAK",
  ]);
  const languages = (os: string) =>
    new Set(
      ["ko_KR", "en_US"].map((value) =>
        systemLanguage(os, (name) => name === "LANG" ? value : undefined)
      ),
    );
  assert.deepEqual([languages("windows").size, languages("linux").size], [
    1,
    2,
  ]);
});

Deno.test("the usual switch finds its input on every system", () => {
  const code =
    'read(process.platform === "linux" ? "/dev/stdin" : "input.txt")';
  assert.deepEqual(adapt(code, ".js", "darwin"), {
    code,
    files: ["input.txt"],
    use: undefined,
  });
  const windows = adapt('read("/dev/stdin")', ".js", "windows");
  assert.equal(windows.code, `read("${windows.files[0]}")`);
  assert.equal(windows.use, undefined);
});

Deno.test("code that can be given what it asks for is not changed", () => {
  const cases: [string, string, string[], number?][] = [
    [".py", 'x = 7 // 2; sys.stdin = open(\n"res/a.in", "r")', ["res/a.in"], 2],
    [".py", '"""\nsys.stdin = open("a.txt")\n"""\n# open("b.txt")', []],
    [".py", "sys.stdin = open(0); sys.stdout = open(1, 'w')", []],
    [".c", '/*\nfreopen("a.txt", "w", stdout);\n*/ puts("freopen()");', []],
    [".c", '#ifndef ONLINE_JUDGE\nfreopen("a.txt", "r", stdin);', ["a.txt"]],
    [".java", 'System.setIn(new FileInputStream("a.txt"));', ["a.txt"], 1],
    [".java", "System.setOut(new PrintStream(System.out, false));", []],
  ];
  for (const [extension, source, names, line] of cases) {
    const { code, files, use } = adapt(source, extension, "linux");
    assert.deepEqual([code, files, use?.line], [source, names, line]);
  }
});

Deno.test("no input file is put outside the workspace", () => {
  for (
    const name of [
      "../a.txt",
      "a/../../a.txt",
      "/a.txt",
      "C:a.txt",
      "..\\\\a.txt",
    ]
  ) {
    for (const code of [`open("${name}")`, `open(here + "/${name}")`]) {
      assert.match(adapt(code, ".py", "windows").files.join(), /^[\w-]+\.txt$/);
    }
  }
});
