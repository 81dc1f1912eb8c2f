// The ways to fill the box without typing: an example, a file or a generator.

import { MAX_SEED } from "../../../core/problem.ts";
import { repairEncoding } from "../../../input/characters.ts";
import { decode, refuseLongText } from "../../../input/decode.ts";
import { InputError } from "../../../input/error.ts";
import { byId } from "../dom.ts";
import { LatestJob } from "../worker_client.ts";
import { say } from "./words.ts";

type Load = (text: string, problem?: string) => void;

const worker = new LatestJob();
const form = byId<HTMLFormElement>("generator");
const menu = byId<HTMLSelectElement>("generated");

function tell(text: string, className = "error-message"): void {
  Object.assign(byId("notice"), { textContent: text, className });
}

/** Gives up on an input that is being generated, and on any message about one. */
export function cancelFilling(): void {
  worker.cancel();
  tell("");
}

/** `current` gives the problem that the page shows, if it shows one. */
export function offerFilling(load: Load, current: () => string): void {
  const examples = document.querySelectorAll<HTMLButtonElement>(".example");
  for (const button of examples) {
    button.onclick = () => load(button.value, button.name);
  }

  const chooser = byId<HTMLInputElement>("file");
  byId("open").onclick = () => chooser.click();
  chooser.onchange = () => {
    if (chooser.files![0]) open(chooser.files![0], load);
    chooser.value = ""; // Or choosing the same file again would do nothing.
  };
  // Ahead of CodeMirror, which would put the file into the middle of the text.
  byId("box").addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file, load);
  }, { capture: true });

  byId("unfold").onclick = () => {
    form.hidden = !form.hidden;
    byId("unfold").setAttribute("aria-expanded", `${!form.hidden}`);
    menu.value = current() || menu.value;
    showOptions();
  };
  menu.onchange = showOptions;
  form.onsubmit = (event) => {
    event.preventDefault();
    generate(menu.value, load);
  };
}

async function open(file: File, load: Load): Promise<void> {
  try {
    refuseLongText(file.size);
    load(repairEncoding(decode(new Uint8Array(await file.arrayBuffer()))));
  } catch (error) {
    tell(error instanceof InputError ? error.message : say().unreadable);
  }
}

function showOptions(): void {
  cancelFilling();
  for (const options of form.querySelectorAll("fieldset")) {
    options.hidden = options.disabled = options.name !== menu.value;
  }
}

async function generate(problem: string, load: Load): Promise<void> {
  const given = [...new FormData(form)].filter(([, value]) => value !== "");
  const options = {
    ...Object.fromEntries(given.map(([name, value]) => [name, Number(value)])),
    seed: Math.floor(Math.random() * MAX_SEED),
  };
  worker.cancel();
  tell(say().generating, "aside");
  const reply = await worker.call("generate", problem, options);
  if ("error" in reply) tell(reply.error);
  else load(reply.text, problem);
}
