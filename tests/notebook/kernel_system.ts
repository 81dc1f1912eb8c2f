import assert from "node:assert/strict";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { Kernel } from "../../lib/notebook/kernel.ts";
import { handshake } from "../../lib/notebook/zmtp.ts";
import {
  eventually,
  processesWith,
  ROOT,
  start,
  tempFolder,
} from "../support/mod.ts";

const pidOf = async (kernel: Kernel) =>
  Number(
    /"text\/plain":"(\d+)"/.exec(
      JSON.stringify(await kernel.run("Deno.pid")),
    )![1],
  );

Deno.test("a socket is not ready to send until the other side is", async () => {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const theirs = await Deno.connect(listener.addr);
  let isReady = false;
  const ours = handshake(await listener.accept(), "PUB")
    .finally(() => isReady = true);
  await new Promise((resolve) => setTimeout(resolve, 100));
  const wasEarly = isReady;
  for (const socket of await Promise.all([handshake(theirs, "SUB"), ours])) {
    socket.close();
  }
  assert.equal(wasEarly, false);
});

Deno.test(
  "with every core busy, no output is lost or given to the wrong cell",
  async () => {
    await Promise.all(Array.from({ length: 6 }, async (_, k) => {
      await using kernel = await Kernel.start({ cwd: ROOT });
      for (let i = 0; i < 10; i++) {
        const messages = await kernel.run(
          `for (let i = 0; i < 2e7; i++); "${k} ${i};".repeat(${
            i % 2 ? 1 : 2000
          })`,
        );
        const results = messages.filter(({ header }) =>
          header.msg_type === "execute_result"
        );
        assert.equal(results.length, 1);
        assert.ok(JSON.stringify(results).includes(`${k} ${i};`));
      }
    }));
  },
);

Deno.test(
  "a cell that never ends is an error, and its kernel is gone",
  async () => {
    let pid = 0;
    await assert.rejects(async () => {
      await using kernel = await Kernel.start({ cwd: ROOT });
      pid = await pidOf(kernel);
      await kernel.run("while (true);", 1);
    }, /did not answer/);
    assert.ok(pid > 0);
    assert.throws(() => process.kill(pid, 0));
  },
);

Deno.test("a kernel that dies is an error at once", async () => {
  await using kernel = await Kernel.start({ cwd: ROOT });
  await assert.rejects(
    kernel.run('Deno.kill(Deno.pid, "SIGKILL")'),
    /kernel (stopped|closed)|reset/,
  );
});

Deno.test(
  "Ctrl-C leaves neither a kernel nor its files",
  async () => {
    await using folder = await tempFolder();
    const lib = pathToFileURL(join(ROOT, "lib"));
    const child = start([
      Deno.execPath(),
      "eval",
      `import { Kernel } from "${lib}/notebook/kernel.ts";
     import { exitOnSignals } from "${lib}/cli/signals.ts";
     exitOnSignals();
     await (await Kernel.start({ cwd: "." })).run("while (true);");`,
    ], { cwd: ROOT, env: { TMPDIR: folder.path } });
    const kernels = async () => (await processesWith(folder.path)).length;
    await eventually(kernels, "the kernel to start");
    child.kill("SIGINT");
    await child.stdin.close();
    assert.equal((await child.output()).code, 130);
    await eventually(async () => await kernels() === 0, "the kernel to go");
    assert.deepEqual([...Deno.readDirSync(folder.path)], []);
  },
);
