import { translated } from "../../core/language.ts";

export const say = translated({
  muted: (code: string) =>
    `Note: this line was switched off for the check. Remove it before you submit: ${code}`,
  namesFile: (file: string) =>
    `Note: the program names the file "${file}". The judge gives it standard input only.`,
  unknownKind: (file: string) =>
    `${file}: expected a .py, .c, .cpp, .java, .js or .ts file. For anything else, give its command after --.`,
  unreadable: (path: string) => `${path}: no such file, or it cannot be read`,
  noTool: (names: string) =>
    `No compiler or interpreter for this file was found on the PATH. Looked for: ${names}.`,
  compileError: (file: string) => `${file} does not compile:`,
  cannotStart: (program: string, cause: string) =>
    `${program} could not be started. ${cause}`,
}, {
  muted: (code) =>
    `참고: 검사할 때는 다음 줄을 껐습니다. 제출하기 전에 지워 주세요: ${code}`,
  namesFile: (file) =>
    `참고: 코드에 "${file}" 파일이 적혀 있습니다. 채점기는 표준 입력만 줍니다.`,
  unknownKind: (file) =>
    `${file}: .py, .c, .cpp, .java, .js, .ts 파일만 직접 실행합니다. 그 밖에는 -- 뒤에 실행 명령을 적어 주세요.`,
  unreadable: (path) => `${path}: 파일이 없거나 읽을 수 없습니다`,
  noTool: (names) =>
    `이 파일을 실행할 컴파일러나 인터프리터가 PATH에 없습니다 (찾아본 것: ${names}).`,
  compileError: (file) => `컴파일 에러 (${file}):`,
  cannotStart: (program, cause) => `실행하지 못했습니다 (${program}). ${cause}`,
});
