import { createContext, Script } from "node:vm";
import type { Problem } from "../core/problem.ts";
import type { Program, Run } from "./run.ts";

/** A function of this very process, as a program. */
export function functionProgram<Input, Case>(
  problem: Problem<Input, Case>,
  solve: (one: Case) => unknown,
): Program<Input> {
  // Only a script's time-out can stop a loop that never yields.
  const [script, context] = [new Script("call()"), createContext()];
  const run = (input: Input, seconds: number): Promise<Run> => {
    const start = performance.now();
    context.call = (): string =>
      problem.answer(structuredClone(input), solve).join("\n");
    const result: Run = { output: "", errors: "", seconds: 0 };
    try {
      result.output = script.runInContext(context, {
        timeout: Math.ceil(1000 * seconds),
      });
    } catch (error) {
      if (/Script execution timed out/.test(`${error}`)) {
        result.stopped = "time";
      } else [result.crash, result.errors] = ["throw", `${error}`];
    }
    return Promise.resolve({
      ...result,
      seconds: (performance.now() - start) / 1000,
    });
  };
  return { run };
}
