import { columns } from "../core/text.ts";

/** Attributes of an element. Those that are undefined are left out. */
export type Attributes = Record<string, string | number | undefined>;

/** Makes text safe to put into HTML or SVG, in an attribute too. */
export function escape(text: string): string {
  return text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** Replaces what would break an SVG: control characters, and halves of others. */
export function xmlCharacters(text: string): string {
  return text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd");
}

/** Writes an element. `children` is markup: escape any text in it. */
export function tag(
  name: string,
  attributes: Attributes,
  ...children: string[]
): string {
  const list = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) =>
      ` ${key}="${
        escape(String(typeof value === "number" ? round(value) : value))
      }"`
    ).join("");
  return `<${name}${list}>${children.join("")}</${name}>`;
}

/** Three decimals are finer than a pixel, and keep pictures small. */
export function round(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** About how many pixels a text takes. There is no browser here to measure. */
export function textWidth(text: string, fontSize: number): number {
  return 0.54 * fontSize * columns(text);
}

/** Breaks a text at spaces into lines of about this many pixels. */
export function wrapText(
  text: string,
  fontSize: number,
  width: number,
): string[] {
  const lines: string[] = [];
  // A cell's "(1, 2)" stays in one piece.
  for (const word of text.split(/(?<!\(-?\d+,) /)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length === 0 || textWidth(longer, fontSize) > width) {
      lines.push(word);
    } else lines[lines.length - 1] = longer;
  }
  return lines;
}

/** An address that holds its own content. */
export function dataUri(type: string, content: string | Uint8Array): string {
  const bytes = typeof content === "string"
    ? new TextEncoder().encode(content)
    : content;
  return `data:${type};base64,${bytes.toBase64()}`;
}
