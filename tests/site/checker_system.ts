import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BrowserContext } from "puppeteer-core";
import { findFirefox, newContextIn } from "../support/browser.ts";
import { eventually, ROOT, tempFolder } from "../support/mod.ts";
import { builtSite } from "../support/site.ts";
import { serve } from "./serve.ts";

const read = (path: string) => Deno.readTextFileSync(join(ROOT, "data", path));
const RIGHT = read("solutions/rain.py");
const WRONG = read("rain-with-a-mistake.py");

/** "Check my program" in a new tab, as a reader uses it. */
async function checker(context: BrowserContext, address: string) {
  const page = await context.newPage();
  const text = (selector: string) =>
    page.$$eval(
      `#checker ${selector}`,
      (all) =>
        all.map((one) => one.querySelector("img")?.alt ?? one.textContent)
          .join("\n"),
    );
  const show = async () => {
    await page.waitForSelector("html.live");
    await page.$eval("#checker", (root) => root.scrollIntoView());
    await page.waitForSelector("#program .cm-content");
  };
  const paste = async (code: string) => {
    await page.focus("#program .cm-content");
    await page.keyboard.down("Control");
    await page.keyboard.press("a");
    await page.keyboard.up("Control");
    await page.$eval("#program .cm-content", (box, code) => {
      const event = Object.assign(new Event("paste", { bubbles: true }), {
        clipboardData: { getData: () => code },
      });
      box.dispatchEvent(event);
    }, code);
  };
  const press = async () => {
    await page.focus("#check-program");
    await page.keyboard.press("Enter");
  };
  const verdict = async () => {
    await eventually(() => page.$("#checker progress[hidden]"), "a verdict");
    return await text(".results > *");
  };
  const check = async (code: string) => {
    await paste(code);
    await press();
    return await verdict();
  };
  const problem = () => page.$eval("#checker select", ({ value }) => value);
  await page.goto(address);
  return { page, text, show, paste, press, verdict, check, problem };
}

