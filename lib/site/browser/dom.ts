// Building the playground's page. Text goes in as text nodes, and only our own
// figures as markup.

import { forPage, type Output } from "../../display/output.ts";
import { InputError } from "../../input/error.ts";

export function make<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

/** Markup of ours as nodes. Unlike innerHTML, this lets a player's script run. */
export function fragment(markup: string): DocumentFragment {
  return document.createRange().createContextualFragment(markup);
}

export function outputNodes({ bundles }: Output): HTMLElement[] {
  return bundles.map(forPage).map((bundle) =>
    "text/html" in bundle
      ? make("div", { className: "output" }, fragment(bundle["text/html"]))
      : make("pre", { className: "output" }, bundle["text/plain"])
  );
}

/** Fills an element with what `draw` makes, or with why the input is bad. */
export function fill(element: HTMLElement, draw: () => Node[]): void {
  try {
    element.replaceChildren(...draw());
  } catch (error) {
    const text = error instanceof InputError ? error.message : `${error}`;
    element.replaceChildren(
      make("pre", { className: "output error", role: "alert" }, text),
    );
    if (!(error instanceof InputError)) throw error;
  }
}
