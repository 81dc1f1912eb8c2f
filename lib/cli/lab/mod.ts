import { join } from "node:path";
import { killMarked, MARK } from "../../check/process/processes.ts";
import { getLanguage } from "../../core/language.ts";
import { InputError } from "../../input/error.ts";
import { lessonNames } from "../../notebook/ipynb.ts";
import { write } from "../io.ts";
import { findJupyter } from "./jupyter.ts";
import { userDataFolder, writeKernelspec } from "./kernelspec.ts";
import { prepareLessons } from "./lessons.ts";
import { ownCommand } from "../paths.ts";
import { say } from "../words.ts";

type Options = { port?: number; browser: boolean; register?: boolean };

async function register(): Promise<void> {
  const display_name = "Deno (gridbook)";
  const folder = await writeKernelspec(userDataFolder(), "gridbook", {
    display_name,
  });
  write(`${say().registered(display_name, folder)}\n`);
}

export async function lab(
  { port, browser, ...options }: Options,
): Promise<void> {
  if (options.register) return register();
  const { served, lessons } = prepareLessons();
  const home = join(served, lessons, ".jupyter");
  const jupyter = await findJupyter(home);
  if (!jupyter) {
    throw new InputError(`${say().noJupyter}\n${say().useBook(ownCommand())}`);
  }

  const data = join(home, "data");
  const config = join(home, "config");
  // Under the stock kernel's name, which is the one that the notebooks ask for.
  await writeKernelspec(data, "deno", {
    display_name: "Deno",
    // Marks the kernels alone, and not a browser that Jupyter opens.
    env: { [MARK]: "${GRIDBOOK_LAB}" },
  });
  // Otherwise a question about Jupyter's news covers part of the first lesson.
  await Deno.mkdir(join(config, "labconfig"), { recursive: true });
  await Deno.writeTextFile(
    join(config, "labconfig", "page_config.json"),
    JSON.stringify({
      disabledExtensions: {
        "@jupyterlab/apputils-extension:announcements": true,
      },
    }),
  );
  const folder = `${lessons}notebooks/${getLanguage()}`;
  const [first = ""] = lessonNames(join(served, folder));
  const mark = crypto.randomUUID();
  const [program, ...args] = jupyter.command;
  const child = new Deno.Command(program, {
    args: [
      ...args,
      "--ip=127.0.0.1",
      // Under npx, the prompt is back before Jupyter could ask whether to stop.
      "--ServerApp.answer_yes=True",
      `--LabApp.default_url=/lab/tree/${folder}/${first}`,
      "--LabApp.extension_manager=readonly",
      ...port === undefined ? [] : [`--port=${port}`],
      ...browser ? [] : ["--no-browser"],
      ...Deno.uid() === 0 ? ["--allow-root"] : [],
    ],
    cwd: served,
    // Folders of our own: the user's settings are neither changed nor obeyed,
    // so none of them can turn the token off.
    env: {
      ...jupyter.env,
      GRIDBOOK_LAB: mark,
      JUPYTER_PATH: data,
      JUPYTER_DATA_DIR: data,
      JUPYTER_CONFIG_DIR: config,
      IPYTHONDIR: join(home, "ipython"),
    },
  }).spawn();
  // Ctrl-C reaches Jupyter by itself. We wait while it stops its kernels.
  Deno.addSignalListener("SIGINT", () => {});
  if (Deno.build.os !== "windows") {
    for (const signal of ["SIGTERM", "SIGHUP"] as const) {
      Deno.addSignalListener(signal, () => child.kill("SIGTERM"));
    }
  }
  const { code } = await child.status;
  // If its terminal is closed, Jupyter dies before it can stop its kernels.
  killMarked(mark);
  Deno.exit(code);
}
