import type { ProblemFigures } from "../display/problem_figures.ts";
import { figures as dust } from "../dust/figures/problem_figures.ts";
import { InputError } from "../input/error.ts";
import { describe } from "../input/schema.ts";
import { say } from "../input/words.ts";
import { figures as pinball } from "../pinball/figures/problem_figures.ts";
import { figures as rain } from "../rain/figures/problem_figures.ts";

/** Every problem's figures. They are not in list.ts, so that commands do not load Plot. */
export const PROBLEM_FIGURES: ProblemFigures[] = [rain, pinball, dust];

export function figuresOf(name: string): ProblemFigures {
  const figures = PROBLEM_FIGURES.find(({ problem }) => problem.name === name);
  if (figures) return figures;
  const names = PROBLEM_FIGURES.map(({ problem }) => problem.name).join(", ");
  throw new InputError(
    say().wrongShape(say().oneOf(names), describe(name)),
  );
}
