import { commas, plural, translated } from "../core/language.ts";

/** Every right verdict begins with this, and a web page knows one by it. */
export const TICK = "✓";

export const say = translated({
  right: (cases: number) => `${TICK} Right on all ${plural(cases, "case")}.`,
  wrong: (number: number, cases: number) =>
    `✗ Not yet: case ${number} of ${commas(cases)} goes wrong.`,
  given: "given",
  expected: "expected",
  got: "got",
  threw: "threw",
  changed:
    "It changed its arguments; a rule returns a new value. To copy a grid, copy each row too.",
  noResult: "got: undefined. Is a return missing?",
  notThere:
    "It looked up something that is not there, such as a row off the grid.",
  unsteady:
    "It went wrong once, and was right when run again. Does it keep something from one call to the next?",
  at: (path: string, expected: string, got: string, name = "result") =>
    `first difference: ${name}${path} should be ${expected}, but is ${got}`,
  inAll: (count: number) => `… ${commas(count)} in all`,
  noCases:
    "grade takes your function, then the library's rule that it should match.",
}, {
  right: (cases) => `${TICK} ${commas(cases)}가지 경우 모두 맞았습니다.`,
  wrong: (number, cases) =>
    `✗ 아직입니다. ${commas(cases)}가지 중 ${number}번째 경우에서 틀렸습니다.`,
  given: "입력",
  expected: "정답",
  got: "결과",
  threw: "예외",
  changed:
    "인자로 받은 값을 바꿨습니다. 규칙 함수는 새 값을 돌려줘야 합니다. 격자를 복사할 때는 행까지 복사해 주세요.",
  noResult: "결과: undefined. return을 빠뜨리지 않았나요?",
  notThere:
    "없는 값에 접근했습니다. 격자 밖의 행을 읽거나 쓰지 않았는지 확인해 보세요.",
  unsteady:
    "한 번은 틀렸는데 다시 실행하니 맞았습니다. 이전 호출의 값이 남아 있지 않나요?",
  at: (path, expected, got, name = "결과") =>
    `처음 다른 곳: ${name}${path} (정답: ${expected}, 결과: ${got})`,
  inAll: (count) => `… 모두 ${commas(count)}개`,
  noCases:
    "grade에는 직접 쓴 함수와 그에 해당하는 라이브러리의 규칙을 차례로 넘겨 주세요.",
});
