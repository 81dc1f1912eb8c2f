// Getting things onto the screen of a notebook.

import { DISPLAY, type Displayable, isDisplayable } from "./hook.ts";

export { DISPLAY };

/** One thing in several forms, by MIME type. A viewer picks the best it can. */
export type Bundle = Record<string, string> & { [FOR_PAGE]?: string };

/** The key of HTML too large for a notebook. As a symbol, it stays out of one. */
export const FOR_PAGE: unique symbol = Symbol();

/** A bundle for a web page: figures fit phones too, and players have every step. */
export function forPage({ [FOR_PAGE]: html, ...bundle }: Bundle): Bundle {
  return html ? { ...bundle, "text/html": html } : bundle;
}

const SETTLE_MS = 50;

/** While this is set, outputs go to it and not to the screen. */
let divert: ((bundle: Bundle) => void) | undefined;

/** Something that shows itself, when it is the value of a statement in a cell. */
export class Output {
  /** The forms of each of its parts. */
  readonly bundles: Bundle[];
  /** Why a figure among them could not be drawn, if one could not. */
  declare error?: Error;

  constructor(...bundles: Bundle[]) {
    this.bundles = bundles;
  }

  /** Its words, or what its pictures show. */
  toString(): string {
    return this.bundles.map((bundle) => bundle["text/plain"]).join("\n");
  }

  /** The kernel's hook. */
  async [DISPLAY](): Promise<Bundle> {
    if (divert) {
      this.bundles.forEach(divert);
      return {};
    }
    // Our kernel says what its outputs are for. The stock one says nothing.
    const target = Deno.env.get("GRIDBOOK_OUTPUT");
    for (const bundle of this.bundles) {
      const data = target === "page" ? forPage(bundle) : bundle;
      // Not awaited, or the cell's next print would get in between.
      Deno.jupyter.broadcast("display_data", { data, metadata: {} });
    }
    // The stock kernel calls a cell finished before its outputs are out, and
    // Run All then puts them under the next cell. So let them land.
    if (!target) await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    return {};
  }
}

/**
 * Shows figures, texts and other values, one under another.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { show } from "gridbook/figures";
 *
 * assert.equal(String(show("Total:", 30)), "Total:\n30");
 * ```
 */
export function show(...things: unknown[]): Output {
  const output = new Output(...things.flatMap((thing) => {
    if (thing instanceof Output) return thing.bundles;
    const bundles = isDisplayable(thing) ? bundlesOf(thing) : [];
    if (bundles.length > 0) return bundles;
    const text = typeof thing === "string"
      ? thing
      : Deno.inspect(thing, { depth: 6, compact: true, breakLength: 76 });
    return { "text/plain": text };
  }));
  const error = things.filter(isDisplayable).find(({ error }) => error)?.error;
  return error ? Object.assign(output, { error }) : output;
}

/** What a value would put on the screen. */
function bundlesOf(thing: Displayable): Bundle[] {
  const outer = divert;
  const bundles: Bundle[] = [];
  divert = (bundle) => bundles.push(bundle);
  try {
    const own = thing[DISPLAY]();
    return own instanceof Promise ? bundles : [...bundles, own];
  } finally {
    divert = outer;
  }
}

/** Outside a kernel or a page's worker, merely reading `Deno.jupyter` throws. */
function isInCell(): boolean {
  try {
    return Deno.jupyter !== undefined;
  } catch {
    return false;
  }
}

/** Whether outputs are for a notebook alone, so that what is `FOR_PAGE` need not be drawn. */
export function isForNotebook(): boolean {
  return isInCell() && Deno.env.get("GRIDBOOK_OUTPUT") !== "page";
}

/** Rewrites a line of status under the running cell, if there is one. "" ends it. */
export function cellStatus(): ((text: string) => void) | undefined {
  if (!isInCell()) return;
  const { jupyter } = Deno;
  let id: string | undefined;
  return (text) => {
    if (!id && !text) return;
    const type = id ? "update_display_data" : "display_data";
    // Not crypto.randomUUID, which a page on plain http:// does not have.
    id ??= `status-${Math.random()}`;
    jupyter.broadcast(type, {
      data: { "text/plain": text },
      metadata: {},
      transient: { display_id: id },
    });
    if (!text) id = undefined;
  };
}

/** Does some work with all prints and figures hidden. `grade` tries many cases, and shows one. */
export function quietly<T>(work: () => T): T {
  if (divert) return work();
  const aloud = { ...console };
  const restore = (): void => {
    Object.assign(console, aloud);
    divert = undefined;
  };
  // An interrupt skips `finally`, but timers still run after it.
  const timer = setTimeout(restore);
  try {
    for (const [name, method] of Object.entries(aloud)) {
      if (typeof method === "function") Reflect.set(console, name, () => {});
    }
    divert = () => {};
    return work();
  } finally {
    clearTimeout(timer);
    restore();
  }
}
