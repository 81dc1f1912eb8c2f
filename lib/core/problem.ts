// What a problem gives the commands, so that they need know none by name.

import type { CheckData } from "./check_data.ts";
import type { Scene } from "./scene.ts";

/** The largest seed that `generate` and `check` take. */
export const MAX_SEED = 2 ** 32 - 1;

/** An option of a command, such as "--size <n>". Those with <n> are numbers. */
export type Flag = { flag: string; help: string };

/** `Input` is one whole input, and `SolveArg` what one call of `solve` is given. */
export type Problem<Input = unknown, SolveArg = unknown> = {
  name: string;
  /** How the problem and its options appear in `--help`. */
  help(): { summary: string; steps?: Flag[]; generate: Flag[] };
  parse(
    source: string | Uint8Array,
    options?: { onNote?(note: string): void },
  ): Input;
  /** If every parser refuses a text before reading a number, this one's error is shown. */
  isFallback?: boolean;
  format(input: Input): string;
  /** The lines that the judge expects, or would get from a reader's own `solve`. */
  answer(input: Input, solve?: (one: SolveArg) => unknown): string[];
  /** The run phase by phase, if the problem is a grid that goes through phases. */
  scenes?(input: Input): Iterable<Scene>;
  /** The run as lines of plain text, the same in every language. */
  steps(input: Input, options: object): Iterable<string>;
  judge: { seconds: number; pythonSeconds: number; stackKb?: number };
  // These two load their code when they are called, so that `solve` starts quickly.
  generate(options: object): Promise<Input>;
  checkData(): Promise<CheckData<Input>>;
};
