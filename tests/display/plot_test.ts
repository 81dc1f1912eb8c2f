import assert from "node:assert/strict";
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom/worker";
import { rain } from "gridbook";
import { drawRain, growth, type Output, plot } from "gridbook/figures";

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

Deno.test("a slip in a plot is named, with the cell's line and none of ours", () => {
  const dots = (more: Plot.DotOptions) => [Plot.dot(rows, { ...at, ...more })];
  const sums = Plot.groupX({ y: "sum" }, { x: "kind", y: "totl" });
  const color = { scheme: "Tableau10" as const, range: [0.3, 1] };
  const slips: [Plot.PlotOptions, RegExp][] = [
    [{ marks: dots({ stroke: "steelbleu" }) }, /"steelbleu" is not a colour/],
    [{ marks: [Plot.ruleY([0], { stroke: "rde" })] }, /"rde" is not a colour/],
    [{ marks: [Plot.frame({ stroke: "rde" })] }, /stroke: "rde" is not a/],
    [{ marks: dots({ y: "totl" }) }, /no row has a field "totl"/],
    [{ marks: dots({ fx: "knd" }) }, /no row has a field "knd"/],
    [{ marks: [Plot.barY(rows, sums)] }, /no row has a field "totl"/],
    [
      { color: { range: ["rde", "#00f"] }, marks: dots({ fill: "kind" }) },
      /"rde" is not a colour/,
    ],
    [{ color, marks: dots({ fill: "n" }) }, /scheme: "Tableau10"/],
    [{ y: { type: "lgo" as "log" }, marks: dots({}) }, /scale type: lgo/],
  ];
  const cell = (0, eval)(
    "(draw, options) =>\n\ndraw(options)\n//# sourceURL=cell-7.js",
  );
  for (const [options, cause] of slips) {
    for (const draw of [plot, Plot.plot]) {
      assert.throws(() => cell(draw, options), (error: Error) => {
        const [message, ...frames] = error.stack!.split("\n");
        assert.match(message, cause);
        assert.equal(frames.length, 1);
        return /cell-7\.js\D*:3:/.test(frames[0]);
      });
    }
  }
});

Deno.test("Plot.plot and mark.plot give plot's picture, and leave no trace", () => {
  const bundles = (drawn: unknown) => (drawn as Output).bundles;
  const dots = Plot.dot(rows, { ...at, fill: "n" });
  const options = { title: "One", color: { legend: true }, marks: [dots] };
  assert.deepEqual(bundles(Plot.plot(options)), plot(options).bundles);
  assert.deepEqual(bundles(dots.plot()), plot({ marks: [dots] }).bundles);
  assert.deepEqual(Object.keys(options), ["title", "color", "marks"]);
  options.title = "Two";
  assert.match(String(Plot.plot(options)), /^Two/);
  assert.ok(!("window" in globalThis) && !("document" in globalThis));
});

Deno.test("Plot.plot still draws in a document that it is given, or finds", () => {
  const { document } = parseHTML("<html></html>");
  const marks = [Plot.dot(rows, at)];
  assert.equal(Plot.plot({ document, marks }).ownerDocument, document);
  Object.assign(globalThis, { window: { document } });
  try {
    assert.equal(Plot.plot({ marks }).ownerDocument, document);
  } finally {
    Reflect.deleteProperty(globalThis, "window");
  }
});

Deno.test("points that cannot be placed are counted, once", () => {
  const gaps = [1, undefined, NaN, 0, 5].map((y, x) => ({ x, y }));
  const xy = { x: "x", y: "y" };
  for (const mark of [Plot.lineY, Plot.barY, Plot.dot]) {
    const marks = [mark(gaps, xy), Plot.text(gaps, xy)];
    assert.match(svgOf({ marks }), /2 points with no value for y/);
  }
  assert.match(
    String(plot({ y: { type: "log" }, marks: [Plot.dot(gaps, xy)] })),
    /2 points with no value.*0 or less: 1 point/,
  );
  assert.doesNotMatch(svgOf({ marks: [Plot.boxX([1, 2, 3])] }), /Left out/);
});

Deno.test("a mark takes a generator", () => {
  const puzzle = rain.generate();
  const drawn = (rounds: Iterable<rain.Round>) =>
    plot({ marks: [Plot.lineY(rounds, { y: "rained" })] }).bundles;
  assert.deepEqual(
    drawn(rain.simulate(puzzle)),
    drawn([...rain.simulate(puzzle)]),
  );
});

Deno.test("growth does not depend on the order of its rows", () => {
  const points = [[1, 50], [2, 60], [4, 240], [8, 960]]
    .map(([size, value]) => ({ method: "a", size, value }));
  const reversed = growth(points.toReversed().values(), "work");
  assert.match(String(reversed), /slope 2\.0/);
  assert.deepEqual(reversed.bundles, growth(points, "work").bundles);
});

Deno.test("no control character gets into a picture", () => {
  const text = "a\0\b\x1b\uffff\ud800z";
  const outputs = [
    plot({
      title: text,
      marks: [Plot.text([text], { x: 0, fill: () => text })],
    }),
    drawRain.grid({ water: [[1]], clouds: [] }, text),
  ];
  for (const { bundles: [bundle] } of outputs) {
    const shown = bundle["image/svg+xml"].match(/>a[^<]{5}z</g);
    assert.deepEqual(new Set(shown), new Set([`>a${"\ufffd".repeat(5)}z<`]));
  }
});

Deno.test("a grid mark whose colour is misspelled gets a note", () => {
  const text = (stroke: string) =>
    String(plot({ marks: [Plot.gridY({ stroke }), Plot.lineY([1, 2])] }));
  assert.match(text("rde"), /Is its colour misspelled/);
  assert.doesNotMatch(text("red"), /misspelled/);
});
