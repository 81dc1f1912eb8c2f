// Many solutions still read "input.txt", as they did on their author's machine.
// We find such names, so that the input can be saved under them. Where that will
// not do, we edit a copy of the code, and keep every line at its number.

import type { Os } from "./system.ts";

const STRING =
  /"""[^]*?"""|'{3}[^]*?'{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`/
    .source;
const commentIn = (extension: string): string =>
  extension === ".py" ? "#.*" : /\/\/.*|\/\*[^]*?\*\//.source;

/** A likely name of an input file. One with { or % is a template, so is left alone. */
const INPUT_NAME = /^[^{%]*([^{%/\\]\.(txt|in)|\/(stdin|input))$/i;
/** The start of a statement that may swap standard input or output for a file. */
const REDIRECT =
  /\bsys\.std(?:in|out)\s*=\s*(?=open\s*\()|(?:std)?(?:::)?\bfreopen(?:_s)?(?=\s*\()|(?<![.>] *)\bSystem\.set(?:In|Out)\b/
    .source;
/** A redirect that can stay, because it reads a named file that we will supply. */
const READS_NAMED_FILE =
  /^(?:sys\.stdin\s*=\s*open|[\w:]*freopen|System\.setIn)(?:[\s(]|new \w+)+r?["'][^"'{\n]+\.(?:txt|in)["']\s*(?:,\s*["']rt?["']\s*(?:,\s*stdin\s*)?)?\)/;
/** A redirect that can stay, because it only wraps the standard stream. */
const WRAPS_STREAM =
  /^[^;\n]*(?:open\s*\(\s*(?:[01]|NULL)\b|fileno|FileDescriptor|System\.(?:in|out)\b|\/dev\/std)/;
/** Code that asks where it is running probably uses no file on the judge. */
const GUARD =
  /\b(?:platform|ONLINE_JUDGE|exists|existsSync|isfile|getenv|environ)\b|#\s*if|\b(?:process|sys)\.(?:env|argv)/;

/** A source file, ready to be saved in the workspace. */
type Adapted = {
  code: string;
  /** The relative names under which it may look for the input. */
  files: string[];
  /** Its first use of a file that the judge would meet too. */
  use?: { line: number; snippet: string };
};

export function withoutComments(code: string, extension: string): string {
  return code.replace(RegExp(`(${STRING})|${commentIn(extension)}`, "g"), "$1");
}

export function adapt(source: string, extension: string, os: Os): Adapted {
  const files: string[] = [];
  let use: Adapted["use"];
  const guarded = GUARD.test(withoutComments(source, extension));
  const note = (snippet: string, at: number): void => {
    if (guarded && !snippet.includes("dev/stdin")) return;
    use ??= { line: source.slice(0, at).split("\n").length, snippet };
  };

  /** A string in the code, with any file name in it made one that we can supply. */
  const literal = (text: string, at: number): string => {
    // A folder may be put in front: __dirname + "/in.txt", or `${here}/in.txt`.
    const joined = /\+\s*$/.test(source.slice(Math.max(0, at - 40), at));
    const [start] = (joined ? /^.[\\/]*/ : /^.(\$?\{.*?\}\/)?/).exec(text)!;
    const name = text.slice(start.length, -1);
    if (!INPUT_NAME.test(name)) return text;
    if (name !== "/dev/stdin") note(text, at);
    else if (os !== "windows") return text;
    // Any other name leads out of the workspace, or varies with the system.
    const plain = /^(?!\/|.*\.\.)[\w ./-]{1,100}$/.test(name);
    files.push(plain ? name : `file-${at}.txt`);
    return start + files.at(-1) + text[0];
  };

  /** The start of a redirect, changed so that the statement does nothing. */
  const redirect = (head: string, at: number): string => {
    const rest = source.slice(at);
    if (READS_NAMED_FILE.test(rest) || WRAPS_STREAM.test(rest)) return head;
    const snippet = /[\w.]+(?=[\s=]*$)/.exec(head)![0];
    note(snippet, at);
    // Only its start changes, so we need not find where the statement ends:
    // `sys.stdin = open(…)` becomes `sys.stdin = sys.stdin or open(…)`.
    if (snippet.startsWith("sys")) return `${head}${snippet} or `;
    return snippet.startsWith("System")
      ? `if (true) {} else ${head}`
      : `muted_${snippet}`;
  };

  const tokens = `${commentIn(extension)}|(${STRING})|(${REDIRECT})`;
  const code = source.replace(RegExp(tokens, "g"), (token, text, head, at) => {
    if (text) return literal(text, at);
    return head ? redirect(head, at) : token;
  });
  return { code, files, use };
}

/** The copy is UTF-8, whatever the file said of itself. */
export function dropCodingLine(python: string): string {
  return python.replace(/^[ \t]*#.*coding[:=].*/m, "");
}

/** Java without its package line, the name its file needs, and its main class. */
export function readJava(
  source: string,
): { code: string; file: string; main: string } {
  const code = source.replace(/^[ \t]*package\s+[^;\n]+;/m, "");
  const bare = code.replace(
    RegExp(`${commentIn(".java")}|${STRING}`, "g"),
    " ",
  );
  const tokens =
    /[{}]|\bvoid\s+main\b|\b(public\s+(?:\w+\s+)?)?class\s+([\p{L}\d_$]+)/gu;
  let [depth, current] = [0, "Main"];
  let file: string | undefined, main: string | undefined;
  for (const [token, isPublic, name] of bare.matchAll(tokens)) {
    if (token === "{") depth++;
    else if (token === "}") depth--;
    else if (!name) main ??= current;
    else if (depth === 0) {
      current = name;
      if (isPublic) file ??= name;
    }
  }
  main ??= current;
  return { code, file: `${file ?? main}.java`, main };
}
