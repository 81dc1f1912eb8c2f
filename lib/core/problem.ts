import type { Source } from "../input/decode.ts";
import type { ParseOptions } from "../input/reader.ts";
import type { Subject } from "./subject.ts";

/** An option of a command, such as "--size <n>". Those with <n> are numbers. */
export type Flag = { flag: string; help: string };

/** What the commands need to know of a problem. `Input` is one whole input. */
export type Problem<Input> = Subject<Input> & {
  /** How the problem and its options appear in `--help`. */
  help(): { summary: string; steps: Flag[]; generate: Flag[] };
  parse(source: Source, options?: ParseOptions): Input;
  /** The run as lines of plain text, the same in every language. */
  steps(input: Input, options: object): Iterable<string>;
  generate(options: object): Input;
};
