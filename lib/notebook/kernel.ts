// The Deno kernel, made to tell the truth. Since Deno 2.8.2 it calls a cell
// finished before the outputs are out, and shows nothing for a syntax error or
// an interrupt. When Deno mends that, this file and relay.ts can go.

import { stripTypeScriptTypes } from "node:module";
import { InputError } from "../input/error.ts";
import { type Message, message } from "./message.ts";
import { KernelProcess, type Launch } from "./process.ts";
import { say } from "./words.ts";

/** How long an interrupt is given, before the kernel is replaced. */
const INTERRUPT_SECONDS = 3;

type Content = Message["content"];

/** A running kernel. Declare it with `await using`, so that it is stopped. */
export class Kernel implements AsyncDisposable {
  /** Hears what the kernel publishes, with each cell's outputs before its "idle". */
  onMessage: (message: Message) => void = () => {};
  /** Hears that the kernel has died by itself. */
  onExit: (error: Error) => void = () => {};

  #launch: Launch;
  #process!: KernelProcess;
  #marker = `gridbook_${crypto.randomUUID()}`;
  #cell?: { flushed(): void; interrupt(): void };

  static async start(launch: Launch): Promise<Kernel> {
    const kernel = new Kernel(launch);
    await kernel.#open();
    return kernel;
  }

  private constructor(launch: Launch) {
    // This tells display/output.ts that it need not wait after an output.
    this.#launch = {
      ...launch,
      env: { GRIDBOOK_OUTPUT: "notebook", ...launch.env },
    };
  }

  /** Passes on any request but the running of a cell. */
  ask(channel: "shell" | "control", request: Message): Promise<Message> {
    return this.#process.ask(channel, request);
  }

  /** Runs a cell, and gives the reply once all its outputs have been published. */
  async execute(request: Message): Promise<Content> {
    const [flushed, interrupted] = [0, 1].map(
      Promise.withResolvers<void>,
      Promise,
    );
    this.#cell = { flushed: flushed.resolve, interrupt: interrupted.resolve };
    const finished = this.#finish(request, flushed.promise);
    let reply = await Promise.race([finished, interrupted.promise]);
    this.#cell.interrupt = () => {};
    if (!reply) reply = await this.#stopCell(finished);
    else if (isSilentFailure(reply)) {
      reply = { ...reply, ...syntaxError(`${request.content.code}`) };
    }
    this.#cell = undefined;
    if (reply.status === "error") {
      const { ename, evalue, traceback } = reply;
      this.onMessage(
        message("error", { ename, evalue, traceback }, request.header),
      );
    }
    return reply;
  }

  interrupt(): void {
    this.#cell?.interrupt();
  }

  /** Runs some code, and gives all that it published. A failure is an "error". */
  async run(code: string, seconds = 120): Promise<Message[]> {
    const published: Message[] = [];
    this.onMessage = (message) => published.push(message);
    const request = message("execute_request", { code, stop_on_error: false });
    await this.#process.within(seconds, () => this.execute(request));
    return published;
  }

  [Symbol.asyncDispose](): Promise<void> {
    this.onExit = () => {};
    return this.#process.stop();
  }

  async #open(): Promise<void> {
    const process = this.#process = await KernelProcess.start(this.#launch);
    process.exited.then((error) =>
      process.onMessage === hear && this.onExit(error)
    );
    const hear = process.onMessage = (message): void => {
      const { header: { msg_type: type }, parent, content } = message;
      if (type === this.#marker) return this.#cell?.flushed();
      // An error overtakes what was printed before it, so `execute` sends it.
      const early = type === "error" || content.execution_state === "idle";
      const ours = `${content.code}`.includes(this.#marker);
      if (early && parent.msg_type === "execute_request" || ours) return;
      this.onMessage(message);
    };
  }

  /** Outputs keep their order, so all have come once a later marker has. */
  async #finish(request: Message, flushed: Promise<void>): Promise<Content> {
    const { content: reply } = await this.ask("shell", request);
    // Under the cell's own header: the kernel stamps outputs with the latest.
    const code = `void Deno.jupyter.broadcast("${this.#marker}", {})`;
    const { content: { status } } = await this.ask("shell", {
      ...request,
      content: { code, silent: true },
    });
    if (status === "ok") await flushed;
    return reply;
  }

  async #stopCell(finished: Promise<Content>): Promise<Content> {
    this.ask("control", message("interrupt_request"));
    try {
      const reply = await this.#process.within(
        INTERRUPT_SECONDS,
        () => finished,
      );
      if (!isSilentFailure(reply)) return reply;
      return { ...reply, ...failure("Interrupted", say().interrupted) };
    } catch {
      // Interrupting a cell that has reached an `await` hangs the kernel.
      this.#process.onMessage = () => {};
      await this.#process.stop();
      await this.#open();
      return { execution_count: 0, ...failure("Interrupted", say().restarted) };
    }
  }
}

function isSilentFailure({ evalue, traceback }: Content): boolean {
  return evalue === "Execution failed" && `${traceback}` === "";
}

function failure(ename: string, evalue: string): Content {
  const traceback = `${ename}: ${evalue}`.split("\n");
  return { status: "error", ename, evalue, traceback };
}

/** Parses a cell again, with the same parser, for the error that was dropped. */
function syntaxError(code: string): Content {
  code = code.replaceAll("\t", " "); // It counts a tab as several columns.
  try {
    stripTypeScriptTypes(code, { mode: "transform" });
  } catch (error) {
    const [, cause, line, column] = /^\w+: (.*)[^]*:(\d+):(\d+)$/
      .exec((error as Error).message) ?? [, `${error}`, 1, 1];
    const source = code.split("\n")[+line - 1] ?? "";
    const place = { line: +line, source, offset: +column - 1 };
    // Of a template with no end, the parser says "Expected a semicolon".
    const why = source[place.offset] === "`" ? say().backtick : cause;
    return failure("SyntaxError", new InputError(why, place).message);
  }
  return failure("Error", say().notRun);
}
