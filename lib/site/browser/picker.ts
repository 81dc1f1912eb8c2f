// A pinball board to click on, and the game from the cell that was clicked.

import { gridPanel } from "../../display/grid.ts";
import { tag } from "../../display/markup.ts";
import { type Heading, HEADINGS } from "../../core/grid.ts";
import { boardMarks, frameFor } from "../../pinball/figures/marks.ts";
import { player } from "../../pinball/figures/player.ts";
import { say as figureWords } from "../../pinball/figures/words.ts";
import { bestStart, type Board, trace } from "../../pinball/mod.ts";
import { fill, fragment, make, outputNodes } from "./dom.ts";
import { say } from "../words.ts";

/** The board, fields that do the same by keyboard, and a place for the game. */
export function picker(board: Board): HTMLElement {
  const frame = frameFor(board.length);
  const { markup, width, height } = gridPanel(frame, [
    boardMarks(frame, board),
  ]);
  const attributes = {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "aria-label": say().pick,
  };
  const svg = fragment(
    tag(
      "svg",
      { ...attributes, fill: "currentColor", "text-anchor": "middle" },
      markup,
    ),
  )
    .querySelector("svg")!;

  const best = bestStart(board);
  const [row, col] = [best?.row, best?.col].map((at = 0) =>
    make("input", {
      type: "number",
      min: "0",
      max: `${board.length - 1}`,
      value: `${at}`,
    })
  );
  const heading = make(
    "select",
    {},
    new Option(say().bestHeading, ""),
    ...HEADINGS.map((heading) =>
      new Option(figureWords().headings[heading], heading)
    ),
  );
  const game = make("div", { id: "game" });

  const play = (): void =>
    fill(game, () => {
      const games = (heading.value ? [heading.value as Heading] : HEADINGS).map(
        (heading) => {
          const start = {
            row: row.valueAsNumber,
            col: col.valueAsNumber,
            heading,
          };
          return { start, steps: [...trace(board, start)] };
        },
      );
      const [{ start, steps }] = games.sort((a, b) =>
        b.steps.at(-1)!.score - a.steps.at(-1)!.score
      );
      return outputNodes(player(board, start, steps));
    });

  svg.onclick = ({ clientX, clientY }) => {
    // The board's own marks are measured in cells.
    const toScreen = svg.querySelector<SVGPathElement>('[transform^="matrix"]')!
      .getScreenCTM()!;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      toScreen.inverse(),
    );
    [row.valueAsNumber, col.valueAsNumber] = [Math.round(y), Math.round(x)];
    play();
    game.scrollIntoView({ block: "nearest" });
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    game.querySelector(".gridbook-player")?.shadowRoot?.querySelector(
      "button#play",
    )?.dispatchEvent(new Event("click"));
  };
  const fields = [[say().row, row], [say().col, col], [
    say().heading,
    heading,
  ]] as const;
  return make(
    "section",
    { className: "picker" },
    make("h3", {}, say().pick),
    svg,
    make(
      "div",
      { className: "fields", onchange: play },
      ...fields.map(([name, field]) => make("label", {}, `${name} `, field)),
    ),
    game,
  );
}
