import { translated } from "../../core/language.ts";

export const say = translated({
  stubs: {
    bounce:
      "Return the heading of a ball after it hits a block.\nThe solid parts of the blocks are 1 ◣, 2 ◤, 3 ◥, 4 ◢ and 5 ■.",
    pairWormholes:
      "Return a dict from each wormhole's number, 6 to 10, to its two cells (r, c).\nThe board comes inside its wall of 5s, and r and c are indexes into it.",
  },
}, {
  stubs: {
    bounce:
      "공이 블록에 부딪힌 뒤의 방향을 돌려줍니다.\n블록의 모양은 1 ◣, 2 ◤, 3 ◥, 4 ◢, 5 ■입니다.",
    pairWormholes:
      "웜홀 번호(6~10)마다 두 칸 (r, c)의 리스트를 담은 딕셔너리를 돌려줍니다.\nboard는 5로 된 벽에 둘러싸여 있고, r과 c는 board의 인덱스입니다.",
  },
});
