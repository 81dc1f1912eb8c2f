// Runs a notebook from top to bottom on a fresh kernel.

import { InputError } from "../input/error.ts";
import { clip } from "../core/text.ts";
import { Kernel } from "./kernel.ts";
import type { Message } from "./message.ts";
import {
  type CellOutput,
  joined,
  type Notebook,
  type NotebookCell,
  type Text,
  toLines,
} from "./ipynb.ts";
import type { KernelOptions } from "./process.ts";
import type { Content } from "./showing.ts";
import { say } from "./words.ts";

/**
 * Returns the notebook with fresh outputs. A cell to `skip` keeps those it has.
 *
 * @throws {InputError} At the first cell that fails. It begins with `name`.
 */
export async function runNotebook(
  name: string,
  notebook: Notebook,
  options: KernelOptions,
  skip: (cell: NotebookCell) => boolean = () => false,
): Promise<Notebook> {
  const env = { NO_COLOR: "1", ...options.env };
  await using kernel = await Kernel.start({ ...options, env });
  const cells: NotebookCell[] = [];
  let count = 0;
  for (const cell of notebook.cells) {
    if (cell.cell_type !== "code" || skip(cell)) {
      cells.push(cell);
      continue;
    }
    const code = joined(cell.source);
    const fail = (cause: string): never => {
      const place = say().cellFailed(count + 1, clip(code.trim(), 40));
      throw new InputError(`${name}: ${place}\n${cause}`);
    };
    const messages = await kernel.run(code).catch(({ message }) =>
      fail(message)
    );
    for (const { header, content } of messages) {
      if (header.msg_type === "error") {
        fail(`${content.ename}: ${content.evalue}`);
      }
    }
    cells.push({
      ...cell,
      execution_count: ++count,
      outputs: toOutputs(messages),
    });
  }
  return { ...notebook, cells };
}

/** A cell's messages as a notebook saves them. */
function toOutputs(messages: Message[]): CellOutput[] {
  const outputs: CellOutput[] = [];
  for (const { header, content } of messages) {
    const { name, text = "", data = {}, transient }: Content = content;
    const last = outputs.at(-1);
    if (header.msg_type === "stream") {
      // How prints are cut into messages varies from run to run, so join them.
      if (last?.output_type === "stream" && last.name === name) {
        last.text = toLines(joined(last.text) + text);
      } else {
        outputs.push({
          output_type: "stream",
          name: `${name}`,
          text: toLines(text),
        });
      }
    } else if (Object.keys(data).length > 0) {
      // Only progress bars have an id, and they depend on the machine's speed.
      if (transient?.display_id) continue;
      outputs.push({
        output_type: "display_data",
        data: inLines(data),
        metadata: {},
      });
    }
  }
  return outputs;
}

/** Each form of a figure as lines, unless it is JSON. */
function inLines(data: Record<string, Text>): Record<string, Text> {
  const forms = Object.entries(data);
  return Object.fromEntries(
    forms.map((
      [type, form],
    ) => [type, typeof form === "string" ? toLines(form) : form]),
  );
}
