// The options of `generate`. They are here so that `--help` need not load the generator.

import { translated } from "../core/language.ts";
import type { OptionTable } from "../input/options.ts";
import { JUDGE, LIMITS } from "./input.ts";

export const OPTIONS = {
  rows: {
    help: translated("R, the number of rows", "행의 수 R"),
    low: JUDGE.minSize,
    high: LIMITS.size,
    usual: 6,
    worst: JUDGE.size,
  },
  cols: {
    help: translated("C, the number of columns", "열의 수 C"),
    low: JUDGE.minSize,
    high: LIMITS.size,
    usual: 8,
    worst: JUDGE.size,
  },
  seconds: {
    help: translated("T, the number of seconds", "시간 T"),
    low: 0,
    high: LIMITS.seconds,
    usual: 10,
    worst: JUDGE.seconds,
  },
  dust: {
    help: translated(
      "the most dust in a cell",
      "한 칸에 놓는 미세먼지의 최대량",
    ),
    low: 0,
    high: LIMITS.dust,
    usual: 50,
    worst: JUDGE.dust,
  },
} satisfies OptionTable;
