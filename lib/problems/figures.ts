import type { ProblemFigures } from "../display/problem_figures.ts";
import { figures as dust } from "../dust/figures/problem_figures.ts";
import { figures as pinball } from "../pinball/figures/problem_figures.ts";
import { figures as rain } from "../rain/figures/problem_figures.ts";
import { checkName, type ProblemName } from "./list.ts";

/** These are not in list.ts, so that the commands do not load Plot. */
const FIGURES: Record<ProblemName, ProblemFigures> = { rain, pinball, dust };

export const PROBLEM_FIGURES: ProblemFigures[] = Object.values(FIGURES);

export function figuresOf(name: string): ProblemFigures {
  return FIGURES[checkName(name)];
}
