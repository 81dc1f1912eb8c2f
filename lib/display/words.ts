import { commas, plural, translated } from "../core/language.ts";

export const say = translated({
  row: "row",
  col: "column",
  tooLargeNote: (size: string) =>
    `Left out: figures stop at the judge's largest input, ${size}.`,
  notDrawn: (reason: string) => `This cannot be drawn: ${reason}.`,
  whole: "a whole number",
  cell: "a cell, { row, col }",
  list: "a list",
  arrayOf: (length: number | string) => `an array of ${length}`,
  offGrid: (name: string, cell: string) =>
    `${name} has ${cell}, which is off the grid`,
  byLibrary: "By the library's rules: edits in a notebook do not change this.",
  notPositive: (count: number) =>
    `A log axis has no place for 0 or less: ${
      plural(count, "point")
    } left out.`,
  noPoints: "there are no measurements above 0",
  belowZero: "below 0",
  chart: "A chart",
  against: (y: string, x: string) => `${y} by ${x}`,
  span: (from: string, to: string) => `from ${from} to ${to}`,
  noField: (field: string) => `no row has a field "${field}"`,
  noColour: (option: string, word: string) =>
    `${option}: "${word}" is not a colour, such as "steelblue" or "#4682b4"`,
  rowsHave: (fields: string) => `. The rows have: ${fields}`,
  noScheme: (scheme: string) =>
    `scheme: "${scheme}" is not a colour scheme for this scale. Amounts take one such as "Blues" or "Viridis". "Tableau10" is for categories, and takes no range or pivot`,
  plotRefused: (reason: string) => `Plot cannot draw this: ${reason}`,
  infinite: (count: number, scale: string) =>
    `The ${scale} scale cannot show ∞, which is the value of ${
      plural(count, "point")
    }.`,
  noValue: (count: number, name: string) =>
    `Left out: ${plural(count, "point")} with no value for ${name}.`,
  noMarks: "plot takes options, as in plot({ marks: [Plot.lineY(rows)] })",
  noGridLines: "A grid mark drew no lines. Is its colour misspelled?",
  noRows: "There are no rows to draw.",
  noCanvas: "Plot.raster needs a browser's canvas. Use Plot.cell or Plot.rect",
  rightRun: "Correct",
  wrongRun: "Mistaken",
  yours: "Yours",
  justBefore: "Just before",
  differ: (cells: number) => `The two differ in ${plural(cells, "cell")}`,
  differs: "differs",
  differsBy: "difference from the correct amount",
  cellDiffers: (cell: string, right: unknown, yours: unknown) =>
    `Cell ${cell} should hold ${right}, but yours holds ${yours}.`,
  start: "At the start",
  end: "At the end",
  player: "The run, phase by phase",
  firstAndLast:
    "The whole run, from first to last. Run this cell to step through it",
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
    zoom: "Zoom",
  },
  stepsLeftOut: (shown: number, all: number) =>
    `To stay small, this player shows ${commas(shown)} of the ${
      commas(all)
    } steps. The steps command prints them all.`,
}, {
  row: "행",
  col: "열",
  tooLargeNote: (size) =>
    `그림은 생략합니다. 채점 입력의 최대 크기(${size})까지만 그립니다.`,
  notDrawn: (reason) => `그릴 수 없습니다. ${reason}.`,
  whole: "정수",
  cell: "{ row, col } 꼴의 칸",
  list: "목록",
  arrayOf: (length) => `길이가 ${length}인 배열`,
  offGrid: (name, cell) => `${name}에 격자 밖의 칸이 있습니다: ${cell}`,
  byLibrary:
    "라이브러리의 규칙으로 구했습니다. 노트북에서 고친 내용은 반영되지 않습니다.",
  notPositive: (count) =>
    `로그 축에 나타낼 수 없는 0 이하의 점 ${commas(count)}개는 뺐습니다.`,
  noPoints: "0보다 큰 측정값이 없습니다",
  belowZero: "음수",
  chart: "그래프",
  against: (y, x) => `${x}에 따른 ${y}`,
  span: (from, to) => `${from}부터 ${to}까지`,
  noField: (field) => `"${field}" 필드가 있는 행이 없습니다`,
  noColour: (option, word) =>
    `${option}: "${word}" 값은 "steelblue"나 "#4682b4" 같은 색이 아닙니다`,
  rowsHave: (fields) => `. 행에 있는 필드: ${fields}`,
  noScheme: (scheme) =>
    `scheme: "${scheme}" 값은 이 척도에 쓸 수 있는 색 구성표가 아닙니다. 수의 크기에는 "Blues"나 "Viridis" 같은 것을 써 주세요. "Tableau10"은 범주용이라 range나 pivot과 함께 쓸 수 없습니다`,
  plotRefused: (reason) => `Plot이 그리지 못했습니다: ${reason}`,
  infinite: (count, scale) =>
    `값이 ∞인 점 ${commas(count)}개는 ${scale} 척도로 나타낼 수 없습니다.`,
  noValue: (count, name) =>
    `${name} 값이 없는 점 ${commas(count)}개는 뺐습니다.`,
  noMarks:
    "plot에는 plot({ marks: [Plot.lineY(rows)] })처럼 옵션을 넘겨 주세요",
  noGridLines: "눈금선이 그려지지 않았습니다. 색 이름의 철자를 확인해 주세요.",
  noRows: "그릴 행이 하나도 없습니다.",
  noCanvas:
    "Plot.raster는 브라우저의 캔버스가 있어야 그릴 수 있습니다. Plot.cell이나 Plot.rect를 써 주세요",
  rightRun: "맞는 실행",
  wrongRun: "틀린 실행",
  yours: "내 결과",
  justBefore: "직전",
  differ: (cells) => `두 결과가 ${commas(cells)}칸에서 다름`,
  differs: "다른 칸",
  differsBy: "맞는 값과의 차이",
  cellDiffers: (cell, right, yours) =>
    `${cell} 칸이 다릅니다. 정답: ${right}, 내 결과: ${yours}`,
  start: "처음 상태",
  end: "마지막 상태",
  player: "한 단계씩 보는 전체 과정",
  firstAndLast: "전체 과정의 처음과 끝. 이 셀을 실행하면 한 단계씩 볼 수 있음",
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
    zoom: "확대",
  },
  stepsLeftOut: (shown, all) =>
    `용량을 줄이려고 전체 ${commas(all)}단계 중 ${
      commas(shown)
    }단계만 담았습니다. steps 명령은 전부 출력합니다.`,
});
