import { translated } from "../../core/language.ts";

export const say = translated({
  stubs: {
    move:
      "Return the cells (r, c) of the clouds after they move.\nThe grid is n by n, and its edges wrap around.",
    rainfall: "Rain on the wet cells, a list of (r, c). Change water in place.",
    copyWater:
      "Give each wet cell 1 for each diagonal neighbour that holds water.\nChange water in place.",
    makeClouds:
      "Each cell with 2 or more, unless it is wet, pays 2 for a cloud.\nChange water in place, and return the cells (r, c) of the new clouds.",
  },
}, {
  stubs: {
    move:
      "구름이 이동한 뒤의 칸 (r, c)들을 리스트로 돌려줍니다.\n격자는 n×n이고, 양 끝은 서로 이어져 있습니다.",
    rainfall: "wet의 칸 (r, c)마다 비를 내립니다. water를 직접 바꿉니다.",
    copyWater:
      "wet의 칸마다 물이 있는 대각선 이웃의 수만큼 물을 더합니다.\nwater를 직접 바꿉니다.",
    makeClouds:
      "wet에 없고 물이 2 이상인 칸마다 물 2로 구름을 만듭니다.\nwater를 직접 바꾸고, 새 구름의 칸 (r, c)들을 리스트로 돌려줍니다.",
  },
});