Deno.test("Check my program in Chromium, from file://", async (t) => {
  await using context = await newContextIn("chrome");
  const site = pathToFileURL(await builtSite()).href;
  const { page, text, show, paste, press, verdict, check, problem } =
    await checker(context, `${site}/en/2-pinball.html`);

  await t.step(
    "a lesson's link chooses its problem, and loads no Python",
    async () => {
      await page.setViewport({ width: 360, height: 700 });
      await page.goto(
        await page.$eval("#at-onward a[href*='problem=']", ({ href }) => href),
      );
      await show();
      assert.equal(await problem(), "pinball");
      assert.equal(await page.$("script[src*=python]"), null);
      await page.select("#checker select", "rain");
      await page.reload();
      await show();
      assert.equal(await problem(), "rain");
    },
  );

  await t.step("a wrong program gets its own grid and its lines", async () => {
    const said = await check(WRONG);
    assert.match(said, /^Wrong answer[^]*after copyWater, your grid differs/);
    assert.match(said, /19 \| .*water\[nr\]\[c\][^]*Speed was not judged/);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      360,
    );
    await paste(RIGHT);
    assert.ok(await page.$("#checker.stale"));
  });

  await t.step(
    "an error names the reader's line, and nothing of ours",
    async () => {
      assert.match(
        await check("n = 1\nif n\n    pass"),
        /line 2: if n\nSyntaxError/,
      );
      assert.equal(await text(".error-line"), "if n");
      const said = await check("def f(a):\n    return a[5]\nf([])");
      assert.match(
        said,
        /^Crash[^]*line 3: f\(\[\]\)\n.*line 2.*\n *IndexError/,
      );
      assert.doesNotMatch(said, /whole|runner|_main_/);
      const deep =
        "import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\nf()";
      assert.match(await check(deep), /line 3.*\n *RecursionError/);
      assert.match(
        await check(read("solutions/rain.cpp")),
        /deno task check rain my\.cpp/,
      );
    },
  );

  await t.step("a flood and runaway memory end in a verdict", async () => {
    const flood = await check("while True:\n    print('x' * 10**6)");
    assert.match(flood, /printing 4 MB[^]*line 1: while True/);
    assert.doesNotMatch(flood, /cause is not known/);
    assert.match(
      await check("grid = [0] * 3 * 10**8"),
      /line 1.*\n *MemoryError/,
    );
  });

  await t.step(
    "every way to read works, and each run starts clean",
    async () => {
      const said = await check(`import builtins, os, sys, threading
assert "seen" not in dir() and sys.getrecursionlimit() == 1000
seen = open("input.txt").read()
assert seen.startswith(sys.stdin.buffer.readline().decode())
os.lseek(0, 0, 0)
assert open(0).read() == seen
sys.setrecursionlimit(10**6)
threading.stack_size(2**26)
threading.Thread(target=print, args=[-1]).start()
builtins.print = sys.stdin = None
exit()`);
      assert.match(said, /^Wrong answer[^]*Your output:\n {2}-1/);
    },
  );

  await t.step(
    "Stop ends a check, and the next one starts Python again",
    async () => {
      await paste("import time\ntime.sleep(1000)");
      await press();
      await eventually(async () => await text("#check-status"), "progress");
      await press();
      assert.match(await verdict(), /^Stopped/);
      assert.match(await check(RIGHT), /^No failure[^]*Speed was not judged/);
    },
  );

  await t.step(
    "a file as Korean Windows saves it replaces the text, and loses none",
    async () => {
      await using folder = await tempFolder();
      const path = join(folder.path, "비 구름.py");
      await Deno.writeFile(
        path,
        Uint8Array.from("# \xba\xf1\r\nx = 1", (c) => c.charCodeAt(0)),
      );
      await (await page.$("#checker input"))!.uploadFile(path);
      await eventually(
        async () => await text(".cm-line") === "# 비\nx = 1",
        "the file",
      );
      const other = await checker(context, `${site}/ko/4-mistakes.html`);
      await other.show();
      assert.equal(await other.text(".cm-line"), "# 비\nx = 1");
      assert.ok((await other.text(".shelf pre")).includes(RIGHT.slice(0, 500)));
      await other.paste("y = 2");
      await page.bringToFront();
      await eventually(
        async () => await text(".cm-line") === "y = 2",
        "the other tab's text",
      );
    },
  );
});

Deno.test(
  "Check my program in Firefox, over HTTP",
  { ignore: !findFirefox() },
  async (t) => {
    await using folder = await tempFolder();
    cpSync(await builtSite(), folder.path, { recursive: true });
    await using server = serve(folder.path);
    await using context = await newContextIn("firefox");
    const { text, show, check } = await checker(
      context,
      `http://127.0.0.1:${server.addr.port}/ko/4-mistakes.html`,
    );
    await show();

    await t.step(
      "a missing or cut-off file is named, and a retry works",
      async () => {
        const path = join(folder.path, "python3.js");
        const whole = await Deno.readFile(path);
        await Deno.remove(path);
        assert.match(await check(WRONG), /시작하지 못했습니다\. python3\.js/);
        await Deno.writeFile(path, whole.subarray(0, 1000));
        assert.match(await check(WRONG), /시작하지 못했습니다\. python3\.js/);
        await Deno.writeFile(path, whole);
        assert.match(await check(WRONG), /^틀렸습니다[^]*copyWater 단계/);
      },
    );

    await t.step(
      "an endless loop is stopped at its line, even if it catches that",
      async () => {
        const said = await check(`n, m = map(int, input().split())
while n:
    try:
        print(" " * 2000)
    except:
        pass`);
        assert.match(said, /^무한 루프[^]*2번째 줄: while n:/);
        assert.doesNotMatch(said, /따라가지 못했/);
        assert.equal(await text(".error-line"), "while n:");
      },
    );
  },
);

Deno.test("the site credits Pyodide and the packages in its scripts", async () => {
  const page = Deno.readTextFileSync(
    join(await builtSite(), "en/credits.html"),
  );
  for (
    const words of [
      "MPL-2.0",
      "CPython",
      "@codemirror/view",
      "entities",
      "Permission is hereby granted",
    ]
  ) {
    assert.ok(page.includes(words), words);
  }
});
