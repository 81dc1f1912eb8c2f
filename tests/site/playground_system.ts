import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BrowserContextOptions, Page } from "playwright-core";
import { pinball, rain } from "gridbook";
import { inLanguage, LANGUAGES } from "../../lib/core/language.ts";
import { PROBLEM_FIGURES } from "../../lib/problems/figures.ts";
import { pageHtml } from "../../lib/site/pages.ts";
import { playgroundHtml } from "../../lib/site/playground_html.ts";
import { scripts } from "../../lib/site/scripts.ts";
import { newContext } from "../support/browser.ts";
import { eventually, ROOT, tempFolder } from "../support/mod.ts";

const read = (path: string) => Deno.readTextFileSync(join(ROOT, path));
const TWO_BOARDS = "2\n5\n0 0 0 3 0\n0 2 0 0 6\n0 0 0 0 0\n-1 1 0 4 0\n" +
  "6 0 0 0 5\n2\n0 3\n0 0";
const MINE = "2 1\n0 0\n0 0\n1 1";

async function writePages(folder: string) {
  const write = (path: string, text: string) =>
    Deno.writeTextFileSync(join(folder, path), text);
  for (const [path, text] of (await scripts(ROOT)).files) write(path, text);
  write(
    "style.css",
    read("lib/site/style.css") + read("lib/site/playground.css"),
  );
  for (const language of LANGUAGES) {
    Deno.mkdirSync(join(folder, language));
    const html = inLanguage(language, () =>
      pageHtml({
        title: "Playground",
        body: `<h1 id="playground">Playground</h1>` +
          playgroundHtml(ROOT, TWO_BOARDS),
        path: "playground.html",
      }));
    write(`${language}/playground.html`, html);
  }
}

const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();
const boxText = async (page: Page) =>
  (await page.locator(".cm-line").allTextContents()).join("\n");
const drawn = (page: Page) =>
  page.locator(".solved ~ #figures:not([inert])").waitFor({
    state: "attached",
  });
const fault = (page: Page) => page.innerText("#answer.error");
const caption = (page: Page, pattern: RegExp) =>
  page.locator("#caption", { hasText: pattern }).waitFor();

async function answer(page: Page) {
  await drawn(page);
  return (await page.locator("#answer pre > *").allTextContents()).join("\n");
}

async function paste(page: Page, text: string) {
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.locator(".cm-content").evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
}

async function openFile(page: Page, bytes: Uint8Array, folder: string) {
  const path = join(folder, "입력.txt");
  Deno.writeFileSync(path, bytes);
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Open a file");
  await (await chooser).setFiles(path);
}

async function generate(page: Page, problem: string, size: number) {
  if (await page.isHidden("#generator")) await page.click("#unfold");
  await page.selectOption("#generated", problem);
  await page.fill(`[name=${problem}] [name=size]`, `${size}`);
  await press(page, "Generate");
  await page.getByText("Generating…").waitFor({ state: "detached" });
}

async function clickCell(page: Page, row: number, col: number) {
  const { x, y } = await page.locator(".picker svg").evaluate((svg, at) => {
    svg.scrollIntoView({ block: "center" });
    const ground = svg.querySelector<SVGPathElement>('[transform^="matrix"]')!;
    return new DOMPoint(...at).matrixTransform(ground.getScreenCTM()!).toJSON();
  }, [col, row]);
  await page.mouse.click(x, y);
  return { x, y };
}

