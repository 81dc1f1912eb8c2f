import { commas, plural, translated } from "../language.ts";

export const say = translated({
  row: "row",
  col: "column",
  leftOut: (what: string, size: string) =>
    `Left out: ${what}. Figures stop at the judge's largest input, ${size}.`,
  right: (cases: number) => `✓ Right on all ${plural(cases, "case")}.`,
  wrong: (number: number, cases: number) =>
    `✗ Not yet: case ${number} of ${commas(cases)} goes wrong.`,
  rightRun: "Correct",
  wrongRun: "Mistaken",
  units: { work: "operations", ms: "milliseconds" },
  growth: (unit: string) =>
    `${unit[0].toUpperCase()}${
      unit.slice(1)
    } by N: the slope is the power of N`,
  slope: (slope: string) => `slope ${slope}`,
  noPicture: (names: string) => `The mistakes that can be drawn are: ${names}.`,
  controls: {
    back: "Step back",
    forward: "Step forward",
    play: "Play",
    pause: "Pause",
    slider: "Step",
  },
  stepsLeftOut: (shown: number, all: number) =>
    `To stay small, this player shows ${commas(shown)} of the ${
      commas(all)
    } steps. The steps command prints them all.`,
  given: "given",
  expected: "expected",
  got: "got",
  threw: "threw",
  changed: "It changed its arguments; a rule returns a new value.",
  noCases: "grade takes your function, then a rule such as rain.copyWater.",
}, {
  row: "행",
  col: "열",
  leftOut: (what, size) =>
    `생략한 그림: ${what}. 그림은 채점 입력의 최대 크기(${size})까지만 그립니다.`,
  right: (cases) => `✓ ${commas(cases)}가지 경우 모두 맞았습니다.`,
  wrong: (number, cases) =>
    `✗ 아직입니다. ${commas(cases)}가지 중 ${number}번째 경우에서 틀렸습니다.`,
  rightRun: "맞는 실행",
  wrongRun: "틀린 실행",
  units: { work: "연산 횟수", ms: "시간(ms)" },
  growth: (unit) => `N에 따른 ${unit}: 기울기가 N의 차수`,
  slope: (slope) => `기울기 ${slope}`,
  noPicture: (names) => `그릴 수 있는 실수: ${names}`,
  controls: {
    back: "이전 단계",
    forward: "다음 단계",
    play: "재생",
    pause: "멈춤",
    slider: "단계",
  },
  stepsLeftOut: (shown, all) =>
    `용량을 줄이려고 전체 ${commas(all)}단계 중 ${
      commas(shown)
    }단계만 담았습니다. steps 명령은 전부 출력합니다.`,
  given: "입력",
  expected: "정답",
  got: "결과",
  threw: "예외",
  changed: "인자로 받은 값을 바꿨습니다. 규칙 함수는 새 값을 돌려줘야 합니다.",
  noCases:
    "grade에는 직접 쓴 함수와 rain.copyWater 같은 규칙을 차례로 넘겨 주세요.",
});
