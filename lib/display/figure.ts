// Title, panels and key as one standalone picture. Plot's own titles and
// legends are HTML, which a notebook that is not yet trusted will not show.

import {
  dataUri,
  escape,
  tag,
  textWidth,
  wrapText,
  xmlCharacters,
} from "./markup.ts";
import { FOR_PAGE, isForNotebook, Output } from "./output.ts";
import type { Panel } from "./panel.ts";

/** One entry of a key. Its symbol is SVG, drawn for a 16 by 16 box. */
export type KeyItem = { label: string; symbol?: string };

/** What a figure is made of. */
export type FigureParts = {
  /** Says what to see. */
  title: string;
  /** What else a reader who cannot see the picture should know. */
  alt?: string;
  panels: Panel[];
  /** Each group of entries is kept on one line if it can be. */
  key?: KeyItem[][];
  /** Small print, under the key. */
  note?: string;
};

/** The light ground of every grid and swatch, and the ink that goes on it. */
export const GROUND = "#fffdf8";
export const INK = "#1f2933";
/** The text and the paper around the grids follow a dark theme. */
const THEME = `svg { color: ${INK}; --paper: #fff }
@media (prefers-color-scheme: dark) { svg { color: #e4e8ed; --paper: #1d2127 } }`;

const FONT = "Arial,'Malgun Gothic','Apple SD Gothic Neo',sans-serif";
/** How wide the panels may be, in pixels: on a desk, and on a phone. */
export const [WIDE, NARROW] = [656, 326];
/** The screens that get the narrow layout. */
export const PHONE = "(max-width: 560px)";
const [MIN_WIDTH, MIN_CAPTION_WIDTH] = [400, 150];
const [MARGIN, GAP] = [12, 14];
const [TITLE_FONT, SMALL_FONT] = [15, 13];

/**
 * Lays out a figure, as an output that every notebook viewer can show. Given a
 * function of the width, it has wide panels drawn again for phones, since
 * shrinking them would shrink their labels.
 */
export function figure(
  draw: FigureParts | ((maxWidth: number) => FigureParts),
): Output {
  const partsFor = typeof draw === "function" ? draw : () => draw;
  const parts = partsFor(WIDE);
  const svg = layOut(parts, WIDE);
  const alt = [parts.title.replace(/\.$/, ""), parts.alt, parts.note]
    .filter(Boolean).join(". ");
  const src = dataUri("image/svg+xml", svg);
  // Of all forms, only an <img> shows in JupyterLab before a notebook is trusted.
  const image = `<img src="${src}" alt="${escape(alt)}">`;
  const bundle = {
    "text/html": image,
    "image/svg+xml": svg,
    "text/plain": alt,
  };
  if (isForNotebook()) return new Output(bundle);

  const fits = parts.panels.every(({ width }) => width <= NARROW);
  const narrow = layOut(fits ? parts : partsFor(NARROW), NARROW);
  const srcset = dataUri("image/svg+xml", narrow);
  return new Output({
    ...bundle,
    [FOR_PAGE]:
      `<picture><source media="${PHONE}" srcset="${srcset}">${image}</picture>`,
  });
}

type Box = { width: number; height: number; markup: string };

/** An image cannot see the page's colours, so it brings a ground of its own. */
export function layOut(
  { title, panels, key = [], note }: FigureParts,
  maxWidth: number,
): string {
  const body = flow(
    panels.map((panel) => captioned(panel, maxWidth)),
    maxWidth,
    GAP,
  );
  const width = Math.min(maxWidth, Math.max(body.width, MIN_WIDTH));
  const groups = key.filter((items) => items.length > 0)
    .map((items) => flow(items.map(keyEntry), width, 10, 4));
  const whole = stack([
    paragraph(title, TITLE_FONT, width, "bold"),
    body,
    flow(groups, width, 22, 4),
    ...note ? [paragraph(note, SMALL_FONT, width)] : [],
  ], 8);
  const size = {
    width: Math.ceil(width + 2 * MARGIN),
    height: Math.ceil(whole.height + 2 * MARGIN),
  };
  const svg = tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      "font-family": FONT,
      "font-size": 12,
      fill: "currentColor",
    },
    tag("style", {}, THEME),
    tag("rect", { ...size, rx: 6, style: "fill:var(--paper,#fff)" }),
    place(whole, MARGIN, MARGIN),
  );
  return xmlCharacters(svg);
}

/** Sets boxes side by side, and starts a new line when one is full. */
function flow(boxes: Box[], maxWidth: number, gap: number, lineGap = gap): Box {
  const all = { width: 0, height: 0, markup: "" };
  let [x, y] = [0, 0];
  for (const box of boxes) {
    if (x > 0 && x + box.width > maxWidth) [x, y] = [0, all.height + lineGap];
    all.markup += place(box, x, y);
    all.width = Math.max(all.width, x + box.width);
    all.height = Math.max(all.height, y + box.height);
    x += box.width + gap;
  }
  return all;
}

/** Sets boxes one under another. */
function stack(boxes: Box[], gap: number): Box {
  return flow(boxes.filter(({ height }) => height > 0), 0, 0, gap);
}

function place({ markup }: Box, x: number, y: number): string {
  if (x === 0 && y === 0) return markup;
  return `<g transform="translate(${Math.round(x)} ${
    Math.round(y)
  })">${markup}</g>`;
}

function captioned(
  { markup, width, height, caption }: Panel,
  maxWidth: number,
): Box {
  const scale = Math.min(1, maxWidth / width);
  const drawing = {
    width: scale * width,
    height: scale * height,
    markup: tag("g", {
      "text-anchor": "middle",
      transform: scale < 1 ? `scale(${scale.toFixed(3)})` : undefined,
    }, markup),
  };
  if (!caption) return drawing;
  const captionWidth = Math.max(drawing.width, MIN_CAPTION_WIDTH);
  return stack([paragraph(caption, SMALL_FONT, captionWidth), drawing], 2);
}

function paragraph(
  text: string,
  size: number,
  width: number,
  weight?: string,
): Box {
  // Bold letters run wider than `textWidth` reckons, and plain ones narrower.
  const rows = wrapText(text, weight ? 1.03 * size : 0.94 * size, width);
  const markup = tag(
    "g",
    { "font-size": size, "font-weight": weight },
    ...rows.map((row, i) =>
      tag("text", { y: size * (1 + 1.3 * i) }, escape(row))
    ),
  );
  return { width, height: 1.3 * size * rows.length, markup };
}

function keyEntry({ label, symbol }: KeyItem): Box {
  const x = symbol ? 22 : 0;
  const ground = tag("rect", { width: 18, height: 18, rx: 2, fill: GROUND });
  return {
    width: x + 0.96 * textWidth(label, SMALL_FONT),
    height: 18,
    markup:
      (symbol ? `${ground}<g transform="translate(1 1)">${symbol}</g>` : "") +
      tag("text", { x, y: 14, "font-size": SMALL_FONT }, escape(label)),
  };
}

/** A key's symbol for a plain colour. */
export function swatch(fill: string): string {
  return tag("rect", {
    x: -1,
    y: -1,
    width: 18,
    height: 18,
    fill,
    stroke: "#8886",
  });
}

/** A key's symbol for a line. */
export function lineSymbol(colour: string, dashes?: string): string {
  return tag("path", {
    d: "M0 8h16",
    stroke: colour,
    "stroke-width": 2.5,
    "stroke-dasharray": dashes,
  });
}
