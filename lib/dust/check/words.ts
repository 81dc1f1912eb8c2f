import { translated } from "../../core/language.ts";

export const say = translated({
  watched: {
    grid: "room",
    round: (second: number) => `second ${second}`,
    later:
      "It was right in second 1. So look also at what the second before leaves behind, " +
      "such as the purifier's -1s, or a second grid that is not cleared.",
  },
  differAt: (second: number, phase: string) =>
    `The runs part in second ${second}, at the ${
      phase === "spread" ? "spreading" : "blowing"
    }`,
  // deno-fmt-ignore
  mistakes: {
    "in-place": ["spreading in place", "All cells spread at once. Work out each share from the old room, and add it up in a second one."],
    "into-purifier": ["spreading into the purifier", "The purifier is no neighbour. A cell beside it keeps that share."],
    "overwritten": ["shifting a loop in the order that overwrites it", "Read each cell before it is written to: carry the old value along, or go against the air."],
    "purifier-counted": ["adding the purifier's two -1s to the total", "Add up only the cells that hold dust."],
  },
}, {
  watched: {
    grid: "방",
    round: (second) => `${second}초`,
    later:
      "첫 1초는 맞았습니다. 그러니 공기청정기의 -1이나 비우지 않은 임시 격자처럼 " +
      "이전 초에서 넘어온 값도 살펴보세요.",
  },
  differAt: (second, phase) =>
    `${second}초의 ${phase === "spread" ? "확산" : "순환"} 단계에서 갈라짐`,
  // deno-fmt-ignore
  mistakes: {
    "in-place": ["제자리에서 확산시키는 실수", "확산은 모든 칸에서 동시에 일어납니다. 나눠 줄 양은 원래 격자에서 구하고, 결과는 새 격자에 더해 주세요."],
    "into-purifier": ["공기청정기 쪽으로도 확산시키는 실수", "공기청정기로는 확산되지 않습니다. 그 몫은 원래 칸에 남습니다."],
    "overwritten": ["값을 덮어쓰는 순서로 미는 실수", "칸에 쓰기 전에 원래 값을 먼저 읽어야 합니다. 앞 칸의 값을 변수에 들고 가거나, 바람의 반대 방향으로 당겨 주세요."],
    "purifier-counted": ["공기청정기의 -1 두 개까지 더하는 실수", "미세먼지가 있는 칸만 더해 주세요."],
  },
});
