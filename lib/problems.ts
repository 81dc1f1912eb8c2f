import { problem as pinball } from "./pinball/problem.ts";
import type { Problem } from "./problem.ts";
import { problem as rain } from "./rain/problem.ts";

/** Every problem that the commands offer. Each is only given its own inputs. */
export const PROBLEMS = [rain, pinball] as Problem<unknown>[];
