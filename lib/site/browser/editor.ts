// CodeMirror, with line numbers and a mark for the line of an error.

import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
} from "@codemirror/commands";
import { Compartment, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";

export type EditorOptions = {
  text: string;
  /** Its name for a screen reader. */
  label: string;
  /** Hears of every change, even one made by `setText`. */
  onChange(text: string): void;
  extensions?: Extension;
};

const ERROR_LINE = Decoration.line({ class: "error-line" });

export class Editor {
  readonly view: EditorView;
  #mark = new Compartment();

  constructor({ text, label, onChange, extensions = [] }: EditorOptions) {
    this.view = new EditorView({
      doc: text,
      extensions: [
        extensions,
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        this.#mark.of([]),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged }) => {
          if (!docChanged) return;
          this.mark();
          onChange(this.text);
        }),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Takes the focus, with the cursor at an offset. Given `y`, that line stays there in the window. */
  focusAt(offset: number, y?: number): void {
    const anchor = Math.min(offset, this.view.state.doc.length);
    this.view.focus();
    this.view.dispatch({ selection: { anchor } });
    if (y === undefined) return;
    requestAnimationFrame(() => {
      const line = this.view.coordsAtPos(anchor);
      if (line) scrollBy(0, (line.top + line.bottom) / 2 - y);
    });
  }

  /** Replaces the text, as one step that Undo takes back. */
  setText(insert: string): void {
    if (insert === this.text) return;
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert },
      annotations: isolateHistory.of("full"),
    });
  }

  /** Marks a line, from 1, until the next change. With `reveal`, scrolls to it. */
  mark(line?: number, reveal = false): void {
    const { doc } = this.view.state;
    const at = line ? [doc.line(Math.min(line, doc.lines)).from] : [];
    const marks = Decoration.set(at.map((from) => ERROR_LINE.range(from)));
    this.view.dispatch({
      effects: [
        this.#mark.reconfigure(EditorView.decorations.of(marks)),
        ...reveal
          ? at.map((from) => EditorView.scrollIntoView(from, { yMargin: 50 }))
          : [],
      ],
    });
  }
}
