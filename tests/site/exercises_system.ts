// The exercises in Python, slips and all, and the programs that they are saved as.

import assert from "node:assert/strict";
import { findFirefox, newContextIn } from "../support/browser.ts";
import { eventually, gridbook, tempFolder } from "../support/mod.ts";
import { builtSite } from "../support/site.ts";
import { exercisesPage, FUNCTIONS } from "./exercises_page.ts";
import { serve } from "./serve.ts";

async function assertPassesCheck(path: string) {
  const { code, out, err } = await gridbook([
    "check",
    "dust",
    "--seed",
    "1",
    "--seconds",
    "1",
    path,
  ]);
  assert.equal(code, 0, out + err + Deno.readTextFileSync(path));
}

Deno.test("lesson 5 can be done in Python, and taken away", async (t) => {
  const site = await builtSite();
  await using downloads = await tempFolder();
  await using context = await newContextIn("chrome", downloads.path);
  const page = await context.newPage();
  await page.setViewport({ width: 360, height: 700 });
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(`${error}`));
  page.on("dialog", (dialog) => dialog.accept());
  const { open, choose, shown, python, answer, download, ...lesson } =
    exercisesPage(page, site, downloads.path);
  const { type, press, text, outputs, settled, stale } = lesson;
  const isLoaded = async () => !!await page.$("script[src*=python]");
  const marked = () => text(".cell.python .error-line");
  await open("en/5-your-turn.html");

  await t.step(
    "the choice changes the prose, moves nothing and loads nothing",
    async () => {
      assert.match(await shown(), /Math\.floor/);
      assert.doesNotMatch(await shown(), /def spread/);
      await lesson.run("my-loop", "function loop( { // TypeScript, half typed");
      const choice = ".choice:has(+ #at-my-blow)";
      const top = () =>
        page.$eval(choice, (one) => one.getBoundingClientRect().top);
      await page.$eval(
        choice,
        (one) => one.scrollIntoView({ block: "center" }),
      );
      const before = await top();
      await page.click(`${choice} [value=python]`);
      await settled();
      assert.ok(Math.abs(await top() - before) <= 1);
      assert.match(await shown(), /def spread\(room\)/);
      assert.doesNotMatch(await shown(), /Math\.floor|grade\(|backtick/);
      assert.equal(await text(".bar:not([hidden])"), "");
      assert.equal(await isLoaded(), false);
    },
  );

  await t.step("a wrong function is drawn, with its prints", async () => {
    const said = await python(
      "my-spread",
      "def spread(room):\n\tprint('<b>')\n    return room\nprint(7)",
    );
    assert.match(said, /^7\n✗ Not yet: case 1 [^]*<b>[^]*The two differ/);
    assert.match(await python("my-spread", await answer("spread")), /^✓/);
  });

  await t.step("a broken cell holds up only what calls it", async () => {
    await python("my-loop", "def loop(room, start, edge)\n    return []");
    assert.match(await python("my-total", await answer("total")), /^✓/);
    assert.match(
      await python("my-blow", await answer("blow")),
      /needs loop[^]*SyntaxError[^]*loop, line 1/,
    );
    assert.equal(await marked(), "def loop(room, start, edge)");
  });

  await t.step("a change fades and reruns the cells below", async () => {
    await type(
      "my-loop-python",
      "def loop(room, start, edge):\n    return room[99]",
    );
    assert.ok((await stale()).includes("my-blow-python"));
    await lesson.start();
    await settled();
    const said = await outputs("my-blow-python");
    assert.match(
      said,
      /IndexError.*\n +blow, line 4.*\n +loop, line 2.*\n +It looked/,
    );
    assert.equal(await marked(), "    return room[99]");
    await python("my-loop", (await answer("loop")).replace("loop", "path"));
    assert.match(await outputs("my-blow-python"), /'loop' is not defined/);
  });

  await t.step("an endless loop and input() are named", async () => {
    const endless =
      "n = input()\ndef solve(room, seconds):\n    while seconds:\n        room = room";
    assert.match(
      await python("my-solve", endless),
      /never to end.*\n +solve, line 3[^]*reads input.*\n +solve, line 1/,
    );
  });

  await t.step("a failed import is all that its cell says", async () => {
    assert.match(
      await python(
        "my-plot",
        "import numpy\ndef totals(room, seconds):\n    return numpy.ones(3)",
      ),
      /^A statement .*\n.*ModuleNotFoundError.*numpy.*\n +totals, line 1: import numpy$/,
    );
  });

  await t.step("an unfinished program is saved, and called that", async () => {
    const { report } = await download("dust.py");
    assert.match(report, /not finished.*: loop, blow, solve\.$/);
  });

  await t.step(
    "the chart and the input use the reader's functions",
    async () => {
      await press("#at-my-loop-python", "Reset");
      await python("my-solve", await answer("solve"));
      await press("#at-input-python", "Run");
      await settled();
      assert.match(
        await outputs("input-python"),
        /calls loop, which is not yet written/,
      );
      await python("my-loop", await answer("loop"));
      assert.match(
        await outputs("input-python"),
        /^Your solve gives: (\d+)\n[^]*Answer: \1\n/,
      );
      assert.match(
        await python("my-plot", await answer("plot")),
        /^Total dust.*\n\[64, 60, .*, 14\]$/,
      );
      assert.match(await python("input", "6 6 1\n0 0 x"), /^line 2, column 5/);
      assert.equal(await marked(), "0 0 x");
    },
  );

  await t.step(
    "the Python passes check, with prints and trials left in",
    async () => {
      const noisy = (await answer("total")).replace(
        "    return",
        "    if len(room) > 6:\n        print(room)\n    print(1,\n  2)  # twice\n    return",
      );
      await type(
        "my-total-python",
        `${noisy}\nmap = [[1]]\n[print(row) for row in map]`,
      );
      assert.match(
        (await download("dust.py")).report,
        /still has print, map = …/,
      );
      await type("my-total-python", `${noisy}\nx = total([[1]]); print(x)`);
      assert.equal(await text(".download [role=status]"), "");
      const { path, report } = await download("dust.py");
      assert.match(report, /have passed\. Your prints are left out/);
      await assertPassesCheck(path);
    },
  );

  await t.step(
    "Stop ends what no count of steps does, and loses nothing",
    async () => {
      const stuck = "import itertools\nsum(itertools.count())";
      await type("my-plot-python", stuck);
      await lesson.start();
      await page.waitForSelector("#at-my-plot-python.running");
      await press(".bar", "Stop");
      await settled();
      assert.match(await outputs("my-plot-python"), /^Stopped in this cell/);
      assert.match(await outputs("my-solve-python"), /✓/);
    },
  );

  await t.step(
    "each language keeps its work, in both editions and in two tabs",
    async () => {
      await open("ko/5-your-turn.html");
      await page.waitForSelector("#at-my-plot-python .cm-content");
      assert.match(await shown(), /itertools\.count/);
      assert.equal(await isLoaded(), false);
      assert.match(await text(".bar"), /Python 코드를 실행하면/);
      assert.equal(
        await page.evaluate("document.documentElement.scrollWidth"),
        360,
      );
      const tab = await context.newPage();
      const other = exercisesPage(tab, site, "");
      await other.open("en/5-your-turn.html");
      await other.choose("TypeScript");
      await tab.close();
      await page.waitForSelector("#at-my-loop:not([hidden]) .cm-content");
      assert.match(await text("#at-my-loop .cm-content"), /half typed/);
      await press("header", "모두 초기화");
      await settled();
      await choose("Python");
      assert.match(await shown(), /itertools\.count/);
      await choose("TypeScript");
      await press("#at-my-loop", "초기화 취소");
      assert.match(await text("#at-my-loop .cm-content"), /half typed/);
    },
  );

  await t.step(
    "the TypeScript passes check, with its helpers and no more",
    async () => {
      await open("en/5-your-turn.html");
      const code: Record<string, string> = {};
      for (const name of FUNCTIONS) {
        code[name] = await answer(
          name,
          "typescript",
        );
      }
      code.spread = `const SIDES: number[][] = [];
      for (const d of [-1, 1]) SIDES.push([d, 0], [0, d]);
      const room = example.room;
      draw.second(spread(room));
      ${
        code.spread.replace(/\[\[-1.*1\]\]/, "SIDES").replace(
          "return",
          "console.log(1);\nreturn",
        )
      }`;
      code.total +=
        "\nconst room = [[1]], sum = total(room);\nconsole.log(sum);";
      for (const name of FUNCTIONS) await type(`my-${name}`, code[name]);
      const { path, report } = await download("dust.ts");
      assert.match(report, /have passed\. Your prints are left out/);
      assert.doesNotMatch(Deno.readTextFileSync(path), /grade|example|import/);
      await assertPassesCheck(path);
      await type("my-blow", code.blow.replace("loop(", "dust.loop("));
      assert.match((await download("dust.ts")).report, /still has dust,/);
    },
  );

  assert.deepEqual(faults, []);
});

Deno.test("Firefox grades lessons 1 and 2, from a file and over HTTP", {
  ignore: !findFirefox(),
}, async () => {
  const site = await builtSite();
  await using server = serve(site);
  await using context = await newContextIn("firefox");
  const page = await context.newPage();
  const { open, live, choose, python, answer, text } = exercisesPage(
    page,
    site,
    "",
  );

  await open("en/2-pinball.html");
  await choose("Python");
  await open("ko/1-rain.html");
  const wraps = (await answer("write")).replaceAll("0 <= ", "");
  assert.match(await python("my-copy-water", wraps), /^✗ 아직입니다/);
  assert.match(await python("my-copy-water", await answer("write")), /^✓/);
  await open("en/1-rain.html");
  await eventually(
    async () => (await text("#at-my-copy-water-python")).includes("0 <= nr"),
    "the edit",
  );

  await page.goto(`http://127.0.0.1:${server.addr.port}/en/2-pinball.html`);
  await live();
  await choose("Python");
  assert.match(await python("my-bounce", await answer("write")), /^✓/);
});
