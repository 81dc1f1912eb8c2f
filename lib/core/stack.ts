// Finds the reader's own lines in an error's stack.

/** How a stack names a line of a cell: on a page, in Deno's kernel, and in ours. */
const CELL_LINE = /(cell-\d+\.js|<anonymous>):\d+|at \S+ \[\d+\], /;

/** The calls under way that are in a reader's cells. A command has none. */
export function cellFrames(): string[] {
  // The usual ten frames may all be ours.
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 100;
  const { stack = "" } = new Error();
  Error.stackTraceLimit = limit;
  // Code that a library generates is anonymous too, but names its maker's path.
  return stack.split("\n")
    .filter((frame) => CELL_LINE.test(frame) && !frame.includes("://"));
}
