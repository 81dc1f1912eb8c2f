import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runNotebook } from "../../lib/notebook/run_notebook.ts";
import { message, openChannel } from "../../lib/notebook/message.ts";
import { readNotebook } from "../../lib/notebook/ipynb.ts";
import { kernelCommand } from "../../lib/cli/lab/kernelspec.ts";
import { eventually, gridbook, ROOT, tempFolder } from "../support/mod.ts";
import { relay } from "../support/relay.ts";

Deno.test("the relay tells the truth", async (t) => {
  await using kernel = await relay(kernelCommand(), ROOT);
  const { run } = kernel;

  await t.step("a syntax error has its message, line and caret", async () => {
    assert.deepEqual(await run("function f() {\n\treturn ('비' + 1;\n}"), {
      status: "error",
      count: 1,
      shown:
        "SyntaxError: line 2, column 17: Expected ',', got ';'\n   return ('비' + 1;\n                   ^",
    });
    assert.match(
      (await run("const input = String.raw`\n1 2\n;")).shown,
      /line 1, column 25: this backtick/,
    );
  });

  await t.step(
    "cells that were sent behind a failed one do not run",
    async () => {
      for (const fault of ["f(", "null.x"]) {
        const results = await Promise.all(
          ["let a = 1", fault, "a = 2", "a = 3"].map(run),
        );
        assert.deepEqual(results.map(({ status }) => status), [
          "ok",
          "error",
          "aborted",
          "aborted",
        ]);
        assert.equal((await run("a")).shown, "1");
      }
    },
  );

  await t.step(
    "printed lines stay under their cell, and before its error",
    async () => {
      const results = await Promise.all([1, 2, 3, 4, 5].map((cell) =>
        run(
          `for (let i = 0; i < 100; i++) console.log(${cell}); if (${cell} === 5) null.x`,
        )
      ));
      results.forEach(({ shown }, i) =>
        assert.equal(
          shown.replace(/TypeError[^]*/, "!"),
          `${i + 1}\n`.repeat(100) + (i === 4 ? "!" : ""),
        )
      );
    },
  );

  await t.step("an error names the reader's own lines", async () => {
    const defined = await run(`// A comment.
      import { dust,
        rain } from "gridbook"; // Another.
      import { grade, plot } from "gridbook/figures";
      import * as Plot from "@observablehq/plot";
      import tasks from "./deno.json" with { type: "json" };

      type Row = {
        n: number };
      const list = [1, 2, 3], bad = (row: Row) => list.map((n) =>
        row.a.b);`);
    const inBad = `at cell [${defined.count}], line 11: row.a.b);`;
    for (
      const code of [
        "bad({})",
        "for (dust of [1]);",
        "plot({ marks: [Plot.dot([{ a: 1 }], { x: 'totl' })] })",
      ]
    ) {
      const { count, shown } = await run(`/* */ [1, 2];\n\n${code}\n0`);
      assert.ok(shown.endsWith(`at cell [${count}], line 3: ${code}`), shown);
      assert.equal(shown.includes(inBad), code === "bad({})", shown);
    }
    assert.match(
      (await run(`plot({
        marks: [
          Plot.dot([{ a: 1 }], { x: "a" }),
          Plot.dot([{ a: 1 }], { x: "totl" }),
        ],
      })`)).shown,
      /line 4: Plot.dot.*totl/,
    );
    assert.ok((await run("grade(bad, dust.total)")).shown.includes(inBad));
    // This goes to the kernel as it is, and so no line is known.
    assert.doesNotMatch((await run("namespace N {}\nnull.x")).shown, /\d/);
  });

  await t.step("a message with the wrong key is not acted on", async () => {
    const send = async (key: string, code: string) => {
      const tcp = await Deno.connect({
        hostname: "127.0.0.1",
        port: kernel.port,
      });
      const channel = await openChannel(tcp, "DEALER", key);
      channel.send(message("execute_request", { code }));
      return channel;
    };
    const channels = [
      await send("wrong", "a += 10"),
      await send("", "a += 100"),
      await send("secret", "a += 1"),
    ];
    await eventually(
      async () => (await run("a")).shown !== "1",
      "the signed one",
    );
    assert.equal((await run("a")).shown, "2");
    for (const channel of channels) channel.close();
  });

  const interrupted = async (code: string) => {
    const result = run(`console.log("looping"); ${code}`);
    kernel.published.length = 0;
    await eventually(
      () => kernel.published.some(({ content }) => content.text),
      "the loop",
    );
    await kernel.process.ask("control", message("interrupt_request"));
    return (await result).shown;
  };
  await t.step(
    "an interrupt is called one, and the variables live on",
    async () => {
      assert.match(
        await interrupted("while (true);"),
        /Interrupted: the cell was stopped/,
      );
      assert.equal((await run("a")).shown, "2");
    },
  );
  await t.step(
    "a request that the relay answers has its busy and idle",
    async () => {
      const request = message("interrupt_request");
      await kernel.process.ask("control", request);
      const states = () =>
        kernel.published
          .filter(({ parent }) => parent.msg_id === request.header.msg_id)
          .map(({ content }) => content.execution_state);
      await eventually(() => states().includes("idle"), "idle");
      assert.deepEqual(states(), ["busy", "idle"]);
    },
  );
  await t.step(
    "prints are joined, and the cell's code is echoed as typed",
    async () => {
      kernel.published.length = 0;
      const code = "for (let i = 0; i < 3000; i++) console.log(1)";
      assert.equal((await run(code)).shown, "1\n".repeat(3000));
      assert.ok(kernel.published.length < 1000);
      assert.ok(kernel.published.some(({ content }) => content.code === code));
    },
  );
  await t.step(
    "a flood can be interrupted, and the variables live on",
    async () => {
      const figures = pathToFileURL(join(ROOT, "lib/display/output.ts"));
      await run(`import { quietly, show } from "${figures}"`);
      for (
        const flood of [
          "while (true) console.log(1)",
          "while (true) show(1)",
          "await new Promise((go) => setTimeout(go)); while (true) console.log(1)",
        ]
      ) {
        const result = run(flood);
        kernel.published.length = 0;
        await eventually(
          () => /too much/.test(JSON.stringify(kernel.published.at(-1) ?? "")),
          "the cut",
        );
        await kernel.process.ask("control", message("interrupt_request"));
        assert.match(
          (await result).shown,
          /too much.*Interrupted: the cell was stopped/s,
        );
        assert.equal((await run("a")).shown, "2");
      }
    },
  );
  await t.step(
    "a cell that opens with an import can be interrupted too",
    async () => {
      const imports = 'import {\n  sep,\n} from "node:path"; // a note\n';
      const result = run(`${imports}console.log("in" + sep);\nwhile (true);`);
      await eventually(
        () => kernel.published.some(({ content }) => content.text === "in/\n"),
        "the loop",
      );
      await kernel.process.ask("control", message("interrupt_request"));
      assert.match((await result).shown, /Interrupted: the cell was stopped/);
      const { count, shown } = await run(`${imports}a`);
      assert.equal(shown, "2");
      assert.match(
        (await run(`${imports}null.b`)).shown,
        RegExp(`cell \\[${Number(count) + 1}\\], line 4: null`),
      );
      assert.match((await run('import "./none.ts";\n1')).shown, /none\.ts/);
    },
  );
  await t.step(
    "a cell that is interrupted in its imports does not go on",
    async () => {
      await using folder = await tempFolder();
      const [slow, go] = ["slow.js", "go"].map((name) =>
        join(folder.path, name)
      );
      // It ends by itself, just after the interrupt.
      await Deno.writeTextFile(
        slow,
        `import { existsSync } from "node:fs";
       console.log("importing");
       while (!existsSync(${JSON.stringify(go)}));`,
      );
      const result = run(`import "${pathToFileURL(slow)}";\na = 3`);
      await eventually(
        () =>
          kernel.published.some(({ content }) =>
            content.text === "importing\n"
          ),
        "the import",
      );
      await kernel.process.ask("control", message("interrupt_request"));
      await Deno.writeTextFile(go, "");
      assert.match((await result).shown, /Interrupted: the cell was stopped/);
      assert.equal((await run("a")).shown, "2");
    },
  );
  await t.step(
    "an interrupt ends Run All, even if the running cell ends by itself",
    async () => {
      await using folder = await tempFolder();
      const go = JSON.stringify(join(folder.path, "go"));
      await run('import { existsSync } from "node:fs";');
      const results = [
        `console.log("waiting"); while (!existsSync(${go}));`,
        "a = 3",
      ].map(run);
      await eventually(
        () =>
          kernel.published.some(({ content }) => content.text === "waiting\n"),
        "the cell",
      );
      await kernel.process.ask("control", message("interrupt_request"));
      await Deno.writeTextFile(JSON.parse(go), "");
      assert.equal((await Promise.all(results))[1].status, "aborted");
    },
  );
  await t.step(
    "a loop that prints lists stops, though Deno misses most interrupts there",
    async () => {
      for (let i = 0; i < 5; i++) {
        const shown = await interrupted("for (;;) console.log([[1], { a }])");
        assert.match(shown, /Interrupted: the cell was stopped/);
      }
      assert.equal((await run("a")).shown, "2");
    },
  );
  await t.step(
    "an interrupt in a graded function leaves nothing silenced",
    async () => {
      // This broadcast gets through the silence, and says that the loop has begun.
      const result = run(`quietly(() => {
      Deno.jupyter.broadcast("stream", { name: "stdout", text: "in" });
      while (true);
    })`);
      await eventually(
        () => kernel.published.some(({ content }) => content.text === "in"),
        "the loop",
      );
      await kernel.process.ask("control", message("interrupt_request"));
      assert.match((await result).shown, /the cell was stopped/);
      assert.equal((await run("console.log(1); show(2); 3")).shown, "1\n23");
    },
  );
  await t.step(
    "an interrupt that would hang the kernel replaces it, and says so",
    async () => {
      assert.match(
        await interrupted("await new Promise(() => {});"),
        /Interrupted.*afresh/,
      );
      assert.equal((await run("typeof a")).shown, '"undefined"');
    },
  );

  await t.step(
    "an error of checkFile or explore points at the cell",
    async () => {
      await using folder = await tempFolder();
      const path = `${folder.path}/broken.py`;
      await Deno.writeTextFile(path, "def f(:");
      const errors = {
        [`await checkFile("rain", ${JSON.stringify(path)})`]:
          /BuildError: .*does not compile/,
        'await checkFile("rain", "absent.py")': /BuildError: .*no such file/,
        'explore("2 1\\n0 0\\n0 O\\n1 1")': /InputError: line 3/,
      };
      await run(`import { checkFile } from "gridbook/check";
      import { explore } from "gridbook/figures";`);
      for (const [code, message] of Object.entries(errors)) {
        const { shown } = await run(code);
        assert.match(shown, message);
        assert.match(shown, /^ +at cell \[\d+\], line 1/m);
        assert.doesNotMatch(shown, /\/lib\//);
      }
    },
  );
});

Deno.test(
  "lab --register installs a kernel that works, and says how to remove it",
  async () => {
    await using home = await tempFolder();
    const env = { XDG_DATA_HOME: home.path, JUPYTER_DATA_DIR: "" };
    const { code, out } = await gridbook(["lab", "--register"], { env });
    const folder = join(home.path, "jupyter/kernels/gridbook");
    assert.equal(code, 0);
    assert.ok(
      out.includes("kernelspec remove gridbook") && out.includes(folder),
    );
    const { argv } = JSON.parse(
      await Deno.readTextFile(join(folder, "kernel.json")),
    );
    await using kernel = await relay(argv.slice(0, -1));
    assert.match((await kernel.run("(")).shown, /^SyntaxError/);
  },
);

Deno.test(
  "a lesson runs with the waits that the stock kernel gets",
  async () => {
    const cwd = join(ROOT, "notebooks/en");
    const notebook = await readNotebook(join(cwd, "playground.ipynb"));
    const { cells } = await runNotebook("playground", notebook, {
      cwd,
      env: { GRIDBOOK_OUTPUT: "" },
    });
    assert.match(JSON.stringify(cells), /#1 9/);
  },
);
