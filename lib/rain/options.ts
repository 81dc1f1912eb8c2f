// The options of `generate`. They are here so that `--help` need not load the generator.

import { translated } from "../core/language.ts";
import type { OptionTable } from "../input/options.ts";
import { JUDGE, LIMITS } from "./input.ts";

export const OPTIONS = {
  size: {
    help: translated("N, the side of the grid", "격자의 크기 N"),
    low: JUDGE.minSize,
    high: LIMITS.size,
    usual: 5,
    worst: JUDGE.size,
  },
  moves: {
    help: translated("M, the number of moves", "이동 횟수 M"),
    low: 0,
    high: LIMITS.moves,
    usual: 10,
    worst: JUDGE.moves,
  },
  water: {
    help: translated("the most water in a cell", "한 칸에 담는 물의 최대량"),
    low: 0,
    high: LIMITS.water,
    usual: JUDGE.water,
  },
} satisfies OptionTable;
