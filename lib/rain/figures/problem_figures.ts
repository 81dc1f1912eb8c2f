// All that `explore`, `check` and the playground draw of rain.

import type { ProblemFigures } from "../../display/problem_figures.ts";
import { problem } from "../problem.ts";
import type { Puzzle } from "../rules.ts";
import { say } from "../words.ts";
import { drawDifference } from "./mistake.ts";
import { drawRightRun, input, overview } from "./overview.ts";
import { WATER } from "./style.ts";

export const figures: ProblemFigures<Puzzle> = {
  problem,
  title: () => say().name,
  gridStyle: WATER,
  drawInput: input,
  drawOverview: (puzzle) => overview(puzzle),
  drawRightRun,
  drawDifference,
};
