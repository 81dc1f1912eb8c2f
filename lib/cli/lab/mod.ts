// The `lab` command: starts JupyterLab on the lessons, with our kernel.

import { rmSync } from "node:fs";
import { join } from "node:path";
import {
  killOwned,
  killTree,
  OWNER_VARIABLE,
} from "../../check/process/processes.ts";
import { getLanguage } from "../../core/language.ts";
import { InputError } from "../../input/error.ts";
import { lessonNames } from "../../notebook/lessons.ts";
import { write } from "../io.ts";
import { findJupyter } from "./jupyter.ts";
import { userDataFolder, writeKernelspec } from "./kernelspec.ts";
import { prepareLessons } from "./lessons.ts";
import { ownCommand } from "../paths.ts";
import { stopSignals } from "../signals.ts";
import { say } from "../words.ts";

type Options = { port?: number; browser: boolean; register?: boolean };

async function register(): Promise<void> {
  const display_name = "Deno (gridbook)";
  const folder = await writeKernelspec(userDataFolder(), "gridbook", {
    display_name,
  });
  write(`${say().registered(display_name, folder)}\n`);
}

/** Jupyter insists that its runtime files be private, which WSL's /mnt/c cannot do. */
function runtimeFolder(data: string): string {
  // Here if possible, as a snap's browser cannot open a file in /tmp.
  const folder = join(data, "runtime");
  Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const shared = Deno.statSync(folder).mode! & 0o077;
  if (Deno.build.os === "windows" || !shared) return folder;
  const temporary = Deno.makeTempDirSync({ prefix: "gridbook-lab-" });
  addEventListener(
    "unload",
    () => rmSync(temporary, { recursive: true, force: true }),
  );
  return temporary;
}

/** Writes the settings of our own under `jupyterDir`, and gives their variables. */
async function configure(jupyterDir: string): Promise<Record<string, string>> {
  const data = join(jupyterDir, "data");
  const config = join(jupyterDir, "config", "lab");
  // Under the stock kernel's name, which is the one that the notebooks ask for.
  await writeKernelspec(data, "deno", {
    display_name: "Deno",
    // `killOwned` finds the kernels by this. It is set here, and not for
    // Jupyter itself, so that a browser that Jupyter opens is spared.
    env: { [OWNER_VARIABLE]: "${GRIDBOOK_LAB}" },
  });
  // Otherwise a question about Jupyter's news covers part of the first lesson.
  const settings = join(config, "user-settings");
  const notices = join(settings, "@jupyterlab", "apputils-extension");
  await Deno.mkdir(notices, { recursive: true });
  await Deno.writeTextFile(
    join(notices, "notification.jupyterlab-settings"),
    JSON.stringify({ fetchNews: "false", checkForUpdates: false }),
  );
  // JupyterLab runs its own yarn.js on Node. Without this, the nearest
  // package.json is ours or the user's, which can make it a module, and crash it.
  await Deno.writeTextFile(
    join(jupyterDir, "package.json"),
    '{"type":"commonjs"}',
  );
  // Folders of our own: the settings of the user and of the system are neither
  // changed nor read, so none of them can turn the token off.
  return {
    JUPYTER_PATH: data,
    JUPYTER_DATA_DIR: data,
    JUPYTER_RUNTIME_DIR: runtimeFolder(data),
    JUPYTER_NO_CONFIG: "1",
    JUPYTERLAB_SETTINGS_DIR: settings,
    JUPYTERLAB_WORKSPACES_DIR: join(config, "workspaces"),
    IPYTHONDIR: join(jupyterDir, "ipython"),
  };
}

function passOnSignals(jupyter: Deno.ChildProcess): void {
  for (const [signal] of stopSignals(Deno.build.os)) {
    Deno.addSignalListener(signal, () => {
      // Ctrl-C reaches Jupyter by itself. We wait while it stops its kernels.
      if (signal === "SIGINT") return;
      // Windows cannot ask a process to stop, so its kernels must go with it.
      if (Deno.build.os === "windows") killTree(jupyter.pid);
      else jupyter.kill("SIGTERM");
    });
  }
}

export async function lab(
  { port, browser, ...options }: Options,
): Promise<void> {
  if (options.register) return register();
  const { served, lessons: lessonsPrefix } = prepareLessons();
  const jupyterDir = join(served, lessonsPrefix, ".jupyter");
  const jupyter = await findJupyter(jupyterDir);
  if (!jupyter) {
    throw new InputError(`${say().noJupyter}\n${say().useBook(ownCommand())}`);
  }

  const env = await configure(jupyterDir);
  const folder = `${lessonsPrefix}notebooks/${getLanguage()}`;
  const [first = ""] = lessonNames(join(served, folder));
  const owner = crypto.randomUUID();
  const [program, ...args] = jupyter.command;
  const child = new Deno.Command(program, {
    args: [
      ...args,
      "--ip=127.0.0.1",
      // Under npx, the prompt is back before Jupyter could ask whether to stop.
      "--ServerApp.answer_yes=True",
      `--LabApp.default_url=/lab/tree/${folder}/${first}`,
      "--LabApp.extension_manager=readonly",
      // JUPYTER_NO_CONFIG also skips the file that turns the terminal on.
      "--ServerApp.jpserver_extensions=jupyter_server_terminals=True",
      ...port === undefined ? [] : [`--port=${port}`],
      ...browser ? [] : ["--no-browser"],
      ...Deno.uid() === 0 ? ["--allow-root"] : [],
    ],
    cwd: served,
    env: { ...jupyter.env, ...env, GRIDBOOK_LAB: owner },
  }).spawn();
  passOnSignals(child);
  const { code } = await child.status;
  // If its terminal is closed, Jupyter dies before it can stop its kernels.
  killOwned(owner);
  Deno.exit(code);
}
