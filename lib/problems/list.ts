import { problem as pinball } from "../pinball/practice/problem.ts";
import type { Problem } from "../core/problem.ts";
import { problem as rain } from "../rain/practice/problem.ts";

/** Every problem that the commands offer. Each is only given its own inputs. */
export const PROBLEMS = [rain, pinball] as Problem<unknown>[];
