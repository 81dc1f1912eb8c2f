import type { Heading } from "../core/grid.ts";
import { commas, plural, translated } from "../core/language.ts";

export const ARROWS: Record<Heading, string> = {
  up: "↑",
  down: "↓",
  left: "←",
  right: "→",
};

export const say = translated({
  countLine: "the first line, the number of boards T",
  sizeLine: "the line with a board's size N",
  boardCount: "a number of boards T",
  size: "a size N",
  tile: "a cell",
  boardRow: (row: number, size: number) => `board row ${row} of ${size}`,
  loneEnd: (tile: number) =>
    `wormhole ${tile} has no partner; expected it twice, but found it once`,
  thirdEnd: (tile: number) =>
    `expected wormhole ${tile} twice, but found it a third time`,
  missing: (count: number, found: number, line: number) =>
    `line ${line} announces ${plural(count, "board")}, ` +
    `but found ${commas(found)}`,
  extraBoard: (count: number, line: number) =>
    `line ${line} announces ${plural(count, "board")}, ` +
    "but one more starts here",
  inferred: (size: number) =>
    `Note: no size was given, so this was read as one ${size}×${size} board.`,
  needsCount: (most: number) =>
    `over ${commas(most)} boards need their number T on the first line`,
  noSize: "more boards follow, so this one needs its size N on a line above",
  labels:
    "the first row and column look like labels. Remove them or, if they are cells, put the size on a line above",
  likeOther:
    'this looks like a rain or dust input. If it is a pinball board, put "1" and its size N on two lines above it',
  countOnly:
    "the size N is missing: it belongs on a line between T and the first row",
  title:
    "three lines of one number stand above the first row, where only T and N belong. If this one is a title, remove it",
  badHeading: 'a heading is "up", "down", "left" or "right"',
  offBoard: (cell: string, last: number) =>
    `the start ${cell} is off the board; rows and columns are 0 to ${last}`,
  notEmpty: (cell: string, tile: number) =>
    `a game starts on an empty cell, but ${cell} holds ${tile}`,
  badStart: "expected a start such as 0,2,left",
  headings: { up: "up", down: "down", left: "left", right: "right" },
  from: (cell: string, heading: string) => `From ${cell} going ${heading}`,
  name: "pinball",
  summary: "pinball (SW Expert Academy 5650)",
  boardHelp: "which board, from 1 (default: 1)",
  startHelp: "such as 0,2,left; cells count from 0 (default: the best)",
}, {
  countLine: "첫 줄(게임판의 수 T)",
  sizeLine: "게임판의 크기 N을 적는 줄",
  boardCount: "게임판의 수 T",
  size: "크기 N",
  tile: "칸에 적힌 값",
  boardRow: (row, size) => `게임판 ${size}행 중 ${row}번째 행`,
  loneEnd: (tile) =>
    `${tile}번 웜홀의 짝이 없습니다. 두 번 나와야 하는데 한 번만 나옵니다`,
  thirdEnd: (tile) =>
    `${tile}번 웜홀은 두 번만 나와야 하는데 세 번째로 나옵니다`,
  missing: (count, found, line) =>
    `${line}번째 줄에는 게임판이 ${commas(count)}개라고 적혀 있는데 ` +
    `${commas(found)}개만 있습니다`,
  extraBoard: (count, line) =>
    `${line}번째 줄에는 게임판이 ${commas(count)}개라고 적혀 있는데 ` +
    "여기서 하나가 더 시작됩니다",
  needsCount: (most) =>
    `게임판이 ${commas(most)}개를 넘으면 첫 줄에 개수 T를 적어야 합니다`,
  noSize:
    "뒤에 게임판이 더 있으므로, 이 게임판도 윗줄에 크기 N이 있어야 합니다",
  inferred: (size) =>
    `참고: 크기가 적혀 있지 않아 ${size}×${size} 게임판 하나로 읽었습니다.`,
  labels:
    "첫 행과 첫 열이 행·열 번호처럼 보입니다. 번호라면 지우고, 칸의 값이라면 윗줄에 크기를 적어 주세요",
  likeOther:
    "비바라기나 미세먼지 문제의 입력처럼 보입니다. 핀볼 게임판이 맞다면 위에 1과 크기 N을 한 줄씩 적어 주세요",
  countOnly: "크기 N이 없습니다. T와 첫 행 사이에 한 줄로 적어 주세요",
  title:
    "첫 행 위에는 T와 N만 와야 하는데, 수 하나짜리 줄이 세 개 있습니다. 이 줄이 제목이라면 지워 주세요",
  badHeading: '방향은 "up", "down", "left", "right" 중 하나여야 합니다',
  offBoard: (cell, last) =>
    `출발 칸 ${cell}의 위치가 게임판 밖입니다. 행과 열은 0부터 ${last}까지입니다`,
  notEmpty: (cell, tile) =>
    `빈 칸에서만 출발할 수 있습니다 (${cell}에 적힌 값: ${tile})`,
  badStart: "출발 위치는 0,2,left처럼 적어 주세요",
  headings: { up: "위", down: "아래", left: "왼쪽", right: "오른쪽" },
  from: (cell, heading) => `${cell}에서 ${heading} 방향으로 출발`,
  name: "핀볼",
  summary: "핀볼 게임 (SW Expert Academy 5650)",
  boardHelp: "몇 번째 게임판인지, 1부터 (기본값: 1)",
  startHelp: "예: 0,2,left. 칸은 0부터 셉니다 (기본값: 최고 점수)",
});
