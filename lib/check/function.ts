// Lets `check` try a function from a cell, as it would a file.

import type { Problem } from "../core/problem.ts";
import type { Program, Run } from "./run.ts";

export function functionProgram<Input, SolveArg>(
  problem: Problem<Input, SolveArg>,
  solve: (one: SolveArg) => unknown,
): Program<Input> {
  // Only the time-out of node:vm can stop an endless loop in our own process. A
  // browser has no such module, so there the page's Stop button does it.
  const vm = globalThis.process?.getBuiltinModule("node:vm");
  const [script, context] = vm
    ? [new vm.Script("call()"), vm.createContext()]
    : [];
  const run = (input: Input, seconds: number): Promise<Run> => {
    const start = performance.now();
    const call = (): string =>
      problem.answer(structuredClone(input), solve).join("\n");
    const result: Run = { output: "", errors: "", seconds: 0 };
    try {
      const timeout = Math.ceil(1000 * seconds);
      result.output = script
        ? script.runInContext(Object.assign(context!, { call }), { timeout })
        : call();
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
