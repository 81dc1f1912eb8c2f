// Every chart, a learner's or ours: an Observable Plot as a figure.

import * as Plot from "@observablehq/plot";
import { InputError } from "../input/error.ts";
import {
  FEW,
  FONT_SIZE,
  leastWidth,
  overhang,
  thinLabels,
} from "./axis_labels.ts";
import {
  checkColours,
  checkedChannels,
  leftOutNotes,
  lostGridNote,
  type MarkChannel,
} from "./channels.ts";
import {
  figure,
  type FigureParts,
  GROUND,
  INK,
  type KeyItem,
  WIDE,
} from "./figure.ts";
import { isPresent, legendOf, LEGENDS, valueText } from "./legend.ts";
import { escape, tag } from "./markup.ts";
import type { Output } from "./output.ts";
import { type Panel, render, toPanel } from "./panel.ts";
import { say } from "./words.ts";

const WIDTH = 500;
const PAD = 10;

/**
 * Takes the options of Observable Plot's `Plot.plot`, which needs a browser, and
 * gives a still picture that a cell can show. Colours get a legend unless
 * `legend` is false. The text alternative is `ariaLabel` and `ariaDescription`,
 * or else what the scales span.
 *
 * @throws {InputError} If a field, a colour or another option is unknown.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import * as Plot from "@observablehq/plot";
 * import { plot } from "gridbook/figures";
 *
 * const rows = [1, 2, 3].map((n) => ({ n, square: n * n }));
 * const chart = plot({ marks: [Plot.lineY(rows, { x: "n", y: "square" })] });
 * assert.match(String(chart), /^square by n/);
 * ```
 */
export function plot(options: Plot.PlotOptions = {}): Output {
  try {
    return figure(plotParts(options));
  } catch (error) {
    throw explained(error, options);
  }
}

/** One of our own charts, whose options depend on its width in pixels. */
export function chart(
  optionsFor: (width: number) => Plot.PlotOptions,
  key: KeyItem[] = [],
): Output {
  return figure((maxWidth) => {
    const width = Math.min(WIDTH, maxWidth - 2 * PAD);
    const parts = plotParts({ ...optionsFor(width), width })(maxWidth);
    return { ...parts, key: [...parts.key ?? [], key] };
  });
}

/** Plot refuses an option with a plain Error, many frames from the reader's line. */
function explained(error: unknown, { color }: Plot.PlotOptions): unknown {
  if (!(error instanceof Error)) return error;
  if (/^invalid mark/.test(error.message)) return new InputError(say().noMarks);
  if (error.name !== "Error") return error;
  return new InputError(
    /^unknown \w+ scheme/.test(error.message)
      ? say().noScheme(`${color?.scheme}`)
      : say().plotRefused(error.message),
  );
}

/** Draws a plot, and gives the parts of its figure for any width. */
function plotParts(
  options: Plot.PlotOptions,
): (maxWidth: number) => FigureParts {
  const { title, subtitle, caption, ariaLabel, ariaDescription } = options;
  if (!Array.isArray(options.marks)) throw new InputError(say().noMarks);
  const marks = [options.marks].flat(20);
  const channels = marks.flatMap(checkedChannels);
  checkColours(options.color?.range ?? []);
  const labelOf = (name: Plot.ScaleName): string | undefined =>
    options[name]?.label ??
      channels.find(({ scale, label }) => scale === name && label)?.label;
  const svg = drawBare(options);
  const cardFor = fitting(svg, options);

  const scales = (["x", "y", "fx", "fy", "color"] as const).flatMap((name) => {
    const span = spanText(name, channels, svg);
    return span ? `${labelOf(name) ?? name}: ${span}` : [];
  });
  const alt = [subtitle, ariaLabel, ariaDescription ?? scales.join("; ")];
  const legends = LEGENDS.map((name) => {
    const scale = svg.scale(name);
    const wanted = options[name]?.legend ?? options.legend ??
      name !== "opacity";
    return scale && wanted
      ? legendOf(name, { ...scale, label: labelOf(name) })
      : {};
  });
  const isEmpty = channels.length > 0 &&
    channels.every(({ values }) => values.length === 0);
  const notes = isEmpty
    ? [say().noRows]
    : [...leftOutNotes(channels, svg), lostGridNote(marks, svg), caption];
  const [x, y] = [labelOf("x"), labelOf("y")];
  return (maxWidth) => ({
    title: `${title ?? (x && y ? say().against(y, x) : say().chart)}`,
    alt: alt.filter(Boolean).join(". "),
    panels: [
      { ...cardFor(maxWidth), caption: subtitle?.toString() },
      ...legends.flatMap(({ ramp }) => ramp ?? []),
    ],
    key: legends.map(({ key = [] }) => key),
    note: notes.filter(Boolean).join(" "),
  });
}

