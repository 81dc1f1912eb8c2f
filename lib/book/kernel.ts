// Drives the real Deno kernel, with no Python.

import { Buffer } from "node:buffer";
import { createHmac } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connect, type Socket } from "./zmtp.ts";

/** Something that the kernel published. */
export type Message = { type: string; content: Record<string, unknown> };

/** How to start a kernel. */
export type KernelOptions = {
  /** The folder of the notebook. */
  cwd: string;
  env?: Record<string, string>;
  /** How long one cell may take. */
  cellSeconds?: number;
};

const START_SECONDS = 20;
const START_TRIES = 3;
const MARKER = "gridbook_marker";

/** A running kernel. Declare it with `await using`, so that it is stopped. */
export class Kernel implements AsyncDisposable {
  #stack = new AsyncDisposableStack();
  #key = crypto.randomUUID();
  #shell!: Socket;
  #published: Message[] = [];
  #replies: Message[] = [];
  #failure?: Error;
  #cellSeconds = 120;

  /** Starts a kernel, and tries again if it loses a race for its ports. */
  static async start(options: KernelOptions): Promise<Kernel> {
    for (let attempt = 1;; attempt++) {
      const kernel = new Kernel();
      try {
        await kernel.#open(options);
        return kernel;
      } catch (error) {
        await kernel[Symbol.asyncDispose]();
        if (attempt === START_TRIES) throw error;
      }
    }
  }

  /** Runs a cell, and returns all that it published. */
  async run(code: string): Promise<Message[]> {
    this.#published = [];
    await this.#execute(code);
    // The kernel reports idle before its outputs are out. They keep their
    // order, though, so all have come once a later marker has.
    await this.#execute(`await Deno.jupyter.broadcast("${MARKER}", {})`);
    await this.#until(
      () => this.#published.some(({ type }) => type === MARKER),
      this.#cellSeconds,
    );
    return this.#published;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#stack.disposeAsync();
  }

  async #open({ cwd, env, cellSeconds }: KernelOptions): Promise<void> {
    this.#cellSeconds = cellSeconds ?? this.#cellSeconds;
    const folder = await Deno.makeTempDir({ prefix: "gridbook-kernel-" });
    this.#stack.defer(() => Deno.remove(folder, { recursive: true }));
    const ports = freePorts(["shell", "iopub", "stdin", "control", "hb"]);
    const file = join(folder, "connection.json");
    await Deno.writeTextFile(
      file,
      JSON.stringify({
        ...ports,
        ip: "127.0.0.1",
        transport: "tcp",
        key: this.#key,
        signature_scheme: "hmac-sha256",
      }),
    );
    this.#spawn(file, cwd, env);

    this.#shell = await this.#connect(ports.shell_port, "DEALER");
    const output = await this.#connect(ports.iopub_port, "SUB");
    this.#listen(this.#shell, (message) => this.#replies.push(message));
    this.#listen(output, (message) => this.#published.push(message));
    // What is published before the subscription takes hold is lost.
    await this.#until(async () => {
      await this.#send("kernel_info_request", {});
      await sleep(50);
      return this.#published.length > 0;
    }, START_SECONDS);
  }

  #spawn(file: string, cwd: string, env?: Record<string, string>): void {
    const child = new Deno.Command(Deno.execPath(), {
      args: ["jupyter", "--kernel", "--conn", file],
      cwd,
      env: { NO_COLOR: "1", ...env },
      stdin: "null",
      stdout: "null",
      stderr: "piped",
    }).spawn();
    const exited = new Response(child.stderr).text().then(async (log) => {
      await child.status;
      this.#failure = new Error(`The kernel stopped. ${log}`.trim());
    });
    // A kernel can ignore SIGTERM, and it has nothing to save.
    const kill = (): void => {
      try {
        child.kill("SIGKILL");
      } catch {
        // It has already gone.
      }
    };
    const onExit = (): void => {
      kill();
      Deno.removeSync(join(file, ".."), { recursive: true });
    };
    addEventListener("unload", onExit);
    this.#stack.defer(async () => {
      removeEventListener("unload", onExit);
      kill();
      await exited;
    });
  }

  async #connect(port: number, type: "DEALER" | "SUB"): Promise<Socket> {
    const socket = await this.#until(
      () => connect(port, type).catch(() => undefined),
      START_SECONDS,
    );
    this.#stack.defer(socket.close);
    return socket;
  }

  async #listen(
    socket: Socket,
    keep: (message: Message) => void,
  ): Promise<void> {
    try {
      for await (const frames of socket.messages) {
        const at = frames.findIndex((frame) => `${frame}` === "<IDS|MSG>");
        keep({
          type: JSON.parse(`${frames[at + 2]}`).msg_type,
          content: JSON.parse(`${frames[at + 5]}`),
        });
      }
    } catch (error) {
      this.#failure ??= error as Error;
    }
  }

  async #execute(code: string): Promise<void> {
    this.#replies = [];
    await this.#send("execute_request", {
      code,
      silent: false,
      store_history: true,
      user_expressions: {},
      allow_stdin: false,
      stop_on_error: false,
    });
    await this.#until(
      () => this.#replies.some(({ type }) => type === "execute_reply"),
      this.#cellSeconds,
    );
  }

  #send(type: string, content: object): Promise<void> {
    const header = {
      msg_id: crypto.randomUUID(),
      msg_type: type,
      session: "gridbook",
      username: "gridbook",
      date: new Date().toISOString(),
      version: "5.3",
    };
    const parts = [header, {}, {}, content].map((part) => JSON.stringify(part));
    const signature = createHmac("sha256", this.#key).update(parts.join(""))
      .digest("hex");
    return this.#shell.send(
      ["<IDS|MSG>", signature, ...parts].map((part) => Buffer.from(part)),
    );
  }

  /** Every wait goes through here, so that none can last for ever. */
  async #until<T>(
    test: () => T | Promise<T>,
    seconds: number,
  ): Promise<NonNullable<T>> {
    const deadline = Date.now() + 1000 * seconds;
    while (Date.now() < deadline) {
      const result = await test();
      if (result) return result;
      if (this.#failure) throw this.#failure;
      await sleep(3);
    }
    throw new Error(`The kernel did not answer in ${seconds} s.`);
  }
}

function freePorts(channels: string[]): Record<string, number> {
  const listeners = channels.map(() =>
    Deno.listen({ hostname: "127.0.0.1", port: 0 })
  );
  const ports = listeners.map((
    { addr },
    i,
  ) => [`${channels[i]}_port`, addr.port]);
  for (const listener of listeners) listener.close();
  return Object.fromEntries(ports);
}
