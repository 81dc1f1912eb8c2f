import { translated } from "../../core/language.ts";

export const say = translated({
  stubs: {
    spread:
      "Return the room after all its dust has spread once. The purifier is two -1s.",
    loop:
      "Return the cells (r, c) that the air passes, in order, without the purifier's.\nIt leaves the purifier along row start, and comes back by row edge.",
    blow: "Return the room after the dust has moved one cell along both loops.",
    total: "Return how much dust there is in the room.",
    solve: "Return how much dust is left after so many seconds.",
    totals:
      "Return a list of the total dust at the start, and after each second.",
  },
  yourAnswer: (answer: number) => `Your solve gives: ${answer}`,
}, {
  stubs: {
    spread:
      "미세먼지가 한 번 확산한 뒤의 방을 돌려줍니다. 공기청정기는 -1인 두 칸입니다.",
    loop:
      "바람이 지나는 칸 (r, c)들을 순서대로 돌려줍니다. 공기청정기의 칸은 뺍니다.\n바람은 start 행으로 나가서 edge 행을 거쳐 돌아옵니다.",
    blow: "두 순환 경로를 따라 미세먼지가 한 칸씩 이동한 뒤의 방을 돌려줍니다.",
    total: "방에 있는 미세먼지의 합을 돌려줍니다.",
    solve: "seconds초가 지난 뒤 남은 미세먼지의 합을 돌려줍니다.",
    totals: "미세먼지의 합을 처음부터 1초마다 구해 리스트로 돌려줍니다.",
  },
  yourAnswer: (answer) => `내 solve의 답: ${answer}`,
});
