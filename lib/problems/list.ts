import type { Problem } from "../core/problem.ts";
import { problem as dust } from "../dust/problem.ts";
import { InputError } from "../input/error.ts";
import { describe } from "../input/schema.ts";
import { say } from "../input/words.ts";
import { problem as pinball } from "../pinball/problem.ts";
import { problem as rain } from "../rain/problem.ts";

/** Every problem that the commands offer, by its name. */
export const BY_NAME = { rain, pinball, dust };

export const PROBLEMS: Problem[] = Object.values(BY_NAME);

export type ProblemName = keyof typeof BY_NAME;

/** Refuses a name that is no problem's. */
export function checkName(name: string): ProblemName {
  if (Object.hasOwn(BY_NAME, name)) return name as ProblemName;
  const names = Object.keys(BY_NAME).join(", ");
  throw new InputError(say().wrongShape(say().oneOf(names), describe(name)));
}
