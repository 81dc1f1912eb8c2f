// What the problems' figures are made from. A figure is a title, a key and some
// panels (figure.ts). A panel is a grid (grid.ts) or a chart (plot.ts), drawn by
// Observable Plot. A grid of values needs only a style: see scenes/.

export { FONT_SIZE } from "./axis_labels.ts";
export * from "./colours.ts";
export * from "./drawable.ts";
export * from "./figure.ts";
export * from "./grid.ts";
export * from "./plot_marks.ts";
export * from "./markup.ts";
export * from "./output.ts";
export * from "./panel.ts";
export * from "./player.ts";
export * from "./plot.ts";
export * from "./scenes/figures.ts";
export * from "./scenes/paint.ts";
export * from "./scenes/style.ts";
export { say } from "./words.ts";
