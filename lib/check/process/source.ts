// Learners' files as they really leave them. Only a copy is ever changed, and
// its lines keep their numbers.

/** Statements that swap standard input or output for a file, and how to mute them. */
const REDIRECTS: [RegExp, string][] = [
  [
    /(?<=^[ \t]*|^[^#\n]*;[ \t]*)sys\.std(?:in|out)\s*=\s*open\s*\((?!\s*[01]\b)[^;\n]*/gm,
    "pass",
  ],
  [
    /(?<=^[ \t]*|^[^/\n]*[;{][ \t]*)(?:\(void\)\s*)?(?:std::)?freopen(?:_s)?\s*\([^;\n]*/gm,
    "if (0) $&",
  ],
  [
    /(?<=^[ \t]*|^[^/\n]*[;{][ \t]*)System\.set(?:In|Out)\s*\([^;\n]*/gm,
    "if (false) $&",
  ],
];

/** The code with its redirects switched off, and the first of them. */
export function muteRedirects(code: string): { code: string; muted?: string } {
  let muted: string | undefined;
  for (const [pattern, replacement] of REDIRECTS) {
    muted ??= code.match(pattern)?.[0].trim();
    code = code.replace(pattern, replacement);
  }
  return { code, muted };
}

/** An input file that the code names outside a comment, such as "input.txt". */
export function namedFile(code: string): string | undefined {
  return /^(?:(?!\/\/|#).)*?["']([^"'\n]+\.(?:txt|in))["']/m.exec(code)?.[1];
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
    /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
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
