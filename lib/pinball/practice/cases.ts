// Arguments on which to try a rule that a reader has written.

import type { Cases, Rule } from "../../display/grade.ts";
import { HEADINGS } from "../../core/grid.ts";
import { seeded } from "../../core/random.ts";
import { randomBoard } from "../generate.ts";
import { bounce, pairWormholes } from "../rules.ts";

function hits(): Record<string, unknown>[] {
  return [5, 1, 2, 3, 4].flatMap((block) =>
    HEADINGS.map((heading) => ({ block, heading }))
  );
}

function boards(): Record<string, unknown>[] {
  const random = seeded(1);
  return Array.from({ length: 100 }, (_, i) => ({
    board: randomBoard(random, 3 + Math.floor(i / 20), 0.1),
  }));
}

export const CASES: [Rule, Cases][] = [[bounce, hits], [pairWormholes, boards]];
