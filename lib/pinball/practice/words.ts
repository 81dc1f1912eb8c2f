import { translated } from "../../core/language.ts";

export const say = translated({
  "partner-in-same-line": {
    title: "seeking a wormhole's partner in another row and another column",
    fix:
      "Partners may share a row or a column. Another cell is one whose row or column differs.",
  },
  "no-return-check": {
    title: "never testing for the return to the start",
    fix:
      "After every step, end the game if the ball is on its start cell. Stopping at the first reversal is not enough.",
  },
  "memo-by-state": {
    title: "pruning or memoising by cell and heading",
    fix: "Where a game ends depends on where it began, so play every start.",
  },
  "shared-wormhole-table": {
    title: "wormhole tables indexed by row or column alone",
    fix:
      "Wormholes in one row or column overwrite each other. Keep the two cells under the wormhole's number.",
  },
  "half-updated-jump": {
    title: "changing the row before looking up the column in a jump",
    fix: "Read both new coordinates first, then assign them.",
  },
  "edge-cell-skipped": {
    title: "skipping the border cell on the way back from the wall",
    fix:
      "Let the ball step into the wall and back, so that a block or wormhole on the border acts again.",
  },
  "same-heading-only": {
    title: "ending at the start cell only with the first heading",
    fix: "Any heading counts. Compare the cell alone.",
  },
  "scoring-wormholes": {
    title: "scoring wormholes",
    fix: "Only blocks and walls score.",
  },
  "not-scoring-walls": {
    title: "not scoring walls",
    fix: "A wall scores 1, just as block 5 does.",
  },
  "starting-on-blocks": {
    title: "starting on cells that are not empty",
    fix: "Start only on cells that hold 0.",
  },
  "state-left-over": {
    title: "keeping something from the board before",
    fix:
      "Each board is right by itself. Reset the best score, the wormholes and the wall for every board.",
  },
  "recursion-depth": {
    title: "one recursive call for each step",
    fix: "A game can last 20,000 steps, which overflows the stack. Use a loop.",
  },
}, {
  "partner-in-same-line": {
    title: "웜홀의 짝을 행과 열이 모두 다른 칸에서만 찾는 실수",
    fix:
      "짝은 같은 행이나 같은 열에 있을 수도 있습니다. 행 또는 열이 다르면 다른 칸입니다.",
  },
  "no-return-check": {
    title: "출발 칸으로 돌아왔는지 확인하지 않는 실수",
    fix:
      "한 칸 움직일 때마다 출발 칸인지 확인해 주세요. 처음 되돌아갈 때 멈추는 것만으로는 부족합니다.",
  },
  "memo-by-state": {
    title: "(칸, 방향)으로 가지치기나 메모이제이션을 하는 실수",
    fix:
      "게임이 끝나는 곳은 출발 칸에 따라 달라집니다. 모든 출발을 끝까지 시뮬레이션해 주세요.",
  },
  "shared-wormhole-table": {
    title: "웜홀 표를 행이나 열만으로 찾는 실수",
    fix:
      "같은 행이나 열에 있는 웜홀끼리 값을 덮어씁니다. 웜홀 번호마다 두 칸을 저장해 주세요.",
  },
  "half-updated-jump": {
    title: "웜홀 이동에서 행을 바꾼 뒤에 열을 찾는 실수",
    fix: "새 좌표 두 개를 먼저 읽고 나서 대입해 주세요.",
  },
  "edge-cell-skipped": {
    title: "벽에서 돌아올 때 가장자리 칸을 건너뛰는 실수",
    fix:
      "공이 벽까지 들어갔다가 나오게 해야 가장자리의 블록이나 웜홀이 다시 작용합니다.",
  },
  "same-heading-only": {
    title: "출발할 때와 방향까지 같아야 끝내는 실수",
    fix: "방향은 상관없습니다. 칸만 비교해 주세요.",
  },
  "scoring-wormholes": {
    title: "웜홀에도 점수를 주는 실수",
    fix: "점수는 블록과 벽에서만 얻습니다.",
  },
  "not-scoring-walls": {
    title: "벽에 점수를 주지 않는 실수",
    fix: "벽도 5번 블록처럼 1점입니다.",
  },
  "starting-on-blocks": {
    title: "빈 칸이 아닌 곳에서 출발하는 실수",
    fix: "값이 0인 칸에서만 출발해 주세요.",
  },
  "state-left-over": {
    title: "앞 게임판의 값이 남아 있는 실수",
    fix:
      "게임판을 하나씩 넣으면 맞습니다. 테스트 케이스마다 최고 점수, 웜홀, 벽을 초기화해 주세요.",
  },
  "recursion-depth": {
    title: "한 칸마다 재귀 호출을 하는 실수",
    fix:
      "한 게임이 20,000걸음까지 이어져 스택이 넘칩니다. 반복문으로 바꿔 주세요.",
  },
});
