// A file of tests starts each browser once. A test gets a context in it, which is like a
// new profile: it has no tabs and nothing stored.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { BrowserContextOptions } from "playwright-core";
import { shared } from "./shared.ts";

/**
 * The first three are parts of Chromium's window that are pages of their own,
 * and would load with every context. The fourth starts a process in case a tab
 * wants it. Naming any replaces Playwright's list, so the rest are those of it
 * that matter here.
 */
const UNUSED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIReloadButton",
  "SpareRendererForSitePerProcess",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

const ARGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  // Or else a driver's first stack trace compiles the whole worker a second time.
  "--js-flags=--no-enable-lazy-source-positions",
  `--disable-features=${UNUSED_FEATURES}`,
];

/** The drivers' own 30 s can pass on a busy machine with nothing wrong. */
const PATIENCE_MS = 120_000;

function find(variable: string, ...names: string[]) {
  return Deno.env.get(variable) ??
    Deno.env.get("PATH")!.split(delimiter)
      .flatMap((folder) => names.map((name) => join(folder, name)))
      .find(existsSync);
}

const findChromium = () => find("CHROMIUM", "chromium", "chromium-browser");
export const findFirefox = () => find("FIREFOX", "firefox-esr", "firefox");

/** Chromium from $CHROMIUM or PATH, or else an installed Chrome. */
const playwright = shared(async () => {
  // A static import fails without permissions, even in an ignored test.
  const { chromium } = await import("playwright-core");
  const executablePath = findChromium();
  return await chromium.launch({
    ...executablePath ? { executablePath } : { channel: "chrome" },
    args: ARGS,
  });
});

/** A context in Chromium, under Playwright. Take it with `await using`. */
export async function newContext(options?: BrowserContextOptions) {
  const context = await (await playwright()).newContext(options);
  context.setDefaultTimeout(PATIENCE_MS);
  return context;
}

/** Or else every picture, which is a long data: address, is reported to the test. */
const UNWATCHED = { networkEnabled: false, issuesEnabled: false };

async function launch(browser: "chrome" | "firefox") {
  const puppeteer = await import("puppeteer-core");
  if (browser === "firefox") {
    return await puppeteer.launch({
      ...UNWATCHED,
      browser,
      executablePath: findFirefox(),
      extraPrefsFirefox: {
        // As users have it. Puppeteer would let all files share one origin.
        "security.fileuri.strict_origin_policy": true,
        // It would start processes that no tab uses.
        "dom.ipc.processPrelaunch.enabled": false,
      },
    });
  }
  const executablePath = findChromium();
  return await puppeteer.launch({
    ...UNWATCHED,
    ...executablePath ? { executablePath } : { channel: "chrome" },
    // A worker that is watched runs slower. What it throws still reaches the page.
    targetFilter: (target) => !target.url().startsWith("blob:"),
    args: [...ARGS, ...process.getuid?.() === 0 ? ["--no-sandbox"] : []],
  });
}

const PUPPETS = {
  chrome: shared(() => launch("chrome")),
  firefox: shared(() => launch("firefox")),
};

/** A context in either browser, under Puppeteer: Playwright cannot drive a stock Firefox. */
export async function newContextIn(
  browser: "chrome" | "firefox",
  downloadPath?: string,
) {
  const context = await (await PUPPETS[browser]()).createBrowserContext(
    downloadPath ? { downloadBehavior: { policy: "allow", downloadPath } } : {},
  );
  // Puppeteer has a time-out for each page, but none for a context.
  const newPage = context.newPage.bind(context);
  context.newPage = async () => {
    const page = await newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    return page;
  };
  return context;
}
