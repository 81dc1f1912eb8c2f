import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { newContext } from "../support/browser.ts";
import { eventually, gridbook, tempFolder } from "../support/mod.ts";
import { builtSite } from "../support/site.ts";

/** Takes away what the browsers of three years ago lack, from a page or a worker. */
const AGE = `
  delete Uint8Array.prototype.toBase64; delete Uint8Array.fromBase64;
  delete Map.groupBy; delete Object.groupBy; delete Array.fromAsync;
  delete Promise.withResolvers; delete Promise.try; delete RegExp.escape;
  for (const name of ["union", "difference", "intersection"]) delete Set.prototype[name];
  for (const name of Object.getOwnPropertyNames(Iterator.prototype)) delete Iterator.prototype[name];
  delete globalThis.Iterator;`;

Deno.test("book leaves a folder of other files alone", async () => {
  await using folder = await tempFolder();
  await Deno.writeTextFile(join(folder.path, "index.html"), "mine");
  const { code, err } = await gridbook(["book", "--out", folder.path]);
  assert.deepEqual([code, readdirSync(folder.path)], [2, ["index.html"]]);
  assert.match(err, /holds other files/);
});

Deno.test("the site works from file://", async (t) => {
  const site = await builtSite();
  const context = await newContext();
  try {
    const page = await context.newPage();
    const faults: string[] = [];
    page.on(
      "console",
      (message) => message.type() === "error" && faults.push(message.text()),
    );
    page.on("pageerror", (error) => faults.push(`${error.stack}`));
    page.on(
      "request",
      (request) =>
        /^(file|data|blob):/.test(request.url()) || faults.push(request.url()),
    );
    const open = (path: string) =>
      page.goto(pathToFileURL(join(site, path)).href);

    await t.step(
      "every page fits a phone, and has no broken link, picture or Markdown",
      async () => {
        await page.setViewportSize({ width: 360, height: 700 });
        const pages = readdirSync(site, { recursive: true, encoding: "utf8" })
          .filter((path) => path.endsWith(".html"));
        assert.ok(pages.length >= 13);
        for (const path of pages) {
          await open(path);
          const found = await page.evaluate(() => ({
            links: [...document.links].map(({ href }) => href),
            broken: [...document.images].filter(({ naturalWidth }) =>
              naturalWidth === 0
            ).length,
            width: document.documentElement.scrollWidth,
            menus: /(Run|Kernel) ▸/.test(document.body.textContent),
            // In code, two stars are an operator or a comment, and not bold gone wrong.
            stars: [...document.querySelectorAll("body *")]
              .filter((element) =>
                !element.closest("code, pre, style, script")
              )
              .flatMap((element) => [...element.childNodes])
              .filter((node) =>
                node instanceof Text && node.data.includes("**")
              )
              .length,
          }));
          assert.ok(
            !found.menus || path.includes("docs"),
            `${path} names a menu of Jupyter`,
          );
          assert.deepEqual([found.broken, found.width, found.stars], [
            0,
            360,
            0,
          ], path);
          for (
            const link of found.links.filter((link) => link.startsWith("file:"))
          ) {
            assert.ok(existsSync(fileURLToPath(link)), `${path}: ${link}`);
            const id = decodeURIComponent(new URL(link).hash.slice(1));
            if (id) {
              assert.ok(
                Deno.readTextFileSync(fileURLToPath(link)).includes(
                  `id="${id}"`,
                ),
                `${path}: ${link}`,
              );
            }
          }
        }
        await page.setViewportSize({ width: 1100, height: 800 });
      },
    );

    await t.step(
      "a linked page keeps the reader's language, and leads back",
      async () => {
        await open("ko/3-speed.html");
        await page.getByRole("link", { name: "C++" }).first().click();
        assert.equal(await page.getAttribute("html", "lang"), "ko");
        await page.locator("main a[href*='3-speed']").click();
        assert.match(page.url(), /\/ko\/3-speed\.html#at-onward$/);
        const { y } = (await page.locator("[hreflang=en]").boundingBox())!;
        assert.ok(0 <= y && y < 44);
      },
    );

    await t.step(
      "the first screen shows what the lessons make, and leads to the rules and the manual",
      async () => {
        for (const path of ["index.html", "ko/index.html"]) {
          await open(path);
          const pictures = await page.$$eval(
            "img",
            (all) =>
              all.filter((image) =>
                image.alt && image.getBoundingClientRect().bottom < innerHeight
              ).length,
          );
          assert.equal(pictures, 2);
          for (const name of ["rain", "pinball"]) {
            await page.getByText(`lib/${name}/rules.ts`).click();
            assert.match(await page.innerText("pre"), /export function/);
            await page.goBack();
          }
          await page.getByRole("link", { name: "Commands" }).click();
          assert.equal(await page.title(), "Commands");
        }
      },
    );

    await t.step("no page has a serious fault of accessibility", async () => {
      const { default: { source } } = await import("axe-core");
      const lessons = readdirSync(join(site, "en")).filter((name) =>
        name.endsWith(".html")
      );
      const paths = [
        ...lessons,
        "docs/input.md.html",
        "data/solutions/rain.py.html",
      ];
      for (
        const [language, colorScheme, width] of [["en", "light", 1100], [
          "ko",
          "dark",
          360,
        ]] as const
      ) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 700 });
        // Auditing is slow, so the lessons after the first take turns.
        const skipped = language === "en" ? /^[35]/ : /^[24]/;
        for (const path of paths.filter((path) => !skipped.test(path))) {
          await open(`${language}/${path}`);
          await page.$$eval(
            "details",
            (all) => all.forEach((one) => one.open = true),
          );
          if (path.startsWith("1")) {
            await page.locator("#at-text pre.code").click();
            await page.locator(".cm-content").waitFor();
          }
          const serious = await page.evaluate(`${source};
            axe.run({ resultTypes: ["violations"], preload: false }).then(({ violations }) => violations
              .filter(({ impact }) => /serious|critical/.test(impact))
              .map(({ id, nodes }) => id + " " + nodes[0].html.slice(0, 100)))`);
          assert.deepEqual(serious, [], `${language}/${path}`);
        }
      }
    });

    await t.step(
      "with scripts off, a lesson has its pictures and no dead control",
      async () => {
        await using off = await newContext({ javaScriptEnabled: false });
        const still = await off.newPage();
        await still.goto(pathToFileURL(join(site, "en/1-rain.html")).href);
        assert.ok(await still.locator(".results img").count() >= 10);
        assert.equal(await still.locator("button").count(), 0);
        assert.doesNotMatch(await still.innerText("main"), /Click any code|✗/);
        assert.match(await still.innerText("main"), /Scripts are off/);
      },
    );

    await t.step(
      "cells and the playground run without the language's newest parts",
      async () => {
        await page.addInitScript(`${AGE}
        Blob = class extends Blob {
          constructor(parts, options) {
            super(options?.type === "text/javascript" ? [${
          JSON.stringify(AGE)
        }, ...parts] : parts, options);
          }
        };`);
        for (const lesson of ["1-rain", "2-pinball"]) {
          await open(`en/${lesson}.html`);
          await page.locator("#at-text").getByRole("button", { name: "Run" })
            .click();
          await eventually(
            async () => await page.locator(".running").count() === 0,
            "the run",
          );
          assert.deepEqual(await page.locator(".error").allTextContents(), []);
          await page.locator("#at-results [aria-busy=false]").first().waitFor();
        }
        await open("en/playground.html");
        await page.locator("#answer").getByText("#2").waitFor();
        await page.locator("#caption").first().getByText(/From/).waitFor();
      },
    );

    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
});
