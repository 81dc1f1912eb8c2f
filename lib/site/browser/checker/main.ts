// "Check my program": connects ../../checker.ts's form to the store and to Python.

import type { CodeEditor } from "../cells/code_editor.ts";
import { bundleNode, byId, loadScript, make, reveal } from "../dom.ts";
import type { Editor } from "../editor.ts";
import { callPython, stopPython } from "../python_client.ts";
import { Shelf } from "../shelf.ts";
import * as store from "../store.ts";
import { say as common } from "../words.ts";
import * as texts from "./texts.ts";
import { say } from "./words.ts";

const PROBLEM = "program.problem";

export async function startChecker(root: HTMLElement): Promise<void> {
  const linked = new URLSearchParams(location.search).get("problem");
  // Or a reload would undo the reader's later choice.
  if (linked) history.replaceState(null, "", location.pathname + location.hash);
  await store.open();

  const menu = root.querySelector("select")!;
  const chooser = root.querySelector("input")!;
  const progress = root.querySelector("progress")!;
  const results = root.querySelector<HTMLElement>(".results")!;
  const [button, status] = [byId("check-program"), byId("check-status")];
  const shelf = new Shelf(say().earlier);
  root.append(shelf.element);
  results.dataset.stale = common().stale;
  let editor: Editor | undefined;
  /** The problem and the text that the results are of. */
  let checked = "";
  const asked = (): string => `${menu.value}\n${texts.current()}`;

  /** Makes the page agree with the store. */
  function update(): void {
    const problem = store.get(PROBLEM);
    for (const option of menu.options) {
      if (option.value === problem) option.selected = true;
    }
    editor?.setText(texts.current());
    root.classList.toggle("stale", checked !== asked());
    shelf.show(
      texts.earlierKeys().map((key) => ({
        key,
        bringBack: () => replaceText(store.get(key)!),
      })),
    );
  }

  function replaceText(text: string): void {
    texts.save(text, false);
    update();
  }

  function show(nodes: Node[], of = asked()): void {
    results.replaceChildren(...nodes);
    checked = of;
    update();
  }

  function showError(text: string, of?: string): void {
    show([make("pre", { className: "output error" }, text)], of);
  }

  async function openEditor(): Promise<void> {
    const create = await loadScript<CodeEditor>("editor")
      .catch((error) => showError(error.message));
    if (!create || editor) return;
    const onChange = (text: string): void => {
      if (text === texts.current()) return;
      texts.save(text);
      update();
    };
    const label = common().editorLabel;
    editor = create(
      { text: texts.current(), label, onChange },
      check,
      "python",
    );
    byId("program").append(editor.view.dom);
  }

  async function openFile(file: File): Promise<void> {
    const text = await texts.textOf(file).catch(() => undefined);
    if (text === undefined) showError(say().notProgram(file.name));
    else replaceText(text);
  }

  function setBusy(busy: boolean): void {
    progress.hidden = !busy;
    status.textContent = "";
    button.textContent = busy ? common().stop : say().check;
    button.onclick = ({ detail: clicks }) => {
      // The second click of a double one would undo the first.
      if (clicks > 1) return;
      if (busy) stopPython(say().stopped);
      else check();
    };
  }

  async function check(): Promise<void> {
    if (!progress.hidden) return;
    openEditor();
    if (!texts.current().trim()) return showError(say().empty);
    const question = asked();
    show([]);
    editor?.mark();
    setBusy(true);
    const result = await callPython(
      "checkProgram",
      [menu.value, texts.current()],
      (output) => "status" in output && (status.textContent = output.status),
    );
    setBusy(false);
    if ("error" in result) showError(result.error, question);
    else show(result.bundles.map(bundleNode), question);
    if (question === asked()) editor?.mark(result.line);
    // A reader who has scrolled on in the meantime is left alone.
    const { top, bottom } = root.getBoundingClientRect();
    if (bottom > 0 && top < innerHeight) reveal(results);
  }

  menu.onchange = () => {
    store.set(PROBLEM, menu.value);
    update();
  };
  byId("open-program").onclick = () => chooser.click();
  chooser.onchange = () => {
    if (chooser.files![0]) openFile(chooser.files![0]);
    chooser.value = ""; // Or choosing the same file again would do nothing.
  };
  // Ahead of CodeMirror, which would put the file into the middle of the text.
  root.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file);
  }, { capture: true });
  new IntersectionObserver((seen) => {
    if (seen.some(({ isIntersecting }) => isIntersecting)) openEditor();
  }, { rootMargin: "300px" }).observe(root);

  if (linked) store.set(PROBLEM, linked);
  store.onChange(update);
  setBusy(false);
  update();
}
