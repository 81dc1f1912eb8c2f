import { cellText, gridText, readingOrder, total } from "../../core/grid.ts";
import { firstClouds, type Puzzle, type State } from "../rules.ts";
import { simulate } from "../simulate.ts";

/** The grid after each phase, as plain lines to compare with one's own prints. */
export function* steps(puzzle: Puzzle): Generator<string> {
  const { water } = puzzle;
  yield* dump("start", { water, clouds: firstClouds(water.length) });
  let number = 0;
  for (const round of simulate(puzzle)) {
    const name = `round ${++number}`;
    const { direction, distance } = round.wind;
    yield* dump(`${name}: move ${direction} ${distance}`, round.afterMove);
    yield* dump(`${name}: rain`, round.afterRain);
    yield* dump(`${name}: copy`, round.afterCopy);
    yield* dump(`${name}: clouds`, round.after);
  }
}

function* dump(heading: string, { water, clouds }: State): Generator<string> {
  const sorted = clouds.toSorted(readingOrder);
  yield `# ${heading}`;
  yield gridText(water);
  yield ["# clouds:", ...sorted.map(cellText)].join(" ");
  yield `# total: ${total(water)}`;
}
