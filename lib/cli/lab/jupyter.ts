// Finds JupyterLab, or installs one that nothing else on the machine will see.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pythons } from "../../check/process/system.ts";
import { say } from "../words.ts";

/** How to start JupyterLab. */
export type Jupyter = { command: string[]; env?: Record<string, string> };

/** One way to install it. */
type Installer = {
  /** Succeeds if the tool is there. Its first word names the tool. */
  probe: string[];
  steps: string[][];
  /** The Python that has JupyterLab after those steps. */
  python: string;
  env?: Record<string, string>;
};

const WINDOWS = Deno.build.os === "windows";
const PACKAGE = "jupyterlab=4";

function installers(prefix: string, downloads: string): Installer[] {
  const inConda = join(prefix, WINDOWS ? "python.exe" : "bin/python");
  const inVenv = join(prefix, WINDOWS ? "Scripts/python.exe" : "bin/python");
  const settings = Deno.env.get("CONDARC") ?? join(homedir(), ".condarc");
  const wheel = PACKAGE.replace("=", "==") + ".*";
  const create = ["create", "-y", "-p", prefix];
  const fromForge = ["--override-channels", "-c", "conda-forge", PACKAGE];
  const conda = (tool: string): Installer => ({
    probe: [tool, "--version"],
    steps: [[tool, ...create, ...fromForge]],
    python: inConda,
    // Both tools list new environments in the home folder, so they get another.
    // The user's own settings, such as a proxy, still apply.
    env: {
      HOME: downloads,
      USERPROFILE: downloads,
      ...existsSync(settings) && { CONDARC: settings },
      MAMBA_ROOT_PREFIX: downloads,
      CONDA_PKGS_DIRS: downloads,
      // Compiling every module ahead takes longer than the install, and few are used.
      MAMBA_COMPILE_PYC: "false",
    },
  });
  const venv = (tool: string): Installer => ({
    // Debian's Python lacks ensurepip until python3-venv is installed.
    probe: [tool, "-c", "import venv, ensurepip"],
    steps: [
      [tool, "-m", "venv", prefix],
      [inVenv, "-m", "pip", "install", wheel],
    ],
    python: inVenv,
    env: { PIP_NO_CACHE_DIR: "1" },
  });
  return [
    // Once these are set up as shell functions, only a variable says where they are.
    conda(Deno.env.get("MAMBA_EXE") ?? "micromamba"),
    conda(Deno.env.get("CONDA_EXE") ?? "conda"),
    {
      probe: ["uv", "--version"],
      steps: [
        ["uv", "venv", prefix],
        ["uv", "pip", "install", "--python", inVenv, wheel],
      ],
      python: inVenv,
      env: {
        UV_CACHE_DIR: downloads,
        UV_PYTHON_INSTALL_DIR: `${prefix}-python`,
      },
    },
    ...pythons(Deno.build.os).map(venv),
  ];
}

/** A JupyterLab that works, kept in `home` if it has to be installed. */
export async function findJupyter(home: string): Promise<Jupyter | undefined> {
  const prefix = join(home, "env");
  const downloads = join(home, "downloads");
  const all = installers(prefix, downloads);
  const own = (python: string): Jupyter => ({
    command: [python, "-m", "jupyterlab"],
    env: {
      PATH: [
        // Conda's Python finds its DLLs through PATH.
        ...WINDOWS ? [join(prefix, "Library", "bin")] : [],
        Deno.env.get("PATH"),
        // Last, so that `checkFile` finds a Python even if the user has no other.
        dirname(python),
      ].join(delimiter),
    },
  });
  const works = ({ command, env }: Jupyter): Promise<boolean> =>
    succeeds([...command, "--version"], { env });

  const installed = new Set(all.map(({ python }) => python));
  const finished = join(prefix, "gridbook-installed");
  const present = existsSync(finished) ? [...installed].map(own) : [];
  for (const jupyter of [...present, { command: ["jupyter", "lab"] }]) {
    if (await works(jupyter)) return jupyter;
  }

  for (const { probe, steps, python, env } of all) {
    if (!await succeeds(probe)) continue;
    console.error(say().installing(probe[0], prefix));
    await remove(prefix);
    await Deno.mkdir(downloads, { recursive: true });
    let ok = true;
    for (const step of steps) ok &&= await succeeds(step, { env, shown: true });
    await remove(downloads);
    if (ok && await works(own(python))) {
      await Deno.writeTextFile(finished, "");
      return own(python);
    }
    console.error(say().installFailed(probe[0]));
    await remove(prefix);
  }
}

async function remove(path: string): Promise<void> {
  if (existsSync(path)) await Deno.remove(path, { recursive: true });
}

/** Whether a program exists and exits with 0. What it shows goes to stderr. */
async function succeeds(
  [program, ...args]: string[],
  { env, shown }: { env?: Record<string, string>; shown?: boolean } = {},
): Promise<boolean> {
  const child = spawn(program, args, {
    env: { ...Deno.env.toObject(), ...env },
    stdio: shown ? ["ignore", 2, 2] : "ignore",
  });
  return await new Promise((resolve) => {
    child.on("error", () => resolve(false));
    child.on("exit", (code) => resolve(code === 0));
  });
}
