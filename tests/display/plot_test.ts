import assert from "node:assert/strict";
import * as Plot from "@observablehq/plot";
import { plot } from "gridbook/figures";

const rows = [1, 2, 3].map((n) => ({
  n,
  square: n * n,
  kind: n % 2 ? "odd" : "<even&>",
}));
const at = { x: "n", y: "square" };
const svgOf = (options: Plot.PlotOptions) =>
  plot(options).bundles[0]["image/svg+xml"];

Deno.test("plot gives one image, with its title and a text alternative", () => {
  const [bundle, ...others] =
    plot({ title: "Squares", marks: [Plot.lineY(rows, at)] }).bundles;
  assert.deepEqual(others, []);
  assert.equal(
    bundle["text/plain"],
    "Squares. n: from 1 to 3; square: from 1 to 9",
  );
  assert.match(
    bundle["text/html"],
    /^<img src="data:image\/svg\+xml;base64,[^"]+" alt="Squares/,
  );
  assert.match(bundle["image/svg+xml"], />Squares</);
});

Deno.test("each kind of colour scale gets a legend, unless it is turned off", () => {
  const legend = (fill: string, color: Plot.ScaleOptions = {}) =>
    svgOf({
      axis: null,
      title: "t",
      color,
      marks: [Plot.dot(rows, { ...at, fill })],
    });
  assert.match(legend("kind"), />odd</);
  assert.match(
    legend("square", { type: "threshold", domain: [2, 5] }),
    />2–5</,
  );
  for (const type of ["linear", "log", "sqrt", "diverging"] as const) {
    assert.ok(
      new Set(legend("square", { type, legend: true }).match(/fill="rgb[^"]*/g))
        .size > 20,
      type,
    );
  }
  assert.doesNotMatch(legend("kind", { legend: false }), />odd</);
});

Deno.test("a misspelled field is an error that lists the right ones", () => {
  const marks = [
    Plot.lineY(rows, { x: "n", y: "sqare" }),
    Plot.barY(rows, { x: "n", y: "sqare" }),
    Plot.cell(rows, { ...at, fill: "sqare" }),
  ];
  for (const mark of marks) {
    assert.throws(() => plot({ marks: [mark] }), /"sqare".*n, square, kind/);
  }
  const empty = {
    color: { pivot: 1 },
    marks: [Plot.cell([], { ...at, fill: "n" })],
  };
  assert.match(svgOf(empty), /no rows/);
  assert.doesNotMatch(svgOf(empty), /undefined|NaN/);
});

Deno.test("the text alternative spans the data, and not a wider scale", () => {
  const marks = [Plot.cell(rows, { ...at, fill: "n" })];
  assert.match(String(plot({ color: { pivot: 3 }, marks })), /n: from 1 to 3$/);
});

Deno.test("the text in a row stays text, in an attribute too", () => {
  const svg = svgOf({
    marks: [
      Plot.text(rows, {
        ...at,
        text: "kind",
        fill: "kind",
        href: "kind",
        ariaLabel: "kind",
      }),
    ],
  });
  assert.doesNotMatch(svg, /<even|&(?!#\d+;|amp;|lt;|gt;)/);
});
