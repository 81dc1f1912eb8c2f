// Deno's kernel, with its faults mended. Since Deno 2.8.2 it calls a cell
// finished before the outputs are out, shows nothing for a syntax error or an
// interrupt, and can miss an interrupt altogether.
//
//     Jupyter → relay.ts → kernel.ts → process.ts → Deno's kernel
//
// A cell's code is rewritten on its way, by code.ts and statements.ts. What they
// add calls prelude.ts and showing.ts, which run inside Deno's kernel.

import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { prepareCell, syntaxError } from "./code.ts";
import { type Message, message } from "./message.ts";
import { prelude } from "./prelude.ts";
import { type KernelOptions, KernelProcess } from "./process.ts";
import { say } from "./words.ts";

/** How long a cell has to stop by itself. */
const ASK_MS = 300;
/** Next it gets this many interrupts, this far apart. Then the kernel is replaced. */
const INTERRUPT_TRIES = 60;
const INTERRUPT_MS = 50;
const PRELUDE_SECONDS = 60;

/** The type of the message that we have the kernel publish after each cell. */
const END_OF_CELL = `gridbook_${crypto.randomUUID()}`;

/** The kernel's answer to a cell: its `status` and, if that is "error", why. */
type CellReply = Message["content"];

/** A running kernel. Declare it with `await using`, so that it is stopped. */
export class Kernel implements AsyncDisposable {
  /** Gets all that the kernel publishes, but the "idle" that ends a cell. */
  onMessage: (message: Message) => void = () => {};
  /** Is called if the kernel dies by itself. */
  onExit: (error: Error) => void = () => {};
  /** Stops the running cell, if there is one. */
  interrupt: () => void = () => {};

  #options: KernelOptions;
  #process!: KernelProcess;
  /** The number that Jupyter shows beside the last cell that ran. */
  #count = 0;
  /** The running cell: its code as typed, and its value once that has come. */
  #cell?: { source: string; value?: Message; onEnd(): void };
  /** Each request's code is published. This is the one that stands for the cell. */
  #sentCode?: string;
  #wasInterrupted = false;
  /** While this file exists, a cell that prints is asked to stop: see prelude.ts. */
  #stopFile = join(tmpdir(), `gridbook-stop-${crypto.randomUUID()}`);

  static async start(options: KernelOptions): Promise<Kernel> {
    const kernel = new Kernel(options);
    await kernel.#startProcess();
    return kernel;
  }

  private constructor(options: KernelOptions) {
    // This tells display/output.ts that it need not wait after an output.
    const env = { GRIDBOOK_OUTPUT: "notebook", ...options.env };
    this.#options = { ...options, env };
  }

  /** Passes a request on as it is. To run a cell, use `execute`. */
  ask(channel: "shell" | "control", request: Message): Promise<Message> {
    return this.#process.ask(channel, request);
  }

