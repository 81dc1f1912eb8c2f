// Jupyter takes this relay for the kernel. It passes requests on to the real one
// (see kernel.ts), and stops Run All at the first cell that fails. Answers to
// `prompt` and Jupyter's heartbeat go straight to the real one.

import { setTimeout as sleep } from "node:timers/promises";
import { Kernel } from "./kernel.ts";
import { type Channel, type Message, message, openChannel } from "./message.ts";
import type { Connection } from "./process.ts";

/** Run All has sent all its cells, once none has come for this long. */
const QUIET_MS = 300;

/** Serves as the kernel that Jupyter's connection file describes. */
export async function relay(connection: Connection): Promise<void> {
  const { shell_port, control_port, iopub_port, ...direct } = connection;
  // Listen first, or the kernel could pick one of these ports as a free one.
  const [shell, control, iopub] = [shell_port, control_port, iopub_port]
    .map((port) => Deno.listen({ hostname: direct.ip, port: Number(port) }));
  const kernel = await Kernel.start({ connection: direct });
  const subscribers = new Set<Channel>();
  function publish(message: Message): void {
    for (const client of subscribers) client.send(message);
  }
  function publishStatus(state: "busy" | "idle", request: Message): void {
    publish(message("status", { execution_state: state }, request.header));
  }
  kernel.onMessage = publish;
  kernel.onExit = (error) => {
    console.error(error.message);
    Deno.exit(1);
  };

  let queue = Promise.resolve();
  // Cells are numbered as they come, and those up to `aborted` are not run.
  let received = 0;
  let aborted = 0;
  async function execute(
    request: Message,
    number: number,
    client: Channel,
  ): Promise<void> {
    // The kernel says "busy" itself for the cells that it runs.
    if (number <= aborted) publishStatus("busy", request);
    const reply = number <= aborted
      ? { status: "aborted" }
      : await kernel.execute(request);
    if (reply.status === "error" && request.content.stop_on_error !== false) {
      // Run All may still be sending cells. Wait, so as to abort those too.
      while (aborted < received) {
        aborted = received;
        await sleep(QUIET_MS);
      }
    }
    client.send(message("execute_reply", reply, request.header));
    publishStatus("idle", request);
  }

  async function serve(
    name: "shell" | "control",
    client: Channel,
  ): Promise<void> {
    for await (const request of client.messages) {
      const { header, content } = request;
      if (header.msg_type === "execute_request") {
        const number = ++received;
        queue = queue.then(() => execute(request, number, client));
      } else if (header.msg_type === "interrupt_request") {
        publishStatus("busy", request);
        // The running cell may end by itself first, and Run All must still stop.
        aborted = received;
        kernel.interrupt();
        client.send(message("interrupt_reply", { status: "ok" }, header));
        publishStatus("idle", request);
      } else if (header.msg_type === "shutdown_request") {
        publishStatus("busy", request);
        await kernel[Symbol.asyncDispose]();
        client.send(
          message("shutdown_reply", { ...content, status: "ok" }, header),
        );
        publishStatus("idle", request);
        setTimeout(() => Deno.exit(), 50); // Time for the reply to get out.
      } else kernel.ask(name, request).then(client.send);
    }
  }

  async function accept(
    listener: Deno.TcpListener,
    type: "ROUTER" | "PUB",
    use: (client: Channel) => Promise<void>,
  ): Promise<void> {
    for await (const tcp of listener) {
      openChannel(tcp, type, direct.key).then(use, () => {});
    }
  }

  await Promise.all([
    accept(shell, "ROUTER", (client) => serve("shell", client)),
    accept(control, "ROUTER", (client) => serve("control", client)),
    accept(iopub, "PUB", async (client) => {
      subscribers.add(client);
      await Array.fromAsync(client.messages); // It ends when the client goes.
      subscribers.delete(client);
    }),
  ]);
}
