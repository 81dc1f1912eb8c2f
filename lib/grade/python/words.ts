import { translated } from "../../core/language.ts";

export const say = translated({
  unwritten: "· Not yet written.",
  isStub: (name: string) => `· ${name} is not yet written.`,
  missing: (name: string, like?: string) =>
    `There is no function called ${name}.` +
    (like ? ` Should ${like} have that name?` : ""),
  callsStub: (name: string) =>
    `✗ Not yet: it calls ${name}, which is not yet written.`,
  syntaxError: "Python cannot read this code.",
  topLevelError:
    "Note: a statement outside the functions failed, and was passed over.",
  topLevelStop: "A statement outside the functions failed.",
  line: (file: string, line: number) => `${file}, line ${line}`,
  printed: "printed",
  result: "result",
  nothing: "absent",
  keyOf: (path: string) => `a key of ${path}`,
  noResult: "got: None. Is a return missing?",
  notInPlace: (name: string) =>
    `It left ${name} as it was. It must change ${name} in place: a new grid is not used, even if it is returned.`,
  notKept: (name: string) =>
    `It changed ${name}, which the rest of the program still needs.`,
  otherParameters: (ours: string, yours: string) =>
    `It is called as ${ours}, with the arguments in that order. Yours is ${yours}.`,
  readOnce:
    "It returns a generator, which runs only when it is read, and only once. In a whole program, put list(...) around it.",
  listIsNoTuple:
    "Its cells are lists. Take care where you compare them: [1, 2] == (1, 2) is False.",
  misfit: (path: string, wanted: string, got: string, type: string) =>
    `${path} should be ${wanted}, but is ${got} (${type}).`,
  forms: {
    int: "an int",
    grid: "a list of rows",
    row: "a list of ints",
    cell: "a cell (r, c)",
    cells: "a list of cells (r, c)",
    path: "a list of cells (r, c), in order",
    groups: "a dict of lists of cells",
  },
  typeHints: {
    float: "Is there a / where // is meant? / always gives a float.",
    bool: "A comparison gives True or False, and not a number.",
  } as Record<string, string>,
  stops: {
    Endless: () => "It was stopped, since it seems never to end. It was here:",
    Unwritten: (name) => `It calls ${name}, which is not yet written.`,
    ReadsInput: () =>
      "It reads input or opens a file. Here it must work from its arguments alone.",
    Unset: (name) =>
      `It uses the global ${name}, which is not set: the code that sets it needs the input, or did not run. Work from the arguments, such as len() of the grid.`,
  } as Record<string, (name: string) => string>,
  ended: {
    time: "✗ It was stopped, since it seems never to end.",
    memory: "✗ It was stopped, since it took over 1 GB of memory.",
    output: "✗ It was stopped, since it printed without end.",
    crash:
      "✗ Python itself ended while running it. Is there an endless recursion? Python must be 3.8 or later.",
  },
  created: (file: string, names: string) =>
    `Wrote ${file}, with a stub for each of ${names}.\nOpen it, write a function in place of its "pass", and grade the file again.`,
  empty: (file: string) =>
    `${file} is empty. Have you saved it? To get the stubs, delete it and grade it again.`,
  tally: (right: number, all: number) => `Right: ${right} of ${all}.`,
  folder: "this is a folder. Name a .py file in it.",
  notPython:
    "grade takes a Python file, whose name ends in .py. For a whole program in another language, use check.",
  notText: "this is not text that Python can read. Save it as UTF-8.",
  fileErrors: {
    ENOENT: "its folder does not exist. Make that first.",
    ENOTDIR: "its folder does not exist. Make that first.",
    EACCES: "permission denied",
  } as Record<string, string>,
}, {
  unwritten: "· 아직 작성하지 않았습니다.",
  isStub: (name) => `· ${name} 함수를 아직 작성하지 않았습니다.`,
  missing: (name, like) =>
    `${name} 함수가 없습니다.` +
    (like ? ` ${like} 함수의 이름을 바꿔야 하지 않나요?` : ""),
  callsStub: (name) =>
    `✗ 아직입니다. 아직 작성하지 않은 ${name} 함수를 호출합니다.`,
  syntaxError: "Python 문법에 맞지 않습니다.",
  topLevelError:
    "참고: 함수 밖의 문장에서 오류가 나서 그 문장은 건너뛰었습니다.",
  topLevelStop: "함수 밖의 문장에서 오류가 났습니다.",
  line: (file, line) => `${file}, ${line}번째 줄`,
  printed: "출력",
  result: "결과",
  nothing: "없음",
  keyOf: (path) => `${path}의 키`,
  noResult: "결과: None. return을 빠뜨리지 않았나요?",
  notInPlace: (name) =>
    `${name} 값이 그대로입니다. 받은 ${name} 리스트를 직접 바꿔야 합니다. 새 격자는 돌려줘도 쓰이지 않습니다.`,
  notKept: (name) =>
    `${name} 값을 바꿨습니다. 프로그램의 다른 부분에서 계속 쓰는 값입니다.`,
  otherParameters: (ours, yours) =>
    `인자는 ${ours} 순서로 넘어옵니다. 작성한 함수는 ${yours}입니다.`,
  readOnce:
    "제너레이터를 돌려줍니다. 제너레이터는 읽을 때 한 번만 실행되니, 전체 프로그램에서는 list(...)로 감싸 주세요.",
  listIsNoTuple:
    "칸을 리스트로 나타냈습니다. [1, 2] == (1, 2)는 False이니 비교할 때 주의해 주세요.",
  misfit: (path, wanted, got, type) =>
    `${path}: ${wanted} 형태여야 하는데 ${got} (${type})입니다.`,
  forms: {
    int: "정수(int)",
    grid: "행의 리스트",
    row: "정수의 리스트",
    cell: "칸 (r, c)",
    cells: "칸 (r, c)의 리스트",
    path: "칸 (r, c)를 순서대로 담은 리스트",
    groups: "칸의 리스트를 담은 딕셔너리",
  },
  typeHints: {
    float: "// 대신 /를 쓰지 않았나요? /의 결과는 항상 float입니다.",
    bool: "비교의 결과는 수가 아니라 True나 False입니다.",
  },
  stops: {
    Endless: () => "끝나지 않는 것 같아 멈췄습니다. 실행 중이던 곳:",
    Unwritten: (name) => `아직 작성하지 않은 ${name} 함수를 호출합니다.`,
    ReadsInput: () =>
      "입력을 읽거나 파일을 엽니다. 여기서는 인자만으로 계산해야 합니다.",
    Unset: (name) =>
      `전역 변수 ${name}에 값이 없습니다. 값을 정하는 코드가 입력을 읽어야 하거나 실행되지 않았습니다. 격자의 len()처럼 인자에서 구해 주세요.`,
  },
  ended: {
    time: "✗ 끝나지 않는 것 같아 멈췄습니다.",
    memory: "✗ 메모리를 1 GB 넘게 써서 멈췄습니다.",
    output: "✗ 출력이 끝나지 않아 멈췄습니다.",
    crash:
      "✗ 실행 도중 Python이 종료되었습니다. 재귀가 끝나지 않는 것은 아닌가요? Python은 3.8 이상이어야 합니다.",
  },
  created: (file, names) =>
    `${file} 파일에 함수의 틀을 만들었습니다 (${names}).\n파일을 열어 "pass" 자리에 함수를 작성한 뒤 다시 채점해 주세요.`,
  empty: (file) =>
    `${file} 파일이 비어 있습니다. 저장했는지 확인해 주세요. 파일을 지우고 다시 채점하면 함수의 틀을 만들어 드립니다.`,
  tally: (right, all) => `${all}개 중 ${right}개를 맞혔습니다.`,
  folder: "파일이 아니라 폴더입니다. 그 안의 .py 파일을 적어 주세요.",
  notPython:
    "grade는 이름이 .py로 끝나는 Python 파일만 채점합니다. 다른 언어로 쓴 전체 프로그램은 check로 검사해 주세요.",
  notText: "Python이 읽을 수 있는 텍스트가 아닙니다. UTF-8로 저장해 주세요.",
  fileErrors: {
    ENOENT: "폴더가 없습니다. 폴더를 먼저 만들어 주세요.",
    ENOTDIR: "폴더가 없습니다. 폴더를 먼저 만들어 주세요.",
    EACCES: "접근 권한이 없습니다",
  },
});
