// The options of `generate`. They are here so that `--help` need not load the generator.

import { translated } from "../core/language.ts";
import { MOST_BYTES } from "../input/decode.ts";
import type { OptionTable } from "../input/options.ts";
import { JUDGE, LIMITS } from "./input.ts";

export const OPTIONS = {
  size: {
    help: translated("N, the side of each board", "게임판의 크기 N"),
    low: 1,
    high: LIMITS.size,
    usual: 10,
    worst: JUDGE.size,
  },
  boards: {
    help: translated("T, the number of boards", "게임판의 수 T"),
    low: 1,
    // No more than can be read back, at two characters to a cell and some to spare.
    high: ({ size }) => Math.floor(MOST_BYTES / (2 * size * size + 48)),
    usual: 1,
    worst: JUDGE.boards,
  },
  blocks: {
    help: translated(
      "the percentage of cells that are blocks",
      "블록이 차지하는 비율(%)",
    ),
    low: 0,
    high: 100,
    usual: 10,
  },
} satisfies OptionTable;
