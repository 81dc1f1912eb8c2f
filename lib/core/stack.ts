// Finds the reader's own lines in an error's stack.

/** How a stack names a line of a cell: on a page, in Deno's kernel, and in ours. */
const CELL_LINE = /(cell-\d+\.js|<anonymous>):\d+|at \S+ \[\d+\], /;

/** The calls under way that are in a reader's cells. A command has none. */
export function cellFrames(message: string): string[] {
  // The usual ten frames may all be ours.
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 100;
  const { stack = "" } = new Error(message);
  Error.stackTraceLimit = limit;
  // Code that a library generates is anonymous too, but names its maker's path.
  return stack.split("\n").slice(1)
    .filter((frame) => CELL_LINE.test(frame) && !frame.includes("://"));
}

/**
 * A call may go over several lines, and a stack names only its first. If an error
 * quotes a word, as it does a mistyped option, this finds the line that has it.
 * Both `first` and the result are indexes into `lines`.
 */
export function lineOfCause(
  lines: string[],
  first: number,
  message: string,
): number {
  const word = /"([^"\n]+)"/.exec(message)?.[1];
  const below = lines.slice(first).findIndex((line) =>
    [`"${word}"`, `'${word}'`].some((quoted) => line.includes(quoted))
  );
  const indent = (line: string): number => line.search(/\S|$/);
  const isInCall = lines.slice(first + 1, first + below + 1)
    .every((line) => indent(line) > indent(lines[first]));
  return word && below > 0 && isInCall ? first + below : first;
}
