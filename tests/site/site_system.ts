import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Locator } from "playwright-core";
import { pinball, rain } from "gridbook";
import { total } from "../../lib/core/grid.ts";
import { launch } from "../support/browser.ts";
import { eventually, gridbook, ROOT, tempFolder } from "../support/mod.ts";

const example = (name: string) =>
  Deno.readTextFileSync(join(ROOT, "data", `${name}-lesson.in`));
const caption = (player: Locator) => player.locator("#caption").innerText();
const picture = async (player: Locator) =>
  decodeURIComponent(
    (await player.locator("section img").getAttribute("src"))!,
  );

Deno.test("book leaves a folder of other files alone", async () => {
  await using folder = await tempFolder();
  await Deno.writeTextFile(join(folder.path, "index.html"), "mine");
  const { code, err } = await gridbook(["book", "--out", folder.path]);
  assert.deepEqual([code, readdirSync(folder.path)], [2, ["index.html"]]);
  assert.match(err, /holds other files/);
});

Deno.test("the site works from file://", async (t) => {
  await using folder = await tempFolder();
  const { code, out, err } = await gridbook(["book"], { cwd: folder.path });
  const site = join(folder.path, "site");
  assert.deepEqual([code, out], [
    0,
    `${pathToFileURL(join(site, "index.html"))}\n`,
  ], err);

  const browser = await launch();
  try {
    const page = await browser.newPage();
    const faults: string[] = [];
    page.on(
      "console",
      (message) => message.type() === "error" && faults.push(message.text()),
    );
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) =>
        /^(file|data):/.test(request.url()) || faults.push(request.url()),
    );
    const open = (path: string) =>
      page.goto(pathToFileURL(join(site, path)).href);
    const paste = async (text: string, awaited: string) => {
      await page.fill("textarea", text);
      await page.locator("#results").getByText(awaited).first().waitFor();
    };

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
            stars: [...document.querySelectorAll("p, li, td")].filter((
              { textContent },
            ) =>
              /(?<!\{)\*\*/.test(textContent!)
            ).length,
          }));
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
      "the language switch and the next link keep the reader's place",
      async () => {
        await open("en/1-rain.html");
        await page.click("[rel=next]");
        await page.getByText("한국어").click();
        assert.ok(page.url().endsWith("/ko/2-pinball.html"));
        await page.getByRole("button", { name: "재생" }).waitFor();
      },
    );

    await t.step("the rain player shows each phase of simulate", async () => {
      await open("en/1-rain.html");
      const player = page.locator(".gridbook-player");
      for (const round of rain.simulate(rain.parse(example("rain")))) {
        for (
          const { water } of [
            round.afterMove,
            round.afterRain,
            round.afterCopy,
            round.after,
          ]
        ) {
          await player.getByRole("button", { name: "Step forward" }).click();
          assert.ok(
            (await caption(player)).endsWith(`Total water: ${total(water)}.`),
          );
          const cells = (await picture(player)).matchAll(
            /font-size="16"[^>]*>(.*?)<\/g>/g,
          ).flatMap(([, group]) =>
            group.matchAll(/x="([\d.]+)" y="([\d.]+)"[^>]*>(\d+)</g).map((
              match,
            ) => match.slice(1).map(Number))
          ).toArray().sort(([x1, y1], [x2, y2]) => y1 - y2 || x1 - x2);
          assert.deepEqual(cells.map(([, , amount]) => amount), water.flat());
        }
      }
    });

    await t.step(
      "the pinball player shows each step of trace, by arrow key",
      async () => {
        await open("en/2-pinball.html");
        const player = page.locator(".gridbook-player");
        const [board] = pinball.parse(example("pinball"));
        const steps = [...pinball.trace(board, pinball.bestStart(board)!)];
        await player.getByRole("slider", { name: "Step" }).focus();
        for (const [i, { ball, score }] of steps.entries()) {
          await page.keyboard.press("ArrowRight");
          assert.match(
            await caption(player),
            new RegExp(
              `^Step ${
                i + 1
              } of .*\\(${ball.row}, ${ball.col}\\).*Score: ${score}\\.$`,
            ),
          );
          const [x, y] = /translate\((\S+) (\S+)\)rotate/.exec(
            await picture(player),
          )!.slice(1).map(Number);
          assert.ok(
            Math.abs(x - ball.col) <= 0.5 && Math.abs(y - ball.row) <= 0.5,
          );
        }
        await page.keyboard.press("ArrowLeft");
        assert.match(
          await caption(player),
          new RegExp(`^Step ${steps.length - 1} `),
        );
      },
    );

    await t.step(
      "play runs at its pace, which is slow under reduced motion",
      async () => {
        await page.clock.install();
        for (
          const [reducedMotion, step] of [["no-preference", 10], [
            "reduce",
            2,
          ]] as const
        ) {
          await page.emulateMedia({ reducedMotion });
          await open("en/2-pinball.html");
          await page.clock.pauseAt(
            await page.evaluate(() => Date.now() + 5000),
          );
          await page.getByRole("button", { name: "Play" }).click();
          await page.clock.runFor(3000);
          await page.getByRole("button", { name: "Pause" }).click();
          await page.clock.runFor(3000);
          assert.match(
            await caption(page.locator(".gridbook-player")),
            new RegExp(`^Step ${step} `),
          );
          await page.clock.resume();
        }
      },
    );

    await t.step(
      "the playground answers a paste, and plays from a clicked cell",
      async () => {
        await open("en/playground.html");
        await paste(example("rain"), "Answer: 20");
        await paste(example("pinball"), "#1 9");
        const spot = await page.locator(".picker svg").evaluate((svg) => {
          svg.scrollIntoView();
          const toScreen = svg.querySelector<SVGPathElement>(
            '[transform^="matrix"]',
          )!.getScreenCTM()!;
          return new DOMPoint(2, 5).matrixTransform(toScreen).toJSON();
        });
        await page.mouse.click(spot.x, spot.y);
        const [mine, best] = [0, 1].map((i) =>
          page.locator(".gridbook-player").nth(i)
        );
        assert.match(await caption(mine), /From \(5, 2\) going left/);
        await mine.getByRole("button", { name: "Step forward" }).click();
        assert.match(await caption(mine), /hits block 1/);
        assert.match(await caption(best), /From \(1, 1\)/);
      },
    );

    await t.step(
      "at the largest size, a player says what it leaves out and still reaches the end",
      async () => {
        const puzzle = rain.generate({ size: 50, moves: 100 });
        await paste(rain.format(puzzle), `Answer: ${rain.solve(puzzle)}`);
        await page.getByText(/shows \d+ of the 400 steps/).waitFor();
        await page.getByRole("slider").press("End");
        assert.ok(
          (await caption(page.locator(".gridbook-player"))).includes(
            rain.solve(puzzle).toLocaleString("en-US"),
          ),
        );
      },
    );

    await t.step(
      "bad input keeps its text, and markup stays text",
      async () => {
        const markup = '<img src=x onerror="document.title=1"></script>';
        const text = `2 1\n0 ${markup}\n0 0\n1 1`;
        await paste(text, "line 2, column 3");
        assert.ok(
          (await page.getByRole("alert").innerText()).includes("<img src=x"),
        );
        assert.equal(await page.inputValue("textarea"), text);
        assert.equal(await page.locator("#results img").count(), 0);
        await paste(`${markup}\n2 1 // ${markup}\n0 0\n0 0\n1 1`, "Answer: 8");
        assert.equal(await page.title(), "Playground");
        await page.getByText("Example: pinball").click();
        await eventually(
          async () => (await page.innerText("#results")).includes("#1 9"),
          "the example",
        );
      },
    );

    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
});
