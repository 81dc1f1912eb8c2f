// A run by wrong rules, beside the right one.

import { compareScenes, type Output } from "../../display/mod.ts";
import { firstDifference } from "../../core/scene.ts";
import { scenes } from "../scenes.ts";
import { say as checkWords } from "../check/words.ts";
import type { Puzzle } from "../rules.ts";
import type { Rules } from "../simulate.ts";
import { ROOM } from "./style.ts";

/** Draws where a run by these rules first differs from the right one, if it does. */
export function drawDifference(
  puzzle: Puzzle,
  rules: Rules,
): Output | undefined {
  const found = firstDifference(scenes(puzzle), scenes(puzzle, rules));
  if (!found) return;
  const title = checkWords().differAt(found.right.round, found.right.phase);
  return compareScenes(found, ROOM, { title });
}
