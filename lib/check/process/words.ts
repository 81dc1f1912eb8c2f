import { translated } from "../../core/language.ts";

export const say = translated({
  usesFile: (file: string, line: number, words: string) =>
    `Note: line ${line} of ${file} uses a file (${words}). This check forgives that, but the judge may not. Use standard input and output when you submit.`,
  unknownKind: (file: string) =>
    `${file}: expected a .py, .c, .cpp, .java, .js or .ts file. For anything else, give its command after --.`,
  unreadable: (path: string) => `${path}: no such file, or it cannot be read`,
  noTool: (names: string) =>
    `No compiler or interpreter for this file was found on the PATH. Looked for: ${names}.`,
  compileError: (file: string) => `${file} does not compile:`,
  cannotStart: (program: string, cause: string) =>
    `${program} could not be started. ${cause}`,
}, {
  usesFile: (file, line, words) =>
    `참고: ${file}의 ${line}번째 줄에서 파일을 사용합니다 (${words}). 이 검사에서는 괜찮지만 채점기에서는 실패할 수 있으니, 제출할 때는 표준 입출력을 사용해 주세요.`,
  unknownKind: (file) =>
    `${file}: .py, .c, .cpp, .java, .js, .ts 파일만 직접 실행합니다. 그 밖에는 -- 뒤에 실행 명령을 적어 주세요.`,
  unreadable: (path) => `${path}: 파일이 없거나 읽을 수 없습니다`,
  noTool: (names) =>
    `이 파일을 실행할 컴파일러나 인터프리터가 PATH에 없습니다 (찾아본 것: ${names}).`,
  compileError: (file) => `컴파일 에러 (${file}):`,
  cannotStart: (program, cause) => `실행하지 못했습니다 (${program}). ${cause}`,
});
