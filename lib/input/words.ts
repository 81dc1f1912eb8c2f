import { commas, plural, translated } from "../core/language.ts";

export const say = translated({
  place: (line: number, column: number) => `line ${line}, column ${column}`,
  tooLong: (mebibytes: number) =>
    `the text is over the limit of ${mebibytes} MiB`,
  empty: (what: string) => `expected ${what}, but the input has no numbers`,
  skipped: (word: string, error: string) =>
    `"${word}" is not a number, so this line was passed over. After it: ${error}`,
  manySkipped: (most: number) =>
    `over ${commas(most)} lines are comments or remarks`,
  encoding: ". Part of this line is not UTF-8: save the file as UTF-8",
  blank: "this field is empty. If it is a cell, write its number",
  bullets:
    "every row begins with a dash, which may be a bullet or a minus sign. Remove it, or write -1 with no space",
  numbered: (cause: string) =>
    `${cause}. If the lines begin with line numbers, remove those`,
  ended: (what: string) => `expected ${what}, but the input ends here`,
  notANumber: (word: string, what: string) =>
    `expected a whole number in ${what}, but found "${word}"`,
  wrongCount: (what: string, expected: number, found: number) =>
    `expected ${plural(expected, "number")} in ${what}, ` +
    `but found ${commas(found)}`,
  leftOver: "expected the input to end, but found more numbers",
  unused: (line: number, others: number) =>
    `Note: the numbers on line ${line}` +
    (others ? ` and ${plural(others, "more line")}` : "") +
    " were not used.",
  range: (what: string, low: number, high: number, found: string) =>
    `expected ${what} from ${commas(low)} to ${commas(high)}, ` +
    `but found ${found}`,
  wrongShape: (what: string, found: string) =>
    `expected ${what}, but found ${found}`,
  oneOf: (names: string) => `one of ${names}`,
  grid: "an array of rows",
  row: (size: number) => `a row of ${plural(size, "number")}`,
  array: (length: number) => `an array of ${commas(length)}`,
  object: "an object",
  option: (name: string) => `a whole number for ${name}`,
}, {
  place: (line, column) => `${line}번째 줄, ${column}번째 글자`,
  tooLong: (mebibytes) => `입력이 한도인 ${mebibytes} MiB를 넘습니다`,
  empty: (what) => `입력에 숫자가 없습니다 (필요한 것: ${what})`,
  skipped: (word, error) =>
    `숫자가 아닌 "${word}" 때문에 이 줄을 건너뛰었습니다. 그 뒤에 생긴 오류: ${error}`,
  manySkipped: (most) => `주석이나 설명인 줄이 ${commas(most)}줄을 넘습니다`,
  encoding:
    ". 이 줄에 UTF-8이 아닌 글자가 있습니다. UTF-8로 다시 저장해 주세요",
  blank: "빈 값이 있습니다. 격자의 칸이라면 숫자를 적어 주세요",
  bullets:
    "모든 행이 -로 시작해서 글머리 기호인지 음수 부호인지 알 수 없습니다. 기호라면 지우고, 음수라면 -1처럼 붙여 써 주세요",
  numbered: (cause) =>
    `${cause}. 줄마다 앞에 줄 번호가 붙어 있다면 지워 주세요`,
  ended: (what) => `입력이 여기서 끝납니다 (더 필요한 것: ${what})`,
  notANumber: (word, what) =>
    `${what}에는 정수가 와야 하는데, 정수가 아닌 값이 있습니다: "${word}"`,
  wrongCount: (what, expected, found) =>
    `${what}에는 수가 ${commas(expected)}개 있어야 하는데 ` +
    `${commas(found)}개 있습니다`,
  leftOver: "입력이 끝나야 하는데 수가 더 있습니다",
  unused: (line, others) =>
    `참고: ${line}번째 줄${others ? ` 외 ${commas(others)}줄` : ""}에 있는 ` +
    "수는 쓰지 않았습니다.",
  range: (what, low, high, found) =>
    `${what}: ${commas(low)} 이상 ${commas(high)} 이하의 정수여야 합니다 ` +
    `(읽은 값: ${found})`,
  wrongShape: (what, found) =>
    `형태가 맞지 않습니다 (필요한 것: ${what}, 읽은 값: ${found})`,
  oneOf: (names) => `${names} 중 하나`,
  grid: "행의 배열",
  row: (size) => `수 ${commas(size)}개로 된 행`,
  array: (length) => `길이가 ${commas(length)}인 배열`,
  object: "객체",
  option: (name) => `${name} 값`,
});