/** Any of Plot's own titles or legends would turn the picture into HTML. */
function drawBare(options: Plot.PlotOptions): Element & Plot.Plot {
  return render({
    width: WIDTH,
    height: options.aspectRatio ? undefined : 300,
    marginTop: options.margin ?? 26,
    marginBottom: options.margin ?? 38,
    ...options,
    ...Object.fromEntries(
      LEGENDS.map((name) => [name, { ...options[name], legend: false }]),
    ),
    title: undefined,
    subtitle: undefined,
    caption: undefined,
    figure: false,
  });
}

/** For a phone a plot is drawn again, narrower, so that its labels keep their size. */
function fitting(
  svg: Element & Plot.Plot,
  options: Plot.PlotOptions,
): (maxWidth: number) => Panel {
  const least = leastWidth(svg);
  const card = onCard(svg);
  return (maxWidth) => {
    const asked = options.width ?? WIDTH;
    const width = Math.max(least, asked - (card.width - maxWidth));
    // A range in pixels would run off a narrower plot.
    if (maxWidth === WIDE || width >= asked || options.x?.range) return card;
    // If both sides were given, keep their ratio.
    const size = options.width && options.height
      ? { width, height: options.height * width / asked }
      : { width };
    return onCard(drawBare({ ...options, ...size }));
  };
}

/** What a scale covers, in words: its few names, or its two ends. */
function spanText(
  name: Plot.ScaleName,
  channels: MarkChannel[],
  svg: Plot.Plot,
): string | undefined {
  const data = channels.filter(({ scale }) => scale === name)
    .flatMap(({ values }) => values);
  // Numbers are taken from the data, since a scale may reach far beyond them.
  const all = data.length > 0 && data.every(Number.isFinite)
    ? (data as number[]).sort((a, b) => a - b)
    : [...svg.scale(name)?.domain ?? []].filter(isPresent);
  if (all.length === 0) return;
  return typeof all[0] === "string" && all.length <= FEW
    ? all.map(valueText).join(", ")
    : say().span(valueText(all[0]), valueText(all.at(-1)));
}

/** Plot's colours are made for a light ground, so it gets one in both themes. */
function onCard(svg: Element & Plot.Plot): Panel {
  thinLabels(svg);
  const left = PAD + overhang(svg);
  // linkedom leaves these as they are in attributes, which would break the image.
  for (const element of svg.querySelectorAll("*")) {
    for (const { name, value } of [...element.attributes]) {
      if (/[<>&]/.test(value)) element.setAttribute(name, escape(value));
    }
  }
  const style = `color:${INK};--plot-background:${GROUND};${
    svg.getAttribute("style") ?? ""
  }`;
  const { markup, width, height } = toPanel(svg);
  const size = { width: left + width + PAD, height: height + 2 * PAD };
  const drawing = {
    transform: `translate(${left} ${PAD})`,
    "font-size": FONT_SIZE,
    fill: "currentColor",
    style,
  };
  return {
    ...size,
    markup: tag("rect", { ...size, rx: 4, fill: GROUND }) +
      tag("g", drawing, markup),
  };
}
