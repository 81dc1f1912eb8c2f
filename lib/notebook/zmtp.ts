// The little of ZeroMQ's wire protocol (ZMTP 3.0) that a kernel's sockets
// need. The zeromq package is a native addon, and hung at start-up under load.

import { Buffer } from "node:buffer";

/** A connection that carries messages of several frames. */
export type Socket = {
  send(frames: Uint8Array[]): Promise<void>;
  messages: AsyncGenerator<Buffer[]>;
  close(): void;
};

type Frame = { flags: number; body: Buffer };

/** A frame's flags: another follows, its size takes 8 bytes, it is not data. */
const [MORE, LONG, COMMAND] = [1, 2, 4];
const GREETING_BYTES = 64;

/** Speaks ZeroMQ over a connection. A SUB socket subscribes to everything. */
export async function handshake(
  connection: Deno.TcpConn,
  type: "DEALER" | "ROUTER" | "PUB" | "SUB",
): Promise<Socket> {
  connection.setNoDelay(true);
  const writer = connection.writable.getWriter();
  const send = (frames: Uint8Array[]): Promise<void> =>
    writer.write(Buffer.concat(
      frames.map((body, i) => frame(i < frames.length - 1 ? MORE : 0, body)),
    ));

  // Each side gives its version (3.0), its security (none) and its type.
  const greeting = Buffer.alloc(GREETING_BYTES);
  greeting[0] = 0xff;
  greeting.write("\x7f\x03\x00NULL", 9);
  const length = String.fromCharCode(type.length);
  const ready = Buffer.from(`\x05READY\x0bSocket-Type\0\0\0${length}${type}`);
  await writer.write(Buffer.concat([greeting, frame(COMMAND, ready)]));

  // Wait for the other side's READY. ZeroMQ hangs up for good on a message that
  // comes before it has sent that, and Jupyter then never hears from us again.
  const reader = connection.readable.getReader();
  const frames = readFrames(reader);
  await frames.next();
  if (type === "SUB") await send([Uint8Array.of(1)]);
  return {
    send,
    messages: readMessages(frames),
    close: () => void reader.cancel().catch(() => {}),
  };
}

function frame(flags: number, body: Uint8Array): Buffer {
  if (body.length < 256) {
    return Buffer.concat([Buffer.of(flags, body.length), body]);
  }
  const head = Buffer.alloc(9, flags | LONG);
  head.writeBigUInt64BE(BigInt(body.length), 1);
  return Buffer.concat([head, body]);
}

/** Yields the frames after the greeting, and throws when the other side hangs up. */
async function* readFrames(
  reader: ReadableStreamDefaultReader<Uint8Array>,
): AsyncGenerator<Frame> {
  let pending = Buffer.alloc(0);
  const take = async (count: number): Promise<Buffer> => {
    while (pending.length < count) {
      const { value } = await reader.read();
      if (!value) throw new Error("The kernel closed its connection.");
      pending = Buffer.concat([pending, value]);
    }
    const bytes = pending.subarray(0, count);
    pending = pending.subarray(count);
    return bytes;
  };

  await take(GREETING_BYTES);
  while (true) {
    const [flags] = await take(1);
    const size = flags & LONG
      ? Number((await take(8)).readBigUInt64BE())
      : (await take(1))[0];
    yield { flags, body: await take(size) };
  }
}

async function* readMessages(
  frames: AsyncIterable<Frame>,
): AsyncGenerator<Buffer[]> {
  const bodies: Buffer[] = [];
  for await (const { flags, body } of frames) {
    if (flags & COMMAND) continue;
    bodies.push(body);
    if (!(flags & MORE)) yield bodies.splice(0);
  }
}
