// The cells of a built site. Chromium takes every step, and Firefox those that
// rest on what differs by browser: storage, workers, stacks, clocks and history.

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { hasTag, joined, type Notebook } from "../../lib/notebook/ipynb.ts";
import { findFirefox, newContextIn } from "../support/browser.ts";
import { eventually, filesIn, ROOT } from "../support/mod.ts";
import { builtSite } from "../support/site.ts";
import { lessonPage } from "./lesson_page.ts";

const notebook = (name: string): Notebook =>
  JSON.parse(
    Deno.readTextFileSync(join(ROOT, "notebooks/en", `${name}.ipynb`)),
  );
const source = (name: string, id: string) =>
  joined(notebook(name).cells.find((cell) => cell.id === id)!.source);
const LESSONS = filesIn("notebooks/en", /^\d.*\.ipynb$/).map(({ name }) =>
  name.replace(".ipynb", "")
);

const RULE = "declare-make-clouds";
const EDITED_TOTAL = "25"; // by data/solutions/rain.py with the same edit
const MISREAD = source("1-rain", RULE).replace(">= 2", "> 2");

async function liveCells(
  t: Deno.TestContext,
  name: "chrome" | "firefox",
  lessons: string[],
) {
  const site = await builtSite();
  const context = await newContextIn(name);
  const page = await context.newPage();
  await page.setViewport({ width: 1100, height: 800 });
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(`${error}`));
  page.on("dialog", (dialog) => dialog.accept());
  const {
    open,
    type,
    run,
    start,
    settled,
    outputs,
    said,
    stale,
    press,
    text,
    live,
  } = lessonPage(page, site);
  const total = async () => (await said("#at-answer"))[0];
  const resetAll = async () => {
    await press("header", "Reset all");
    await settled();
  };
  /** Opens a lesson with no edits. "Reset all" would run the whole of it. */
  const openAfresh = async (lesson = "1-rain") => {
    await page.goto(pathToFileURL(join(site, "store.html")).href);
    await page.evaluate(() => localStorage.clear());
    await open(`en/${lesson}.html`);
  };
  const chromiumStep = async (title: string, work: () => Promise<void>) => {
    if (name === "chrome") await t.step(title, work);
  };

  try {
    await t.step(
      "a lesson, run from its top, shows what the kernel showed",
      async () => {
        for (const lesson of lessons) {
          await open(`en/${lesson}.html`);
          const timed = notebook(lesson).cells.filter((cell) =>
            hasTag(cell, "timing")
          );
          const steady = `.cell${
            timed.map(({ id }) => `:not(#at-${id})`).join("")
          }`;
          const before = await said(steady);
          await page.$$eval(
            ".results > *",
            (all) => all.forEach((one) => one.classList.add("saved")),
          );
          await page.$eval(
            "#at-imports .tools :last-child",
            (run) => (run as HTMLElement).click(),
          );
          await settled();
          // Each engine has its own words for a TypeError.
          const plain = (texts: string[]) =>
            texts.map((text) => text.replace(/TypeError.*/, ""));
          assert.deepEqual(plain(await said(steady)), plain(before), lesson);
          assert.equal(await text(".cell .saved, .error"), "", lesson);
          for (const { id } of timed) {
            assert.match(
              await outputs(id),
              /(?:[A-Z]: [^;]*slope -?\d\.\d;? ?){3,}$/,
            );
          }
        }
      },
    );

    await chromiumStep(
      "reading loads neither the editor nor the library",
      async () => {
        await open("en/1-rain.html");
        assert.deepEqual(
          await page.$$eval(
            "script[src]",
            (all) => all.map(({ src }) => src.split("/").at(-1)),
          ),
          ["page.js"],
        );
      },
    );

    await t.step(
      "an edit fades what follows it, and a run redraws it",
      async () => {
        await openAfresh();
        assert.equal(await total(), "20");
        await type(RULE, MISREAD);
        assert.equal((await stale())[0], "try-make-clouds");
        assert.ok((await stale()).includes("results"));
        await start();
        await settled();
        assert.deepEqual([await total(), await stale()], [EDITED_TOTAL, []]);
      },
    );

    await t.step(
      "edits and their outputs survive a reload and the language switch",
      async () => {
        const edited = () =>
          eventually(
            async () => await total() === EDITED_TOTAL,
            "the edit's answer",
          );
        await page.reload();
        await edited();
        await settled();
        await page.$eval("#at-rule-copy", (part) => part.scrollIntoView());
        await Promise.all([
          page.waitForNavigation(),
          page.click("[hreflang=ko]"),
        ]);
        await edited();
        await settled();
        assert.match(page.url(), /\/ko\/1-rain\.html$/);
        assert.ok(
          await page.$eval(
            "#at-rule-copy",
            (part) => Math.abs(part.getBoundingClientRect().top) < 200,
          ),
        );
        assert.match(await outputs("try-make-clouds"), /\p{Script=Hangul}/u);

        await press(`#at-${RULE}`, "초기화");
        await settled();
        assert.equal(await total(), "20");
        await open("en/1-rain.html");
        assert.equal(await text(".edited"), "");
      },
    );

    await chromiumStep("a reset can be taken back", async () => {
      await run(RULE, MISREAD);
      await press(`#at-${RULE}`, "Reset");
      await settled();
      await press(`#at-${RULE}`, "Undo reset");
      await settled();
      assert.equal(await total(), EDITED_TOTAL);
      await resetAll();
      assert.equal(await total(), "20");
    });

    await chromiumStep(
      "code that was never run comes back, but waits",
      async () => {
        await type(RULE, MISREAD);
        await page.reload();
        await live();
        assert.ok((await stale()).includes("answer"));
        await press(".bar", "Run");
        await settled();
        assert.equal(await total(), EDITED_TOTAL);
      },
    );

    await t.step("a slip shows its line, and stops the run there", async () => {
      await openAfresh();
      await run(RULE, MISREAD.replace("const clouds", "const clouds clouds"));
      assert.match(
        await outputs(RULE),
        /^SyntaxError: .*\nLine 7: const clouds clouds/,
      );
      assert.match(await text(".error-line"), /const clouds clouds/);
      assert.ok((await stale()).includes("answer"));

      await run(RULE, MISREAD.replace("clouds.push", "clods.push"));
      assert.match(
        await outputs("try-make-clouds"),
        /^ReferenceError: clods.*\nLine 12 of the marked cell above/,
      );
      assert.match(await text(".error-line"), /clods/);
    });

    await chromiumStep("nothing is left over from an earlier run", async () => {
      await openAfresh();
      const rainfall = source("1-rain", "declare-rainfall");
      await run(
        "declare-rainfall",
        rainfall.replace("function rainfall", "function other"),
      );
      assert.match(await outputs("try-rainfall"), /rainfall is not defined/);
      await run("declare-rainfall", rainfall.replace(/water\.map.*/, "water;"));
      assert.notEqual(await total(), "20");
      await run("declare-rainfall", `${rainfall} `);
      assert.equal(await total(), "20");
    });

    await t.step(
      "a loop that never ends, even one that prints, can be stopped",
      async () => {
        await openAfresh();
        await type("text", 'while (true) console.log("again");');
        await start();
        await eventually(
          async () => /too much/.test(await outputs("text")),
          "the output to be cut",
        );
        await press(".bar", "Stop");
        await settled();
        assert.match(await outputs("text"), /Stopped in this cell/);
        await page.reload();
        await live();
        assert.equal(await page.$(".running"), null);
        await resetAll();
        assert.deepEqual([await total(), await stale()], ["20", []]);
      },
    );

    await chromiumStep(
      "your input is answered or refused, and stays text",
      async () => {
        await run("input", "const input = String.raw`2 1\n0 0\n0 0\n1 1`;");
        assert.match(await outputs("results"), /Answer: 8/);
        await run("input", "const input = String.raw`2 1\n0 <b>\n0 0\n1 1`;");
        assert.match(
          await outputs("read"),
          /^InputError: line 2, column 3.*"<b>"/,
        );
        assert.match(await outputs("results"), /^InputError: line 2, column 3/);
        const failed = () =>
          page.$$eval(
            ".cell:has(.error)",
            (all) => all.map(({ id }) => id.slice(3)),
          );
        assert.deepEqual([await stale(), await failed()], [[], [
          "read",
          "results",
        ]]);
        await press("#at-my-copy-water", "Run");
        await settled();
        assert.match(await outputs("my-copy-water"), /^✗/);
        await run("input", "const input = String.raw`2 1 ` 1`;");
        assert.match(await outputs("input"), /^SyntaxError/);
        assert.match(
          await outputs("results"),
          /^SyntaxError.*\nLine 1 of the marked cell above/,
        );
        assert.deepEqual([await stale(), await failed()], [[], [
          "input",
          "read",
          "results",
        ]]);
      },
    );

    await t.step(
      "a graded function that throws has its line marked, and the run goes on",
      async () => {
        await openAfresh();
        await run(
          "my-copy-water",
          source("1-rain", "my-copy-water").replace(
            "return grid",
            "return gird",
          ),
        );
        assert.match(
          await outputs("my-copy-water"),
          /threw: ReferenceError[^]*\nLine 6: return gird;/,
        );
        assert.deepEqual([await text(".error-line"), await stale()], [
          "  return gird;",
          [],
        ]);
      },
    );

    await chromiumStep("a Plot cell follows its edit", async () => {
      await openAfresh();
      await run(
        "plot-totals",
        source("1-rain", "plot-totals").replace(
          "Total water after",
          "Mine after",
        ),
      );
      assert.match(await outputs("plot-totals"), /Mine after/);
    });

    await chromiumStep(
      "an exercise has no grade until it is run, and then the right one",
      async () => {
        for (const lesson of LESSONS) {
          const { cells } = notebook(lesson);
          const graded = cells.filter(({ cell_type, source }) =>
            cell_type === "code" && /^grade\(/m.test(joined(source))
          );
          await openAfresh(lesson);
          assert.doesNotMatch(await text(".results"), /✗/);
          if (graded.length === 0) continue;

          // Each run goes to the lesson's end, so one does for all its exercises.
          const [first, ...others] = graded;
          assert.equal(await outputs(first.id), "");
          await press(`#at-${first.id}`, "Run");
          await settled();
          for (const { id } of others) assert.equal(await outputs(id), "", id);
          // Upwards, since a run drops the one before it and redraws only what is below.
          for (const { id } of others.toReversed()) {
            await page.$eval(
              `#at-${id} .tools :last-child`,
              (run) => (run as HTMLElement).click(),
            );
          }
          await settled();
          for (const { id } of graded) {
            assert.match(await outputs(id), /^✗/, id);
          }

          for (const cell of graded) {
            const below = cells.slice(cells.indexOf(cell)).map(({ source }) =>
              joined(source)
            );
            const [, answer] = /```ts\n((?:[^`]|`(?!``))*\ngrade\(.*)\n```/
              .exec(below.join("\n"))!;
            await type(cell.id, answer);
          }
          await start();
          await settled();
          for (const { id } of graded) {
            assert.match(await outputs(id), /^✓/, id);
          }
        }
        // The last lesson is still open, with its answers.
        await resetAll();
        assert.doesNotMatch(await text(".results"), /[✗✓]/);
      },
    );

    await chromiumStep(
      "checkFunction runs, and checkFile gives its command",
      async () => {
        await open("en/4-mistakes.html");
        assert.match(
          await text("#at-check-file"),
          /deno task check rain my\.py[^]*makeClouds/,
        );
        await run(
          "check-function",
          'await checkFunction("pinball", pinball.solve);',
        );
        assert.doesNotMatch(await outputs("check-function"), /wrong|Error/i);
        await run("check-function", 'await checkFile("rain", "a.py");');
        assert.match(
          await outputs("check-function"),
          /deno task check rain a\.py/,
        );
      },
    );

    // Last, because Puppeteer loses track of a page that Firefox brings back.
    await t.step(
      "after Back, a page has the edits that were made since",
      async () => {
        await openAfresh();
        await run(RULE, MISREAD);
        await Promise.all([
          page.waitForNavigation(),
          page.click("[hreflang=ko]"),
        ]);
        await live();
        await run("answer", 'show("since");');
        // Not at once, or the page could be gone before it answers.
        await page.evaluate(() => void setTimeout(() => history.back(), 100));
        const isBack = async () =>
          await page.evaluate(() => document.documentElement.lang) === "en" &&
          await total() === "since";
        await eventually(() => isBack().catch(() => false), "the later edit");
      },
    );

    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

Deno.test("live cells in Chromium", (t) => liveCells(t, "chrome", LESSONS));

// Lesson 3 times its code, and Firefox's clock is the coarser.
Deno.test(
  "live cells in Firefox",
  { ignore: !findFirefox() },
  (t) => liveCells(t, "firefox", ["1-rain", "3-speed"]),
);