Deno.test("the playground, from file://", async (t) => {
  await using folder = await tempFolder();
  await writePages(folder.path);
  const address = (language = "en") =>
    pathToFileURL(join(folder.path, language, "playground.html")).href;

  /** A step in a browser that has never seen the page. */
  const step = (
    name: string,
    work: (page: Page) => Promise<void>,
    options: BrowserContextOptions = {},
  ) =>
    t.step(name, async () => {
      await using context = await newContext(options);
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("request", (request) => {
        if (!/^(file|data|blob):/.test(request.url())) {
          faults.push(request.url());
        }
      });
      const page = await context.newPage();
      await page.goto(address());
      await work(page);
      assert.deepEqual(faults, []);
    });
  const PHONE = { viewport: { width: 360, height: 700 } };

  await step("every problem's example gets its answer", async (page) => {
    for (const { problem, title } of PROBLEM_FIGURES) {
      await press(page, `Example: ${title()}`);
      const expected = read(`data/${problem.name}-lesson.out`).trim();
      assert.equal(await answer(page), expected);
      assert.equal(await page.locator(".gridbook-player").count(), 1);
      await page.locator(".thumbnails button").last().click();
      assert.equal(
        await page.getAttribute("#stage img", "src"),
        await page.locator(".thumbnails img").last().getAttribute("src"),
      );
    }
  });

  await step("a key withdraws the old answer at once", async (page) => {
    await paste(page, MINE);
    assert.equal(await answer(page), "8");
    await page.clock.install();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    await page.keyboard.press("ControlOrMeta+Home");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.type("1");
    assert.equal(await page.innerText("#answer"), "Working…");
    assert.equal(await page.locator("#figures[inert]").count(), 1);
    await page.clock.resume();
    const edited = rain.parse("2 1\n10 0\n0 0\n1 1");
    assert.equal(await answer(page), `${rain.solve(edited)}`);
  });

  await step(
    "text and problem outlast a reload, the other language and Back",
    async (page) => {
      const state = async () => [
        await answer(page),
        await boxText(page),
        await page.inputValue("#problem"),
      ];
      // Left to guess, the page would take this for rain.
      await paste(page, "0 3\n0 0");
      await page.selectOption("#problem", "pinball");
      await drawn(page);
      await page.reload();
      assert.deepEqual(await state(), ["#1 3", "0 3\n0 0", "pinball"]);
      await page.click("[hreflang=ko]");
      await page.getByText("읽은 입력").waitFor();
      assert.deepEqual(await state(), ["#1 3", "0 3\n0 0", "pinball"]);
      await paste(page, MINE);
      await page.selectOption("#problem", "");
      await drawn(page);
      await page.goBack();
      assert.deepEqual(await state(), ["8", MINE, ""]);
    },
  );

  await step(
    "Undo brings back what an example, a file or a generator replaced",
    async (page) => {
      await paste(page, MINE);
      await page.selectOption("#problem", "rain");
      const utf16 = new Uint16Array(
        [..."\ufeff1\r\n1\r\n0"].map((char) => char.charCodeAt(0)),
      );
      for (
        const replace of [
          () => press(page, "Example: pinball"),
          () => openFile(page, new Uint8Array(utf16.buffer), folder.path),
          () => generate(page, "pinball", 3),
        ]
      ) {
        await replace();
        await page.locator("#answer").getByText(/^#1 \d+$/).waitFor();
        await press(page, "Undo");
        assert.deepEqual([await answer(page), await boxText(page)], [
          "8",
          MINE,
        ]);
      }
      await press(page, "Example: pinball");
      await press(page, "Example: rain");
      await drawn(page);
      await page.reload();
      assert.equal(await answer(page), "20");
      await press(page, "Undo");
      assert.equal(await boxText(page), MINE);
    },
    PHONE,
  );

  await step("each generated input is new, and of its size", async (page) => {
    await page.selectOption("#problem", "rain");
    await generate(page, "pinball", 8);
    const first = await boxText(page);
    await generate(page, "pinball", 8);
    const second = await boxText(page);
    const [board] = pinball.parse(second);
    assert.notEqual(first, second);
    assert.equal(board.length, 8);
    assert.equal(await answer(page), `#1 ${pinball.solve(board)}`);
    await generate(page, "rain", 1);
    assert.match(await page.innerText("#notice"), /size from 2 to 1,000/);
    assert.equal(await boxText(page), second);
  });

  await step("an empty box is an invitation, and stays empty", async (page) => {
    await press(page, "Clear");
    await page.locator("#answer.empty").waitFor();
    await page.reload();
    assert.match(await page.innerText("#answer.empty"), /^Paste an input/);
    assert.equal(await page.locator("#figures *").count(), 0);
  });

  await step("the error's line is marked and in view", async (page) => {
    for (const end of ["\n", "\r\n", "\u2028", "\f"]) {
      const moves = Array<string>(200).fill("1 1").with(120, "9 1");
      await paste(page, ["2 200", "0 0", "0 0", ...moves].join(end));
      assert.match(await fault(page), /line 124, column 1/i);
      assert.equal(await page.innerText(".error-line"), "9 1");
      const [line, box] = await Promise.all(
        [".error-line", ".cm-editor"].map((at) =>
          page.locator(at).boundingBox()
        ),
      );
      assert.ok(line!.y > box!.y && line!.y < box!.y + box!.height);
    }
    // But not at the cost of taking a typist from the caret.
    await page.keyboard.press("ControlOrMeta+Home");
    await page.keyboard.type(" ");
    await fault(page);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    assert.equal(await page.innerText(".cm-line"), " 2 200");
    await press(page, "Go to line 124");
    await page.keyboard.press("Delete");
    await page.keyboard.type("1");
    await drawn(page);
    assert.equal(await page.locator(".error-line").count(), 0);
  });

  await step("markup stays text", async (page) => {
    const markup = '<img src=x onerror="document.title=1"></script>';
    const text = `2 1\n0 ${markup}\n0 0\n1 1`;
    await paste(page, text);
    assert.match(await fault(page), /line 2, column 3[^]*<img src=x/i);
    await page.reload();
    await fault(page);
    assert.equal(await boxText(page), text);
    assert.equal(await page.locator("#answer img, #figures img").count(), 0);
    await paste(page, `${markup}\n2 1 // ${markup}\n0 0\n0 0\n1 1`);
    assert.equal(await answer(page), "8");
    assert.equal(await page.title(), "Playground");
  });

  await step("a clicked start is marked, and plays in view", async (page) => {
    await paste(page, read("data/pinball-lesson.in"));
    await drawn(page);
    await clickCell(page, 5, 2);
    await caption(page, /black hole/);
    const game = (await page.locator("#game").boundingBox())!;
    assert.ok(game.y >= 0 && game.y + game.height <= 701, `${game.y}`);
    const [board] = pinball.parse(read("data/pinball-lesson.in"));
    const row = board.findIndex((tiles) => tiles.includes(1));
    const { x } = await clickCell(page, row, board[row].indexOf(1));
    await page.getByText(/starts on an empty cell/).waitFor();
    const mark = (await page.locator("#start").boundingBox())!;
    assert.ok(Math.abs(mark.x + mark.width / 2 - x) < 2);
    await page.getByLabel("Row", { exact: true }).fill("");
    await page.getByText("Give a row and a column from 0 to 5.").waitFor();
  }, PHONE);

  await step(
    "the start and the board outlast an edit, but not a new input",
    async (page) => {
      const choices = async () => {
        await drawn(page);
        const fields = await page.locator(
          "#part, .picker .fields :is(input, select)",
        )
          .all();
        return Promise.all(fields.map((field) => field.inputValue()));
      };
      const atFirst = await choices();
      await press(page, "Next");
      await drawn(page);
      await clickCell(page, 1, 0);
      await page.selectOption(".picker select", "left");
      await page.locator(".cm-content").press("ControlOrMeta+End");
      await page.keyboard.type(" ");
      assert.deepEqual(await choices(), ["2", "1", "0", "left"]);
      await paste(page, TWO_BOARDS);
      assert.deepEqual(await choices(), atFirst);
    },
  );

  await step("the Board field keeps its focus and value", async (page) => {
    const boards = pinball.generate({ size: 5, boards: 120 });
    boards[11] = [[0, 3], [0, 0]];
    await paste(page, pinball.format(boards));
    assert.equal((await answer(page)).split("\n").length, 120);
    const field = page.getByLabel("Board", { exact: true });
    const lastRow = () => page.getAttribute(".picker input", "max");
    await field.fill("");
    await page.keyboard.type("11");
    await page.keyboard.press("ArrowUp");
    await drawn(page);
    assert.equal(await lastRow(), "1");
    assert.equal(await page.locator("#part:focus").inputValue(), "12");
    await page.locator(".cm-content").press("Enter");
    await drawn(page);
    assert.deepEqual([await field.inputValue(), await lastRow()], ["12", "1"]);
    await field.fill("999");
    await field.blur();
    await drawn(page);
    assert.deepEqual([await field.inputValue(), await lastRow()], ["120", "4"]);
    assert.doesNotMatch(await page.innerText("main"), /firstBoard|NaN|command/);
  });

  await step("the largest drawn run can be played to its end", async (page) => {
    const puzzle = rain.generate({ size: 50, moves: 100 });
    await paste(page, rain.format(puzzle));
    assert.equal(await answer(page), `${rain.solve(puzzle)}`);
    await page.getByRole("slider").press("End");
    await caption(page, RegExp(rain.solve(puzzle).toLocaleString("en-US")));
    const numbers = async () => {
      const source = await page.getAttribute("figure img", "src");
      return decodeURIComponent(source!).split(/<text|<tspan/).length;
    };
    const { height } = (await page.locator(".gridbook-player").boundingBox())!;
    assert.ok(height < 650 - 44, `${height}`);
    const before = await numbers();
    await press(page, "Zoom");
    assert.ok(await numbers() > before + 1000);
  }, { viewport: { width: 1280, height: 650 } });

  await step("long work is dropped when the text changes", async (page) => {
    await drawn(page);
    // This stands for an input that takes very long.
    const [worker] = page.workers();
    await worker.evaluate(() => {
      onmessage = () => {
        postMessage.call(globalThis, { result: { error: "began" } });
        while (true);
      };
    });
    await paste(page, MINE);
    await fault(page);
    await paste(page, `${MINE}\n`);
    await page.evaluate(() => new Promise((done) => setTimeout(done)));
    assert.equal(await page.innerText("#answer"), "Working…");
    await press(page, "Example: rain");
    assert.equal(await answer(page), "20");
  });

  await step("a text too large to keep says so", async (page) => {
    await paste(page, MINE);
    await generate(page, "pinball", 1700);
    assert.match(await answer(page), /^#1 \d+$/);
    await page.selectOption("#problem", "pinball");
    await drawn(page);
    await page.locator(".unsaved").waitFor();
    await page.selectOption("#problem", "");
    await drawn(page);
    await page.reload();
    assert.equal(await answer(page), "8");
  });

  await step("with scripts off, it says what it needs", async (page) => {
    assert.match(await page.innerText("main"), /needs JavaScript/);
    assert.equal(await page.locator("main button:visible").count(), 0);
  }, { javaScriptEnabled: false });

  await step("it fits a phone, and axe finds nothing serious", async (page) => {
    const { default: axe } = await import("axe-core");
    const audit = async (what: string) => {
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        const found = await page.evaluate<string[]>(`${axe.source};
          axe.run({ iframes: false }).then(({ violations }) => violations
            .filter(({ impact }) => /serious|critical/.test(impact))
            .map(({ id, nodes }) => id + ": " + nodes[0].html))`);
        assert.deepEqual(found, [], `${what}, ${colorScheme}`);
      }
      const width = () => document.documentElement.scrollWidth;
      assert.equal(await page.evaluate(width), 360, what);
    };
    for (const language of LANGUAGES) {
      await page.goto(address(language));
      await page.click("#unfold");
      await paste(page, TWO_BOARDS);
      await drawn(page);
      await audit(`${language}, an answer`);
      await paste(page, `2 1\n0 ${"x".repeat(80)}`);
      await fault(page);
      await audit(`${language}, an error`);
      await page.click("#clear");
      await eventually(() => page.isVisible("#answer.empty"), "the invitation");
      await audit(`${language}, nothing`);
    }
  }, PHONE);
});
