// A grid to click on, and what the problem shows for the cell that was clicked.

import type { Cell } from "../../../core/grid.ts";
import { tag } from "../../../display/markup.ts";
import { bundleNode, fragment, make } from "../dom.ts";
import type { LatestJob } from "../worker_client.ts";
import type { PickerGrid } from "../worker/playground.ts";
import { say } from "./words.ts";

/** The reader's own choice. It outlasts an edit, so that they can watch one game change. */
let chosen: { at: Cell; option: string } | undefined;

export function forgetStart(): void {
  chosen = undefined;
}

/** The grid, fields that do the same by keyboard, and the game from its first cell. */
export async function pickerNode(
  { prompt, markup, width, height, origin, cellPx, size, first, choice }:
    PickerGrid,
  worker: LatestJob,
): Promise<HTMLElement> {
  const viewBox = `0 0 ${width} ${height}`;
  const svg = fragment(tag(
    "svg",
    { width, viewBox, role: "img", "aria-label": prompt },
    markup,
    tag("circle", { id: "start", r: Math.max(9, 0.24 * cellPx) }),
  )).querySelector("svg")!;
  const mark = svg.querySelector<SVGElement>("#start")!;
  if (chosen && Math.max(chosen.at.row, chosen.at.col) >= size) forgetStart();
  const start = chosen?.at ?? first;
  const [row, col] = [start.row, start.col].map((at) =>
    make("input", {
      type: "number",
      required: true,
      min: "0",
      max: `${size - 1}`,
      value: `${at}`,
    })
  );
  const options = Object.entries(choice.options).map(([value, text]) =>
    new Option(text, value)
  );
  const menu = make("select", {}, ...options);
  if (chosen) menu.value = chosen.option;
  const game = make("div", { id: "game" });

  const update = async (event?: Event): Promise<void> => {
    const at = { row: row.valueAsNumber, col: col.valueAsNumber };
    const onGrid = row.validity.valid && col.validity.valid;
    mark.style.display = onGrid ? "" : "none";
    if (onGrid) {
      if (event) chosen = { at, option: menu.value };
      mark.setAttribute("cx", `${origin.x + cellPx * at.col}`);
      mark.setAttribute("cy", `${origin.y + cellPx * at.row}`);
    }
    // Asked even for a cell off the grid, so that no earlier game turns up later.
    const reply = await worker.call("play", at, menu.value);
    mark.classList.toggle("refused", "error" in reply);
    game.replaceChildren(
      ..."error" in reply
        ? [make(
          "p",
          { className: "error-message", role: "alert" },
          onGrid ? reply.error : say().offGrid(size - 1),
        )]
        : reply.bundles.map(bundleNode),
    );
  };

  svg.onclick = async (event) => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      svg.getScreenCTM()!.inverse(),
    );
    const at = [y - origin.y, x - origin.x].map((to) =>
      Math.round(to / cellPx)
    );
    if (at.some((index) => index < 0 || index >= size)) return;
    [row.value, col.value] = at.map(String);
    await update(event);
    const player = game.querySelector(".gridbook-player")?.shadowRoot;
    // Until it is decoded, a picture has no height to scroll by.
    await player?.querySelector("img")?.decode().catch(() => {});
    game.scrollIntoView({ block: "nearest" });
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    player?.querySelector<HTMLElement>("#play")?.click();
  };
  const board = make(
    "div",
    {},
    svg,
    make(
      "div",
      { className: "fields", oninput: update },
      make("label", {}, say().row, row),
      make("label", {}, say().col, col),
      make("label", {}, choice.label, menu),
    ),
  );
  const pair = make("div", { className: "picker" }, board, game);
  pair.style.setProperty("--width", `${width}px`);
  await update();
  return make("section", {}, make("h2", {}, prompt), pair);
}
