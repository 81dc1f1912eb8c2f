// The page's Python. It takes seconds to start, so one worker keeps it for all jobs.

import { progressBar } from "../../core/progress.ts";
import { loadScript } from "./dom.ts";
import { say } from "./words.ts";
import type { Jobs } from "./worker/main.ts";
import type { JobFailure, JobOutput } from "./worker/messages.ts";
import { type JobResult, WorkerClient } from "./worker_client.ts";

export type PyodideFiles<File = Blob> = Record<
  "loader" | "runtime" | "wasm" | "stdlib" | "lock",
  File
>;

/** The scripts that ../pyodide.ts writes. A script reports no progress, but several do. */
export const PYODIDE_PARTS: string[] = Array.from(
  { length: 10 },
  (_, i) => `python${i}`,
);

/** The jobs that have been asked for and have not ended, with the way to end each. */
const waiting = new Set<(failure: { error: string }) => void>();
let worker: WorkerClient | undefined;
let started: Promise<WorkerClient> | undefined;
let files: PyodideFiles | undefined;

/**
 * Does a job that uses `python()` of worker/python.ts. If Python is not running,
 * this starts it first, and tells `onOutput` how that goes in `status` lines.
 * If it cannot be started the job fails, and the next one tries again.
 */
export function callPython<Job extends keyof Jobs>(
  job: Job,
  args: Parameters<Jobs[Job]>,
  onOutput: (output: JobOutput) => void = () => {},
): Promise<JobResult<Job>> {
  if (!worker || worker.ended) {
    worker = new WorkerClient();
    started = start(worker, (status) => onOutput({ status }));
  }
  return new Promise((resolve) => {
    waiting.add(resolve);
    started!.then(async (worker) => {
      const result = await worker.call(job, args, onOutput);
      const failure: Partial<JobFailure> = Object(result);
      if (failure.isFatal) worker.stop(failure.error);
      waiting.delete(resolve);
      resolve(result);
    });
  });
}

/** Ends every job at once, with this error. If there were any, Python ends too. */
export function stopPython(error = ""): void {
  if (waiting.size > 0) worker?.stop(error);
  for (const fail of waiting) fail({ error });
  waiting.clear();
}

async function start(
  worker: WorkerClient,
  show: (status: string) => void,
): Promise<WorkerClient> {
  const tell = (status: string): unknown => worker.ended ?? show(status);
  try {
    files ??= await download(tell);
    tell(say().startingPython);
    const failure = await worker.call("startPython", [files]);
    if (failure) worker.stop(say().noPython(failure.error));
  } catch (error) {
    worker.stop(say().noPython((error as Error).message));
  }
  return worker;
}

async function download(tell: (status: string) => void): Promise<PyodideFiles> {
  let text = "";
  for (const [i, name] of PYODIDE_PARTS.entries()) {
    tell(`${say().loadingPython} ${progressBar(i / PYODIDE_PARTS.length)}`);
    text += await loadScript<string>(name);
  }
  const urls: PyodideFiles<string> = JSON.parse(text);
  const blobs = Object.entries(urls).map(async ([name, url]) => {
    return [name, await (await fetch(url)).blob()];
  });
  return Object.fromEntries(await Promise.all(blobs));
}
