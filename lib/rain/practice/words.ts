import { translated } from "../../core/language.ts";

export const say = translated({
  "stops-without-clouds": {
    title: "stopping once no cloud is left",
    fix: "A move with no clouds still makes new ones. Play all M moves.",
  },
  "copy-while-raining": {
    title: "raining and copying in one loop",
    fix: "Let all the rain fall first, then count diagonals in a second loop.",
  },
  "clouds-before-copy": {
    title: "making clouds before all the copying is done",
    fix:
      "A new cloud can empty a cell that a wet neighbour should still count. Finish the copying first.",
  },
  "negative-remainder": {
    title: "a negative remainder in the move",
    fix:
      "The distance can exceed N, so adding N once is not enough. Use ((x + d * s) % N + N) % N.",
  },
  "more-than-two": {
    title: 'reading "2 or more" as "more than 2"',
    fix: "A cell with exactly 2 makes a cloud. Use >= 2.",
  },
  "wrapping-diagonals": {
    title: "diagonals that wrap around the edges",
    fix: "Only clouds wrap. Skip a diagonal that is off the grid.",
  },
  "clouds-on-wet-cells": {
    title: "making clouds on cells that were just rained on",
    fix: "Mark the cells where the clouds landed, and skip them in this round.",
  },
  "directions-from-zero": {
    title: "directions counted from 0",
    fix:
      "The input counts them from 1. Subtract 1, or give the table an unused first entry.",
  },
  "list-lookup": {
    title: "looking wet cells up in a list",
    fix:
      "That searches the list once for every cell. Mark them in an N×N array of booleans, or a set.",
  },
  "stepping": {
    title: "moving clouds one cell at a time",
    fix: "Jump the whole distance at once, with a modulo.",
  },
}, {
  "stops-without-clouds": {
    title: "구름이 없어지면 멈추는 실수",
    fix:
      "구름이 없는 이동에서도 새 구름은 생깁니다. 이동 M번을 모두 수행해 주세요.",
  },
  "copy-while-raining": {
    title: "비와 물복사버그를 한 반복문에서 처리하는 실수",
    fix: "비를 모두 내린 다음, 두 번째 반복문에서 대각선을 세어 주세요.",
  },
  "clouds-before-copy": {
    title: "물복사버그가 끝나기 전에 구름을 만드는 실수",
    fix:
      "새 구름이 물을 가져가면 대각선으로 세어야 할 칸이 빌 수 있습니다. 물복사버그를 먼저 끝내 주세요.",
  },
  "negative-remainder": {
    title: "구름 이동에서 나머지가 음수가 되는 실수",
    fix:
      "거리가 N보다 클 수 있어 N을 한 번 더해서는 부족합니다. ((x + d * s) % N + N) % N으로 계산해 주세요.",
  },
  "more-than-two": {
    title: '"2 이상"을 "2 초과"로 읽은 실수',
    fix: "물이 정확히 2인 칸에도 구름이 생깁니다. >= 2로 비교해 주세요.",
  },
  "wrapping-diagonals": {
    title: "대각선도 반대편으로 이어 버리는 실수",
    fix:
      "반대편으로 이어지는 것은 구름 이동뿐입니다. 격자 밖의 대각선은 건너뛰어 주세요.",
  },
  "clouds-on-wet-cells": {
    title: "방금 비가 내린 칸에 구름을 만드는 실수",
    fix: "구름이 도착한 칸을 표시해 두고 그 라운드에서는 건너뛰어 주세요.",
  },
  "directions-from-zero": {
    title: "방향을 0부터 세는 실수",
    fix:
      "입력의 방향은 1부터입니다. 1을 빼거나 방향 배열 맨 앞에 빈 칸을 하나 두세요.",
  },
  "list-lookup": {
    title: "비가 내린 칸을 리스트에서 찾는 실수",
    fix:
      "칸마다 리스트 전체를 뒤지게 됩니다. N×N 방문 배열이나 집합에 표시해 주세요.",
  },
  "stepping": {
    title: "구름을 한 칸씩 옮기는 실수",
    fix: "나머지 연산으로 한 번에 옮겨 주세요.",
  },
});