  /** Runs a cell, and gives the reply once all its outputs have been published. */
  async execute(request: Message): Promise<CellReply> {
    const reply = await this.#runCell(request).catch(() => this.#restart());
    this.#count = Number(reply.execution_count);
    if (this.#cell?.value) this.onMessage(this.#cell.value);
    this.#cell = undefined;
    if (reply.status === "error") {
      const { ename, evalue, traceback } = reply;
      this.onMessage(
        message("error", { ename, evalue, traceback }, request.header),
      );
    }
    return reply;
  }

  /** Runs some code, and gives all that it published. A failure is an "error". */
  async run(code: string, seconds = 120): Promise<Message[]> {
    const published: Message[] = [];
    this.onMessage = (message) => published.push(message);
    const request = message("execute_request", { code, stop_on_error: false });
    await this.#process.waitFor(this.execute(request), seconds);
    return published;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#process.stop();
  }

  async #startProcess(): Promise<void> {
    const process = this.#process = await KernelProcess.start(this.#options);
    const request = message("execute_request", {
      code: prelude(say().tooMuch, this.#stopFile),
      silent: true,
      store_history: false,
    });
    const { content } = await process
      .waitFor(this.ask("shell", request), PRELUDE_SECONDS);
    if (content.status !== "ok") {
      await process.stop();
      throw new Error(`The kernel could not start. ${content.evalue}`);
    }
    process.onMessage = (message) => this.#passOn(message);
    process.onExit = (error) => this.onExit(error);
  }

  /** Passes on what the kernel publishes, less what is early or is not the reader's. */
  #passOn(message: Message): void {
    const { header: { msg_type: type }, parent, content } = message;
    const cell = this.#cell;
    if (type === END_OF_CELL) return cell?.onEnd();
    // These can overtake the cell's prints, so they are sent when it has ended.
    const isEarly = type === "error" || content.execution_state === "idle";
    if (isEarly && parent.msg_type === "execute_request") return;
    if (cell && type === "execute_result") {
      cell.value = message;
      return;
    }
    if (type === "execute_input") {
      if (!cell || content.code !== this.#sentCode) return;
      content.code = cell.source;
    }
    this.onMessage(message);
  }

  async #runCell(request: Message): Promise<CellReply> {
    const source = `${request.content.code}`;
    const ended = Promise.withResolvers<void>();
    this.#cell = { source, onEnd: ended.resolve };
    this.#wasInterrupted = false;
    const cell = prepareCell(source, this.#count + 1);
    // An import is an `await`, after which a loop cannot be interrupted. So those
    // that open a cell run by themselves. If they fail, the cell will say why.
    const ahead = cell.imports
      ? await this.#send(request, { code: cell.imports, silent: true })
      : { status: "ok" };
    if (this.#wasInterrupted) {
      const interrupted = failure("Interrupted", say().interrupted);
      return { execution_count: this.#count, ...interrupted };
    }
    const code = this.#sentCode = cell.code(ahead.status !== "ok");
    const reply = await this.#send(request, { ...request.content, code });

    // Outputs keep their order, so all have come once a later message has.
    const { status } = await this.#send(request, {
      code:
        `$gridbook.endCell(); void Deno.jupyter.broadcast("${END_OF_CELL}", {})`,
      silent: true,
    });
    if (status === "ok") await ended.promise;

    // These two words, with no traceback, are all that the kernel says of a syntax error.
    const hasTraceback = Object(reply.traceback).length > 0;
    if (reply.evalue !== "Execution failed" || hasTraceback) return reply;
    const cause = syntaxError(source);
    const error = cause
      ? failure("SyntaxError", cause)
      : failure("Error", say().notRun);
    return { ...reply, ...error };
  }

  /**
   * Runs code under a request's header, which its outputs then carry.
   *
   * @throws If it is interrupted and will not stop.
   */
  async #send(request: Message, content: CellReply): Promise<CellReply> {
    const answered = this.ask("shell", { ...request, content });
    const interrupted = new Promise<void>((resolve) =>
      this.interrupt = resolve
    );
    const reply = await Promise.race([answered, interrupted]);
    if (reply) return reply.content;
    this.#wasInterrupted = true;
    const { content: last } = await this.#stopCell(answered);
    if (last.status === "ok") return last;
    return { ...last, ...failure("Interrupted", say().interrupted) };
  }

  /** Asks the running cell to stop, then interrupts it until it has answered. */
  async #stopCell(answered: Promise<Message>): Promise<Message> {
    Deno.writeTextFileSync(this.#stopFile, "");
    try {
      let reply = await Promise.race([answered, sleep(ASK_MS)]);
      // One interrupt is not enough. It is lost if it comes before the cell has
      // begun, or while Deno is turning an array or an object into text.
      for (let tries = 0; !reply; tries++) {
        if (tries === INTERRUPT_TRIES) throw new Error("It would not stop.");
        await this.ask("control", message("interrupt_request"));
        reply = await Promise.race([answered, sleep(INTERRUPT_MS)]);
      }
      return reply;
    } finally {
      rmSync(this.#stopFile, { force: true });
    }
  }

  /** The only way to stop a cell that has reached an `await`, and prints nothing. */
  async #restart(): Promise<CellReply> {
    await this.#process.stop();
    await this.#startProcess();
    return { execution_count: 0, ...failure("Interrupted", say().restarted) };
  }
}

function failure(ename: string, evalue: string): CellReply {
  const traceback = `${ename}: ${evalue}`.split("\n");
  return { status: "error", ename, evalue, traceback };
}
