// The routes that need PyPI or conda are tried with stand-ins for their tools.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkout, ROOT, run, tempFolder } from "../support/mod.ts";

/** Stands in for any installer: it makes an environment whose python works. */
const INSTALLER = `#!/bin/sh
for word; do case $word in */env)
  /bin/mkdir -p "$word/bin"; printf '#!/bin/sh\\n' > "$word/bin/python"
  /bin/chmod +x "$word/bin/python"; /bin/mkdir -p "$HOME/.conda"
esac; done`;
const BROKEN = '#!/bin/sh\n[ "$1" = --version ]';

async function find(tools: Record<string, string>, times = 1) {
  await using folder = await tempFolder();
  for (const [name, script] of Object.entries(tools)) {
    await Deno.writeTextFile(join(folder.path, name), script, { mode: 0o755 });
  }
  const { out, err } = await run([
    Deno.execPath(),
    "eval",
    `import { findJupyter } from "${
      pathToFileURL(join(ROOT, "lib/cli/lab/jupyter.ts"))
    }";
     const home = ${JSON.stringify(folder.path)};
     for (const name of ["MAMBA_EXE", "CONDA_EXE"]) Deno.env.delete(name);
     for (const name of ["PATH", "HOME"]) Deno.env.set(name, home);
     for (let i = 1; i < ${times}; i++) await findJupyter(home + "/private");
     console.log((await findJupyter(home + "/private"))?.command.join(" ").replace(home, ""));`,
  ], { cwd: ROOT });
  return {
    found: out.trim(),
    err,
    touchedHome: existsSync(join(folder.path, ".conda")),
  };
}

Deno.test(
  "with no way to get Jupyter, lab says what to install and offers book",
  async () => {
    await using folder = await checkout();
    const env = { PATH: folder.path, MAMBA_EXE: "absent", CONDA_EXE: "absent" };
    const { code, err } = await run([
      Deno.execPath(),
      "run",
      "-A",
      "lib/cli/main.ts",
      "lab",
    ], { cwd: folder.path, env });
    assert.equal(code, 2);
    assert.match(err, /uv, micromamba, conda or Python[^]*deno task book/);
  },
);

const OWN = "/private/env/bin/python -m jupyterlab";

Deno.test("a Jupyter that is present is used", async () => {
  assert.equal(
    (await find({ jupyter: "#!/bin/sh", uv: INSTALLER })).found,
    "jupyter lab",
  );
});

Deno.test("each tool installs privately, and only once", async () => {
  for (const tool of ["micromamba", "conda", "uv", "python3"]) {
    const { found, err, touchedHome } = await find({ [tool]: INSTALLER }, 2);
    assert.equal(found, OWN);
    assert.deepEqual(err.match(/Installing JupyterLab with \w+/g), [
      `Installing JupyterLab with ${tool}`,
    ]);
    if (/mamba|conda/.test(tool)) assert.ok(!touchedHome);
  }
});

Deno.test(
  "when one tool fails the next is tried, and none is no Jupyter",
  async () => {
    const { found, err } = await find({ conda: BROKEN, uv: INSTALLER });
    assert.equal(found, OWN);
    assert.match(err, /conda could not install/);
    assert.equal((await find({})).found, "undefined");
  },
);

Deno.test("lab reads no settings but its own, and keeps runtime files private", async () => {
  await using folder = await checkout();
  const script =
    '#!/bin/sh\n[ "$2" = --version ] || echo "$JUPYTER_NO_CONFIG:$JUPYTER_RUNTIME_DIR"';
  await Deno.writeTextFile(join(folder.path, "jupyter"), script, {
    mode: 0o755,
  });
  const lab = async () => {
    const command = [Deno.execPath(), "run", "-A", "lib/cli/main.ts", "lab"];
    const env = { PATH: folder.path };
    return (await run(command, { cwd: folder.path, env })).out.trim().split(
      ":",
    );
  };
  const usual = join(folder.path, ".jupyter/data/runtime");
  assert.deepEqual(await lab(), ["1", usual]);
  // As every folder is on WSL's /mnt/c.
  await Deno.chmod(usual, 0o777);
  const [, runtime] = await lab();
  assert.match(runtime, /gridbook-lab-/);
  assert.ok(!existsSync(runtime));
});
