// All that `explore`, `check` and the playground draw of dust.

import type { ProblemFigures } from "../../display/problem_figures.ts";
import { problem } from "../problem.ts";
import type { Puzzle } from "../rules.ts";
import { say } from "../words.ts";
import { drawDifference } from "./mistake.ts";
import { drawRightRun, input, overview } from "./overview.ts";
import { ROOM } from "./style.ts";

export const figures: ProblemFigures<Puzzle> = {
  problem,
  title: () => say().name,
  gridStyle: ROOM,
  drawInput: input,
  drawOverview: overview,
  drawRightRun,
  drawDifference,
};
