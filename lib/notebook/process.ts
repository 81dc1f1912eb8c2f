// A kernel's process, and the sockets to it.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Channel, type Message, message, openChannel } from "./message.ts";

/** What Jupyter writes into a connection file: the ports, and these. */
export type Connection = { ip: string; key: string; [name: string]: unknown };

/** How to start a kernel. */
export type Launch = {
  /** The folder of the notebook. */
  cwd?: string;
  env?: Record<string, string>;
  /** Takes the connection file as its last word. By default, Deno's own kernel. */
  command?: string[];
  /** The parts of the connection that are settled already. */
  connection?: Connection;
};

const STOCK = [Deno.execPath(), "jupyter", "--kernel", "--conn"];
const START_SECONDS = 20;
const START_TRIES = 3;

export class KernelProcess {
  /** Hears all that the kernel publishes. */
  onMessage: (message: Message) => void = () => {};
  /** Says why the process ended, once it has. */
  readonly exited: Promise<Error>;

  #child: Deno.ChildProcess;
  #folder = Deno.makeTempDirSync({ prefix: "gridbook-kernel-" });
  #connection: Connection;
  #channels = new Map<string, Channel>();
  #waiting = new Map<string | undefined, (reply: Message) => void>();

  /** Starts a kernel, and tries again if it loses a race for its ports. */
  static async start(launch: Launch): Promise<KernelProcess> {
    for (let attempt = 1;; attempt++) {
      const process = new KernelProcess(launch);
      try {
        await process.within(START_SECONDS, (over) => process.#connect(over));
        return process;
      } catch (error) {
        await process.stop();
        if (attempt === START_TRIES) throw error;
      }
    }
  }

  private constructor({ cwd, env, command = STOCK, connection }: Launch) {
    this.#connection = {
      ip: "127.0.0.1",
      transport: "tcp",
      key: crypto.randomUUID(),
      signature_scheme: "hmac-sha256",
      ...freePorts(["shell", "iopub", "stdin", "control", "hb"]),
      ...connection,
    };
    const file = join(this.#folder, "connection.json");
    Deno.writeTextFileSync(file, JSON.stringify(this.#connection));
    this.#child = new Deno.Command(command[0], {
      args: [...command.slice(1), file],
      cwd,
      env,
      stdin: "null",
      stdout: "null",
      stderr: "piped",
    }).spawn();
    this.exited = Promise.all([
      new Response(this.#child.stderr).text(),
      this.#child.status,
    ]).then(([log]) => new Error(`The kernel stopped. ${log}`.trim()));
    addEventListener("unload", this.#kill);
  }

  /** Sends a request, and gives its reply. Some kinds never get one. */
  ask(channel: "shell" | "control", request: Message): Promise<Message> {
    return new Promise((resolve) => {
      this.#waiting.set(request.header.msg_id, resolve);
      this.#channels.get(channel)!.send(request);
    });
  }

  /** Waits for some work, but no longer than this, nor than the kernel lives. */
  async within<T>(
    seconds: number,
    work: (over: AbortSignal) => Promise<T>,
  ): Promise<T> {
    const over = new AbortController();
    const late = sleep(1000 * seconds, undefined, over)
      .then(() => new Error(`The kernel did not answer in ${seconds} s.`));
    const failed = Promise.race([late, this.exited])
      .then((error) => Promise.reject(error));
    return await Promise.race([work(over.signal), failed])
      .finally(() => over.abort());
  }

  async stop(): Promise<void> {
    // First, because a relay takes this chance to stop the kernel behind it.
    if (this.#channels.has("control")) {
      await this.within(
        2,
        () => this.ask("control", message("shutdown_request")),
      )
        .catch(() => {});
    }
    this.#kill();
    for (const channel of this.#channels.values()) channel.close();
    await this.exited;
  }

  #kill = (): void => {
    removeEventListener("unload", this.#kill);
    rmSync(this.#folder, { recursive: true, force: true });
    try {
      this.#child.kill("SIGKILL"); // It can ignore SIGTERM.
    } catch {
      // It has already gone.
    }
  };

  async #connect(over: AbortSignal): Promise<void> {
    const { ip: hostname, key } = this.#connection;
    const pause = (): Promise<void> => sleep(10, undefined, { signal: over });
    let heard = false;
    for (const name of ["shell", "control", "iopub"]) {
      const port = this.#connection[`${name}_port`] as number;
      let tcp: Deno.TcpConn | void;
      while (!(tcp = await Deno.connect({ hostname, port }).catch(pause)));
      const type = name === "iopub" ? "SUB" : "DEALER";
      const channel = await openChannel(tcp, type, key);
      this.#channels.set(name, channel);
      (async () => {
        for await (const message of channel.messages) {
          if (name === "iopub") {
            heard = true;
            this.onMessage(message);
          } else {
            this.#waiting.get(message.parent.msg_id)?.(message);
            this.#waiting.delete(message.parent.msg_id);
          }
        }
      })();
    }
    await this.ask("control", message("kernel_info_request"));
    // What is published before the subscription takes hold is lost.
    while (!heard) await this.ask("shell", message("kernel_info_request"));
    // It holds the key, and has been read.
    rmSync(this.#folder, { recursive: true });
  }
}

function freePorts(channels: string[]): Record<string, number> {
  const listeners = channels.map(() =>
    Deno.listen({ hostname: "127.0.0.1", port: 0 })
  );
  for (const listener of listeners) listener.close();
  return Object.fromEntries(
    listeners.map(({ addr }, i) => [`${channels[i]}_port`, addr.port]),
  );
}
