// What runs beside a reader's cells, in the kernel and in a page's worker. It
// shows the figures that statements give, and holds back a flood of output.

import { DISPLAY, isDisplayable } from "../display/hook.ts";

/** What a cell puts out, as Jupyter has it: printed `text`, or a figure's `data`. */
export type Content = {
  text?: string;
  data?: Record<string, string>;
  /** Marks a line of status, which is rewritten in place. */
  transient?: { display_id?: string };
  [field: string]: unknown;
};

export type Broadcast = (type: string, content: Content) => void;

/** Past these, a loop that prints or draws would freeze the browser. */
const LIMITS = {
  stream: { count: 5000, characters: 500_000 },
  display_data: { count: 300, characters: 30_000_000 },
};
/** How many of a flood's last outputs still show, since the answer comes last. */
const KEPT_AT_END = 5;
const LONGEST_TEXT = 500_000;

/**
 * Defines the global `$gridbook`, which rewritten cells call (see statements.ts).
 * The `broadcast` that it gives is `send`, within the limits of one cell.
 */
export function startShowing(
  send: Broadcast,
  tooMuch: () => string,
  onCellEnd?: () => void,
): { broadcast: Broadcast; endCell(): void } {
  let allowance = structuredClone(LIMITS);
  let warned = false;
  /** The latest outputs that were past a limit. */
  const held: Parameters<Broadcast>[] = [];

  function warn(): void {
    const data = { "text/plain": tooMuch() };
    if (!warned) send("display_data", { data, metadata: {} });
    warned = true;
  }

  function shorten(text: string): string {
    if (text.length <= LONGEST_TEXT) return text;
    warn();
    return `${text.slice(0, LONGEST_TEXT)}…\n`;
  }

  function release(): void {
    for (const [type, content] of held.splice(0)) send(type, content);
  }

  function broadcast(type: string, content: Content): void {
    const limited = type === "stream" || type === "display_data";
    if (!limited || content.transient?.display_id) return send(type, content);
    const { text, data } = content;
    if (text) content = { ...content, text: shorten(text) };
    if (data?.["text/plain"]) {
      const plain = shorten(data["text/plain"]);
      content = { ...content, data: { ...data, "text/plain": plain } };
    }
    const left = allowance[type];
    if (left.count > 0 && left.characters > 0) {
      left.count--;
      left.characters -= JSON.stringify(content.text ?? content.data).length;
      release();
      send(type, content);
    } else if (held.push([type, content]) > KEPT_AT_END) {
      held.shift();
      warn();
    }
  }

  function endCell(): void {
    release();
    allowance = structuredClone(LIMITS);
    warned = false;
    onCellEnd?.();
  }

  const $gridbook = { statement, loopBody, endCell };
  Object.defineProperty(globalThis, "$gridbook", { value: $gridbook });
  return { broadcast, endCell };
}

/** Shows a figure or a list of them. Any other value is given back, as it may be the cell's last. */
function statement(value: unknown): unknown {
  if (isDisplayable(value)) {
    if (value.error instanceof Error) throw value.error;
    const data = value[DISPLAY]();
    if (data instanceof Promise) data.then(display, console.error);
    else display(data);
  } else if (Array.isArray(value) && isDisplayable(value[0])) {
    if (!value.every(isDisplayable)) return value;
    value.forEach(statement);
  } else return value;
}

function display(data: Content["data"] = {}): void {
  if (Object.keys(data).length === 0) return; // It has sent itself, as ours do.
  Deno.jupyter.broadcast("display_data", { data, metadata: {} });
}

/** Makes a function that is given to `forEach` show what it returns. */
function loopBody(body: unknown): unknown {
  if (typeof body !== "function") return body;
  return function (this: unknown, ...args: unknown[]): void {
    statement(body.apply(this, args));
  };
}
