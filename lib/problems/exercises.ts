import { EXERCISES as dust } from "../dust/grade/exercises.ts";
import type { Exercises } from "../grade/exercises.ts";
import { EXERCISES as pinball } from "../pinball/grade/exercises.ts";
import { EXERCISES as rain } from "../rain/grade/exercises.ts";
import { checkName, type ProblemName } from "./list.ts";

const EXERCISES: Record<ProblemName, Exercises> = { rain, pinball, dust };

export const ALL_EXERCISES: Exercises[] = Object.values(EXERCISES);

export function exercisesOf(name: string): Exercises {
  return EXERCISES[checkName(name)];
}
