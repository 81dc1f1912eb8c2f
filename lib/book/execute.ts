// Runs a notebook from top to bottom on a fresh kernel.

import { Kernel, type KernelOptions, type Message } from "./kernel.ts";
import {
  type CellOutput,
  joined,
  type Notebook,
  type NotebookCell,
  toLines,
} from "./notebook.ts";

/** Returns the notebook with fresh outputs. A cell that throws is an error. */
export async function execute(
  notebook: Notebook,
  options: KernelOptions & { prelude?: string },
): Promise<Notebook> {
  await using kernel = await Kernel.start(options);
  if (options.prelude) await kernel.run(options.prelude);
  const cells: NotebookCell[] = [];
  let count = 0;
  for (const cell of notebook.cells) {
    if (cell.cell_type !== "code") {
      cells.push(cell);
      continue;
    }
    const fail = (cause: string): never => {
      throw new Error(`Cell "${cell.id}" failed: ${cause}`);
    };
    const messages = await kernel.run(joined(cell.source))
      .catch((error) => fail(error.message));
    const error = messages.find(({ type }) => type === "error")?.content;
    if (error) fail((error.traceback as string[]).join("\n"));
    cells.push({
      ...cell,
      execution_count: ++count,
      outputs: toOutputs(messages),
    });
  }
  return { ...notebook, cells };
}

function toOutputs(messages: Message[]): CellOutput[] {
  const outputs: CellOutput[] = [];
  for (const { type, content } of messages) {
    if (type === "stream") {
      // How a stream is cut into messages varies from run to run.
      const { name, text } = content as Record<string, string>;
      const last = outputs.at(-1);
      if (last?.output_type === "stream" && last.name === name) {
        last.text = toLines(joined(last.text) + text);
      } else outputs.push({ output_type: "stream", name, text: toLines(text) });
    } else if (type === "display_data" || type === "execute_result") {
      const forms = Object.entries(content.data as Record<string, string>);
      // Only progress bars have an id, and they depend on the machine's speed.
      const { display_id } = (content.transient ?? {}) as {
        display_id?: string;
      };
      if (forms.length === 0 || display_id) continue;
      const data = Object.fromEntries(
        forms.map(([mime, text]) => [mime, toLines(text)]),
      );
      outputs.push({ output_type: "display_data", data, metadata: {} });
    }
  }
  return outputs;
}
