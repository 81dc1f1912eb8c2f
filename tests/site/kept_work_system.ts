// A reader's texts and their place, in each browser.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import type { BrowserContext, Page } from "puppeteer-core";
import { findFirefox, newContextIn } from "../support/browser.ts";
import { eventually } from "../support/mod.ts";
import { builtSite } from "../support/site.ts";
import { lessonPage } from "./lesson_page.ts";
import { serve } from "./serve.ts";

const PHONE = { width: 360, height: 650 };
const [FIRST, SECOND] = ["2 1\n0 0\n0 0\n1 1", "1\n2\n0 3\n0 0"];
const RULE = "declare-make-clouds";

const texts = (page: Page, selector: string) =>
  page.$$eval(selector, (all) => all.map((one) => one.textContent));
const boxText = async (page: Page) => {
  await page.waitForSelector(".cm-line");
  return (await texts(page, ".cm-line")).join("\n");
};
const shelved = (page: Page) => texts(page, ".shelf pre");
const box = (page: Page, selector: string) =>
  page.$eval(selector, (one) => one.getBoundingClientRect().toJSON());
const inView = (page: Page, selector: string) =>
  eventually(async () => {
    const { top } = await box(page, selector);
    return 0 < top && top < PHONE.height - 80;
  }, `${selector} to be in view`);
/** A new input's answer or error scrolls the page, and a click before that can miss. */
const answered = (page: Page) =>
  page.waitForSelector("#answer.error, .solved ~ #figures:not([inert])");
const switchTo = (page: Page, language: string) =>
  Promise.all([page.waitForNavigation(), page.click(`[hreflang=${language}]`)]);

async function paste(page: Page, text: string) {
  await page.locator(".cm-content").click();
  await page.$eval(".cm-content", (box, text) => {
    box.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), {
      clipboardData: { getData: () => text },
    }));
  }, text);
}

