import { translated } from "../../core/language.ts";

export const say = translated({
  differAt: (from: string, step: number) =>
    `${from}, the runs part at step ${step}`,
  ball: (cell: string, heading: string, score: number, ended: boolean) =>
    `on ${cell} going ${heading}, score ${score}${
      ended ? ", and the game ends" : ""
    }`,
  stopped: "has stopped",
  unplayed: (from: string) =>
    `${from} is the best game, and your program never plays it.`,
  extra: (from: string) => `${from} is no game, but your program plays it.`,
  // A title and a fix for each name. mistakes.ts fills the gaps, such as {0}.
  // deno-fmt-ignore
  mistakes: {
    "partner-in-same-line": ["seeking a wormhole's partner in another row and another column", "Partners may share a row or a column. Another cell is one whose row or column differs."],
    "no-return-check": ["never testing for the return to the start", "After every step, end the game if the ball is on its start cell. Stopping at the first reversal is not enough."],
    "memo-by-state": ["pruning or memoising by cell and heading", "Where a game ends depends on where it began, so play every start."],
    "shared-wormhole-table": ["wormhole tables indexed by row or column alone", "Wormholes in one row or column overwrite each other. Keep the two cells under the wormhole's number."],
    "half-updated-jump": ["changing the row before looking up the column in a jump", "Read both new coordinates first, then assign them."],
    "edge-cell-skipped": ["skipping the border cell on the way back from the wall", "Let the ball step into the wall and back, so that a block or wormhole on the border acts again."],
    "same-heading-only": ["ending at the start cell only with the first heading", "Any heading counts. Compare the cell alone."],
    "scoring-wormholes": ["scoring wormholes", "Only blocks and walls score."],
    "not-scoring-walls": ["not scoring walls", "A wall scores 1, just as block 5 does."],
    "starting-on-blocks": ["starting on cells that are not empty", "Start only on cells that hold 0."],
    "state-left-over": ["keeping something from the board before", "Each board is right by itself. Reset the best score, the wormholes and the wall for every board."],
    "recursion-depth": ["one recursive call for each step", "A game can last 20,000 steps, which overflows the stack. Use a loop."],
    "bounce-entry": ["your bounce table sends a ball going {0} at block {1} {2}", "It should go {3}."],
    "step-entry": ["giving the heading {0} the step {1}, in the table of steps that the bounces use", "As (row, column), it should be {2}."],
    "block-ignored": ["rolling over block {0}", "All of 1 to 5 are blocks."],
    "slopes-swapped": ["taking blocks 1 to 4 for {0}", "They are ◣ ◤ ◥ ◢. Check too that up is row − 1, and that a heading is where the ball is going."],
    "wall-ends": ["ending the game at the wall", "The wall scores 1 and sends the ball back."],
    "no-jump": ["rolling over wormholes", "A ball comes out of the other end, with the same heading."],
    "wormhole-ignored": ["rolling over wormhole {0}", "All of 6 to 10 are wormholes."],
    "one-way-wormhole": ["always leaving a wormhole by the same end", "A ball comes out of the other end, with the same heading."],
    "wormhole-turns": ["turning the ball round in a wormhole", "A ball comes out of the other end, with the same heading."],
    "home-test": ["ending the game where {0}", "It ends where both the row and the column are the start's."],
    "hole-ignored": ["not ending the game in a black hole", "A cell of −1 ends it, and so does the start cell."],
    "block-points": ["scoring {0} for a block", "Each hit scores 1."],
    "hole-score": ["changing the score in a black hole", "A black hole ends the game, and the score stands as it is."],
    "first-score": ["counting from 1", "A game's score, and the best score, start at 0."],
    "shortcut-sum": ["scoring {0} at a flat side, after k turns", "It is 2k + 1: k out, the flat side, and k back."],
    "heading-untried": ["never starting a ball going {0}", "Try all four headings from every empty cell."],
    "wall-starts-untried": ["skipping the starts that face the wall", "Such a game scores 1, which can be the best."],
    "border-untried": ["skipping starts on the border", "Try all four headings from every empty cell."],
  },
}, {
  differAt: (from, step) => `${from}: ${step}번째 걸음에서 갈라짐`,
  ball: (cell, heading, score, ended) =>
    `${cell}에서 ${heading} 방향, ${score}점${ended ? ", 게임 끝" : ""}`,
  stopped: "이미 멈춤",
  unplayed: (from) =>
    `${from}하는 게임이 최고 점수인데, 내 프로그램은 이 게임을 하지 않습니다.`,
  extra: (from) => `${from}할 수는 없는데, 내 프로그램은 이 게임을 합니다.`,
  // deno-fmt-ignore
  mistakes: {
    "partner-in-same-line": ["웜홀의 짝을 행과 열이 모두 다른 칸에서만 찾는 실수", "짝은 같은 행이나 같은 열에 있을 수도 있습니다. 행 또는 열이 다르면 다른 칸입니다."],
    "no-return-check": ["출발 칸으로 돌아왔는지 확인하지 않는 실수", "한 칸 움직일 때마다 출발 칸인지 확인해 주세요. 처음 되돌아갈 때 멈추는 것만으로는 부족합니다."],
    "memo-by-state": ["(칸, 방향)으로 가지치기나 메모이제이션을 하는 실수", "게임이 끝나는 곳은 출발 칸에 따라 달라집니다. 모든 출발을 끝까지 시뮬레이션해 주세요."],
    "shared-wormhole-table": ["웜홀 표를 행이나 열만으로 찾는 실수", "같은 행이나 열에 있는 웜홀끼리 값을 덮어씁니다. 웜홀 번호마다 두 칸을 저장해 주세요."],
    "half-updated-jump": ["웜홀 이동에서 행을 바꾼 뒤에 열을 찾는 실수", "새 좌표 두 개를 먼저 읽고 나서 대입해 주세요."],
    "edge-cell-skipped": ["벽에서 돌아올 때 가장자리 칸을 건너뛰는 실수", "공이 벽까지 들어갔다가 나오게 해야 가장자리의 블록이나 웜홀이 다시 작용합니다."],
    "same-heading-only": ["출발할 때와 방향까지 같아야 끝내는 실수", "방향은 상관없습니다. 칸만 비교해 주세요."],
    "scoring-wormholes": ["웜홀에도 점수를 주는 실수", "점수는 블록과 벽에서만 얻습니다."],
    "not-scoring-walls": ["벽에 점수를 주지 않는 실수", "벽도 5번 블록처럼 1점입니다."],
    "starting-on-blocks": ["빈 칸이 아닌 곳에서 출발하는 실수", "값이 0인 칸에서만 출발해 주세요."],
    "state-left-over": ["앞 게임판의 값이 남아 있는 실수", "게임판을 하나씩 넣으면 맞습니다. 테스트 케이스마다 최고 점수, 웜홀, 벽을 초기화해 주세요."],
    "recursion-depth": ["한 칸마다 재귀 호출을 하는 실수", "한 게임이 20,000걸음까지 이어져 스택이 넘칩니다. 반복문으로 바꿔 주세요."],
    "bounce-entry": ["{1}번 블록에 {0} 방향으로 들어온 공을 {2} 방향으로 보내는 실수", "{3} 방향으로 가야 합니다."],
    "step-entry": ["방향 배열에서 {0} 방향의 변화량을 잘못 적은 실수: {1}", "맞는 (행, 열) 변화량: {2}"],
    "block-ignored": ["{0}번 블록을 그냥 지나치는 실수", "1번부터 5번까지가 모두 블록입니다."],
    "slopes-swapped": ["1~4번 블록을 {0} 모양으로 다루는 실수", "맞는 모양은 ◣ ◤ ◥ ◢입니다. 위쪽이 행이 줄어드는 쪽인지, 방향이 공이 나아가는 쪽인지도 확인해 주세요."],
    "wall-ends": ["벽에서 게임을 끝내는 실수", "벽은 1점을 주고 공을 되돌려 보냅니다."],
    "no-jump": ["웜홀을 그냥 지나치는 실수", "공은 같은 방향을 유지한 채 반대쪽 웜홀로 나옵니다."],
    "wormhole-ignored": ["{0}번 웜홀을 그냥 지나치는 실수", "6번부터 10번까지가 모두 웜홀입니다."],
    "one-way-wormhole": ["웜홀에서 언제나 같은 쪽으로 나오는 실수", "공은 같은 방향을 유지한 채 반대쪽 웜홀로 나옵니다."],
    "wormhole-turns": ["웜홀에서 공의 방향을 뒤집는 실수", "공은 같은 방향을 유지한 채 반대쪽 웜홀로 나옵니다."],
    "home-test": ["출발 칸 검사를 잘못 쓴 실수: {0}", "행과 열이 모두 출발 칸과 같을 때 끝납니다."],
    "hole-ignored": ["블랙홀에서 게임을 끝내지 않는 실수", "값이 −1인 칸이나 출발 칸에 닿으면 끝납니다."],
    "block-points": ["블록에 {0}점을 주는 실수", "부딪힐 때마다 1점입니다."],
    "hole-score": ["블랙홀에서 점수를 바꾸는 실수", "블랙홀에 빠지면 그때까지의 점수 그대로 끝납니다."],
    "first-score": ["점수를 1부터 세는 실수", "게임의 점수와 최고 점수는 0에서 시작합니다."],
    "shortcut-sum": ["k번 꺾인 뒤 평평한 면에서 {0}점으로 계산하는 실수", "갈 때 k점, 그 자리에서 1점, 올 때 k점이므로 2k + 1점입니다."],
    "heading-untried": ["{0} 방향 출발을 시도하지 않는 실수", "모든 빈 칸에서 네 방향을 다 시도해 주세요."],
    "wall-starts-untried": ["벽을 향한 출발을 건너뛰는 실수", "그런 게임은 1점이고, 그것이 최고 점수일 수도 있습니다."],
    "border-untried": ["가장자리 칸에서 출발하지 않는 실수", "모든 빈 칸에서 네 방향을 다 시도해 주세요."],
  },
});
