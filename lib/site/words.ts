import { translated } from "../core/language.ts";

export const say = translated({
  name: "English",
  contents: "Contents",
  previous: "Previous",
  next: "Next",
  onThisPage: "On this page",
  setup: "Setup code",
  earlierRules: "Rules from earlier lessons",
  tagline:
    "How to break a grid simulation into small functions, taught on two coding-test problems, with a third for you to solve.",
  readFirst: "The code to read first",
  manual: "Manual",
  credits: "Licences",
  pyodideCredit:
    "Python runs in these pages on Pyodide, which is included unchanged. It holds CPython, compiled with Emscripten.",
  packageCredit: "The pages' scripts are built with these packages.",
  source: "source",
  code: "Code",
  howToRun:
    "Click any code to edit it. <b>Run</b>, or Shift+Enter, runs that cell and all below it. " +
    "Your edits stay in this browser, and the text always describes the rules as they were.",
  noScripts:
    "Scripts are off, so you can read the cells on this page but not run them.",
  saved:
    "A browser cannot run this cell, so this is its saved output. For your own file, in a terminal:",
  back: "Back to",
  inEnglish: "",
  notBundled:
    "The pages' scripts could not be built. The first time, that needs the network.",
}, {
  name: "한국어",
  contents: "차례",
  previous: "이전",
  next: "다음",
  onThisPage: "이 페이지의 내용",
  setup: "준비 코드",
  earlierRules: "앞 강의에서 만든 규칙",
  tagline:
    "코딩 테스트 두 문제로 배우는, 격자 시뮬레이션을 작은 함수로 나누는 법. 세 번째 문제는 직접 풀어 봅니다.",
  readFirst: "먼저 읽을 코드",
  manual: "설명서(영어)",
  credits: "라이선스",
  pyodideCredit:
    "이 사이트의 Python은 Pyodide로 실행되며, Pyodide는 수정 없이 포함했습니다. 그 안에는 Emscripten으로 컴파일한 CPython이 들어 있습니다.",
  packageCredit: "페이지의 스크립트는 다음 패키지로 만들었습니다.",
  source: "소스 코드",
  code: "코드",
  howToRun:
    "코드를 누르면 그 자리에서 고칠 수 있습니다. <b>실행</b> 버튼이나 Shift+Enter를 누르면 그 셀부터 아래쪽 셀까지 모두 실행합니다. " +
    "고친 내용은 이 브라우저에만 저장되고, 본문은 언제나 고치기 전의 규칙을 설명합니다.",
  noScripts:
    "스크립트가 꺼져 있어 이 페이지의 셀은 읽을 수만 있고 실행할 수 없습니다.",
  saved:
    "이 셀은 브라우저에서 실행할 수 없어 저장된 결과를 보여 드립니다. 내 파일은 터미널에서 검사해 주세요:",
  back: "돌아가기",
  inEnglish: "이 문서는 영어로만 제공됩니다.",
  notBundled:
    "페이지의 스크립트를 만들지 못했습니다. 처음 실행할 때는 네트워크 연결이 필요합니다.",
});