/** `site` is the address of the site's folder. */
async function keptWork(
  t: Deno.TestContext,
  context: BrowserContext,
  site: string,
) {
  const faults: string[] = [];
  let tabs: Page[] = [];
  const openTab = async (path: string) => {
    const page = await context.newPage();
    tabs.push(page);
    page.on("pageerror", (error) => faults.push(`${error}`));
    page.on("dialog", (dialog) => dialog.accept());
    await page.setViewport(PHONE);
    await page.goto(`${site}/${path}`);
    return page;
  };
  const openLesson = async (path = "en/1-rain.html") => {
    const page = await openTab(path);
    const lesson = lessonPage(page, site);
    await lesson.live();
    return { page, ...lesson };
  };
  /** A step that starts with just these texts in the store. */
  const step = (name: string, work: () => Promise<void>, stored = {}) =>
    t.step(name, async () => {
      const page = await openTab("store.html");
      await page.evaluate((stored) => {
        localStorage.clear();
        for (const [key, text] of Object.entries(stored)) {
          localStorage.setItem(`gridbook.v1.${key}`, `${text}`);
        }
      }, stored);
      try {
        await work();
        assert.deepEqual(faults.splice(0), []);
      } finally {
        for (const tab of tabs) await tab.close();
        tabs = [];
      }
    });

  await step("no tab, example or language takes an input away", async () => {
    const first = await openTab("en/playground.html");
    await paste(first, FIRST);
    assert.equal(await boxText(first), FIRST, "it replaces the example");
    await inView(first, "#answer");

    const second = await openTab("en/playground.html");
    assert.equal(await boxText(second), FIRST);
    await second.locator(".cm-content").click();
    await second.keyboard.type(" ");
    const edited = await boxText(second);
    await eventually(async () => (await shelved(second)).length > 0, "a shelf");
    await second.click("#clear");
    await paste(second, SECOND);
    await answered(second);
    await second.click(".example");
    await answered(second);
    await second.locator(".cm-content").click();
    await second.keyboard.type(" ");
    await switchTo(second, "ko");
    await boxText(second);
    assert.deepEqual(await shelved(second), [SECOND, FIRST, edited]);

    await first.bringToFront();
    await first.reload();
    assert.equal(await boxText(first), FIRST);
    await switchTo(first, "ko");
    assert.equal(await boxText(first), FIRST);
  });

  await step("the first release's inputs open", async () => {
    const page = await openTab("en/playground.html");
    assert.equal(await boxText(page), SECOND);
    assert.equal(
      await page.$eval("select#problem", (menu) => menu.value),
      "pinball",
    );
    await page.click(".shelf summary");
    await page.click(".shelf button");
    assert.deepEqual([await boxText(page), await shelved(page)], [FIRST, [
      SECOND,
    ]]);
    await answered(page);
    await page.click(".shelf button:last-child");
    await eventually(async () => (await shelved(page)).length === 0, "Delete");
  }, {
    "playground.text": SECOND,
    "playground.typed": FIRST,
    "playground.problem": "pinball",
  });

  await step(
    "the first release's edits open, even of a cell that is gone",
    async () => {
      const { page, outputs } = await openLesson();
      assert.deepEqual(await shelved(page), ["show(<b>1</b>);"]);
      await eventually(
        async () => await outputs("text") === "mine",
        "the edit to run",
      );
    },
    {
      "code.1-rain.long-move": "show(<b>1</b>);",
      "code.1-rain.answer": "",
      "code.1-rain.text": 'const text = "2 1 0 0 0 0 1 1"; show("mine");',
      "ran.1-rain": "yes",
    },
  );

  await step(
    "an edit that the storage refuses stays, whatever another tab does",
    async () => {
      await tabs[0].evaluate(() => {
        let filler = "";
        for (let size = 2 ** 23; size > 500; size /= 2) {
          try {
            localStorage.setItem("filler", filler + "x".repeat(size));
            filler += "x".repeat(size);
          } catch { /* Try less. */ }
        }
      });
      const long = `// ${"mine ".repeat(400)}`;
      const first = await openLesson();
      await first.type(RULE, long);
      await first.page.waitForSelector(".unsaved");
      const second = await openLesson();
      await second.type("text", "1");
      await first.page.bringToFront();
      await first.page.waitForSelector("#at-text.edited");
      assert.equal(await first.text(`#at-${RULE} .cm-line`), long);
      // Under a driver, Firefox never shows the question itself.
      const leavesUnasked = await first.page.evaluate(() =>
        dispatchEvent(new Event("beforeunload", { cancelable: true }))
      );
      assert.equal(leavesUnasked, false);
    },
  );

  await step(
    "what Reset takes outlasts a double click, a reload and a new edit",
    async () => {
      const { page, type, live, press, text } = await openLesson();
      await type(RULE, "// first");
      await page.locator(`#at-${RULE} .tools button`).click({ count: 2 });
      assert.equal(await text(".edited"), "");
      await page.reload();
      await live();
      await press(`#at-${RULE}`, "Undo reset");
      await page.waitForSelector(".edited");
      await press("header", "Reset all");
      await type(RULE, "// second");
      await press(`#at-${RULE}`, "Reset");
      assert.deepEqual(await shelved(page), ["// second", "// first"]);
    },
  );

  await step(
    "an edit that is typed back is none, in either language",
    async () => {
      const { page, text, type, live, start } = await openLesson();
      const original = await text(`#at-${RULE} pre.code`);
      await type(RULE, `${original} `);
      await switchTo(page, "ko");
      await live();
      await type(RULE, original);
      assert.equal(await text(".edited"), "");
      await start();
      assert.match(await text(`#at-${RULE} .cm-line`), /\p{Script=Hangul}/u);
    },
  );

  await step(
    "Tab passes through an edited cell, until it is clicked",
    async () => {
      const { page, text } = await openLesson();
      const code = await page.waitForSelector(`#at-${RULE} .cm-content`);
      await page.focus(`#at-${RULE} .tools :last-child`);
      await page.keyboard.press("Tab");
      assert.ok(await page.$(".cm-content:focus"));
      await page.keyboard.press("Tab");
      assert.equal(await page.$(".cm-content:focus"), null);
      await code!.click();
      await page.keyboard.press("Tab");
      assert.equal(await text(".cm-line"), "  // mine");
    },
    { [`code.1-rain.${RULE}`]: "// mine" },
  );

  await step(
    "a reload and the language switch keep the place, and open hints",
    async () => {
      const { page, live } = await openLesson(
        "en/5-your-turn.html#at-my-spread",
      );
      const answer = "#at-answer-blow .typescript > pre";
      await page.keyboard.press("Shift");
      await page.$eval(answer, (code) => {
        for (
          const fold of code.closest("[id^=at-]")!.querySelectorAll("details")
        ) {
          fold.open = true;
        }
        code.scrollIntoView({ block: "center" });
      });
      const near = async (to: number, most: number) => {
        await live();
        await eventually(
          async () => Math.abs((await box(page, answer)).top - to) < most,
          "the same place",
        );
      };
      const { top } = await box(page, answer);
      await page.reload();
      await near(top, 3);
      await page.focus("[hreflang=ko]");
      await near(top, 3);
      await switchTo(page, "ko");
      await near(top, 100);
      assert.match(page.url(), /\/ko\/5-your-turn\.html$/);
    },
  );

  await step(
    "a link at the top leads to its section, and Back returns",
    async () => {
      for (const path of ["en/1-rain.html", "ko/2-pinball.html"]) {
        const { page } = await openLesson(path);
        await page.click("main p a[href^='#']");
        await inView(page, "h2:target");
        await page.evaluate(() => history.back());
        await inView(page, "main p a[href^='#']");
      }
    },
  );

  await step(
    "a tapped line stays put, and its verdict comes into view",
    async () => {
      const { page, start, settled } = await openLesson("en/5-your-turn.html");
      const code = "#at-my-spread pre.code";
      await page.$eval(code, (code) => code.scrollIntoView({ block: "end" }));
      const y = (await box(page, code)).bottom - 22;
      await page.mouse.click(40, y);
      await page.waitForSelector(".cm-content:focus");
      await eventually(async () => {
        const { top, bottom } = await box(page, ".cm-line:last-child");
        return top <= y && y <= bottom;
      }, "the line under the finger");
      await start();
      await settled();
      await inView(page, "#at-my-spread .results");
    },
  );
}

Deno.test("kept work in Chromium, over HTTP", async (t) => {
  await using server = serve(await builtSite());
  await using context = await newContextIn("chrome");
  await keptWork(t, context, `http://127.0.0.1:${server.addr.port}`);
});

Deno.test("kept work in Firefox", { ignore: !findFirefox() }, async (t) => {
  await using context = await newContextIn("firefox");
  await keptWork(t, context, pathToFileURL(await builtSite()).href);
});
