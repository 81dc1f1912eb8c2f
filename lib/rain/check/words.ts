import { translated } from "../../core/language.ts";

export const say = translated({
  watched: {
    grid: "grid",
    round: (round: number) => `round ${round}`,
    rainfall: (round: number) =>
      "The grid does not show the clouds, so the cause may be the rain itself, the move, or " +
      (round > 1
        ? "the clouds made in the round before."
        : "the first clouds."),
    later:
      "It was right in round 1. So look also at what the round before leaves behind, " +
      "such as marks on wet cells that are not cleared.",
  },
  differAt: (round: number, phase: string) =>
    phase === "start"
      ? "The runs part at the start"
      : `The runs part in round ${round}, at ${
        {
          move: "the move",
          rainfall: "the rain",
          copyWater: "the water-copy",
          makeClouds: "the new clouds",
        }[phase]
      }`,
  clouds: "clouds",
  // A title and a fix for each name. mistakes.ts fills the gaps, such as {0}.
  // deno-fmt-ignore
  mistakes: {
    "stops-without-clouds": ["stopping once no cloud is left", "A move with no clouds still makes new ones. Play all M moves."],
    "copy-while-raining": ["raining and copying in one loop", "Let all the rain fall first, then count diagonals in a second loop."],
    "clouds-before-copy": ["making clouds before all the copying is done", "A new cloud can empty a cell that a wet neighbour should still count. Finish the copying first."],
    "negative-remainder": ["a negative remainder in the move", "The distance can exceed N, so adding N once is not enough. Use ((x + d * s) % N + N) % N."],
    "more-than-two": ['reading "2 or more" as "more than 2"', "A cell with exactly 2 makes a cloud. Use >= 2."],
    "wrapping-diagonals": ["diagonals that wrap around the edges", "Only clouds wrap. Skip a diagonal that is off the grid."],
    "clouds-on-wet-cells": ["making clouds on cells that were just rained on", "Mark the cells where the clouds landed, and skip them in this round."],
    "directions-from-zero": ["directions counted from 0", "The input counts them from 1. Subtract 1, or give the table an unused first entry."],
    "list-lookup": ["looking wet cells up in a list", "That searches the list once for every cell. Mark them in an N×N array of booleans, or a set."],
    "stepping": ["moving clouds one cell at a time", "Jump the whole distance at once, with a modulo."],
    "wrong-corner": ["starting the four clouds in the wrong place", "The first clouds are on rows N − 2 and N − 1, columns 0 and 1, counted from 0."],
    "first-cloud": ["misplacing one of the first clouds", "The first clouds are on rows N − 2 and N − 1, columns 0 and 1, counted from 0."],
    "turned-directions": ["a table of directions that begins at {0}", "Directions 1 to 8 are ← ↖ ↑ ↗ → ↘ ↓ ↙, and up is row − 1."],
    "mirrored-directions": ["a mirrored table of directions, where 1 is {0} and 3 is {1}", "Directions 1 to 8 are ← ↖ ↑ ↗ → ↘ ↓ ↙, and up is row − 1."],
    "direction-entry": ["giving direction {0} the step {1}", "As (row, column), it should be {2}."],
    "clouds-stop": ["stopping the clouds at the edge", "They come back in at the opposite edge."],
    "distance": ["moving a cloud by {0}, for a step d and a distance s", "It moves by d × s, in its row and in its column."],
    "rain-amount": ["raining {0} on a cell", "Each cloud rains 1."],
    "negative-index": ["letting an index of −1 read the far side of the grid", "Test 0 <= as well as < N. Python takes −1 for the last row or column."],
    "border-skipped": ["leaving out neighbours that are on the border", "Rows and columns 0 and N − 1 are on the grid."],
    "neighbours": ["looking at the neighbours {0}", "The diagonals are (-1, -1) (-1, 1) (1, -1) (1, 1)."],
    "copy-threshold": ["counting the neighbours that have {0} or more", "Each diagonal neighbour with any water gives exactly 1."],
    "copy-gain": ["adding {0} for each neighbour with water", "Each diagonal neighbour with any water gives exactly 1."],
    "copies-amount": ["adding the neighbours' water, in place of counting them", "Each diagonal neighbour with any water gives exactly 1."],
    "cloud-condition": ["making a cloud where {0}", "A cell makes a cloud if it has 2 or more and is not wet."],
    "no-clouds": ["never making a new cloud", "A cell makes a cloud if it has 2 or more and is not wet."],
    "cloud-cost": ["taking {0} from a cell for its cloud", "A cloud takes 2."],
    "stays-wet": ["keeping cells marked as wet from earlier rounds", "Clear the marks in every round."],
    "clouds-stay": ["keeping the clouds after they have rained", "They vanish. Begin each round's new list empty."],
    "last-clouds-unmade": ["making no clouds in the last round", "The last round has all four phases too."],
  },
}, {
  watched: {
    grid: "격자",
    round: (round) => `${round}라운드`,
    rainfall: (round) =>
      "격자에는 구름이 보이지 않으므로 원인은 비 내리기일 수도, 구름의 이동일 수도, " +
      `${round > 1 ? "앞 라운드에서 만든 구름" : "처음 구름"}일 수도 있습니다.`,
    later: "첫 라운드에는 맞았습니다. 그러니 지우지 않은 젖은 칸 표시처럼 " +
      "앞 라운드에서 넘어온 값도 살펴보세요.",
  },
  differAt: (round, phase) =>
    phase === "start" ? "처음부터 갈라짐" : `${round}라운드의 ${
      {
        move: "구름 이동",
        rainfall: "비",
        copyWater: "물복사버그",
        makeClouds: "구름 생성",
      }[phase]
    } 단계에서 갈라짐`,
  clouds: "구름",
  // deno-fmt-ignore
  mistakes: {
    "stops-without-clouds": ["구름이 없어지면 멈추는 실수", "구름이 없는 이동에서도 새 구름은 생깁니다. 이동 M번을 모두 수행해 주세요."],
    "copy-while-raining": ["비와 물복사버그를 한 반복문에서 처리하는 실수", "비를 모두 내린 다음, 두 번째 반복문에서 대각선을 세어 주세요."],
    "clouds-before-copy": ["물복사버그가 끝나기 전에 구름을 만드는 실수", "새 구름이 물을 가져가면 대각선으로 세어야 할 칸이 빌 수 있습니다. 물복사버그를 먼저 끝내 주세요."],
    "negative-remainder": ["구름 이동에서 나머지가 음수가 되는 실수", "거리가 N보다 클 수 있어 N을 한 번 더해서는 부족합니다. ((x + d * s) % N + N) % N으로 계산해 주세요."],
    "more-than-two": ['"2 이상"을 "2 초과"로 읽은 실수', "물이 정확히 2인 칸에도 구름이 생깁니다. >= 2로 비교해 주세요."],
    "wrapping-diagonals": ["대각선도 반대편으로 이어 버리는 실수", "반대편으로 이어지는 것은 구름 이동뿐입니다. 격자 밖의 대각선은 건너뛰어 주세요."],
    "clouds-on-wet-cells": ["방금 비가 내린 칸에 구름을 만드는 실수", "구름이 도착한 칸을 표시해 두고 그 라운드에서는 건너뛰어 주세요."],
    "directions-from-zero": ["방향을 0부터 세는 실수", "입력의 방향은 1부터입니다. 1을 빼거나 방향 배열 맨 앞에 빈 칸을 하나 두세요."],
    "list-lookup": ["비가 내린 칸을 리스트에서 찾는 실수", "칸마다 리스트 전체를 뒤지게 됩니다. N×N 방문 배열이나 집합에 표시해 주세요."],
    "stepping": ["구름을 한 칸씩 옮기는 실수", "나머지 연산으로 한 번에 옮겨 주세요."],
    "wrong-corner": ["처음 구름 네 개를 엉뚱한 자리에 놓는 실수", "처음 구름은 0부터 셌을 때 N − 2, N − 1행의 0, 1열에 있습니다."],
    "first-cloud": ["처음 구름 하나의 위치를 틀리는 실수", "처음 구름은 0부터 셌을 때 N − 2, N − 1행의 0, 1열에 있습니다."],
    "turned-directions": ["방향 배열이 {0}부터 시작하는 실수", "1번부터 8번 방향은 ← ↖ ↑ ↗ → ↘ ↓ ↙이고, 위쪽은 행이 1 줄어드는 쪽입니다."],
    "mirrored-directions": ["방향 배열이 뒤집혀 1번이 {0}, 3번이 {1}인 실수", "1번부터 8번 방향은 ← ↖ ↑ ↗ → ↘ ↓ ↙이고, 위쪽은 행이 1 줄어드는 쪽입니다."],
    "direction-entry": ["{0}번 방향의 변화량을 잘못 적은 실수: {1}", "맞는 (행, 열) 변화량: {2}"],
    "clouds-stop": ["구름이 가장자리에서 멈추는 실수", "가장자리를 넘은 구름은 반대편으로 들어옵니다."],
    "distance": ["변화량 d, 거리 s일 때 구름을 {0}만큼 옮기는 실수", "행과 열 모두 d × s만큼 옮겨야 합니다."],
    "rain-amount": ["비를 {0}만큼 내리는 실수", "구름 하나는 비를 1만큼 내립니다."],
    "negative-index": ["인덱스 −1이 격자의 반대편을 읽는 실수", "< N뿐 아니라 0 <=도 확인해 주세요. Python에서 −1은 마지막 행이나 열입니다."],
    "border-skipped": ["가장자리에 있는 이웃을 빼먹는 실수", "0과 N − 1도 격자 안입니다."],
    "neighbours": ["대각선을 잘못 적은 실수: {0}", "대각선은 (-1, -1) (-1, 1) (1, -1) (1, 1)입니다."],
    "copy-threshold": ["물이 {0} 이상인 이웃을 세는 실수", "물이 조금이라도 있는 대각선 칸마다 정확히 1씩 더합니다."],
    "copy-gain": ["물이 있는 이웃마다 {0}만큼 더하는 실수", "물이 조금이라도 있는 대각선 칸마다 정확히 1씩 더합니다."],
    "copies-amount": ["이웃의 수가 아니라 물의 양을 더하는 실수", "물이 조금이라도 있는 대각선 칸마다 정확히 1씩 더합니다."],
    "cloud-condition": ["구름이 생기는 조건을 잘못 쓴 실수: {0}", "물이 2 이상이고 방금 비가 내리지 않은 칸에 구름이 생깁니다."],
    "no-clouds": ["새 구름을 하나도 만들지 않는 실수", "물이 2 이상이고 방금 비가 내리지 않은 칸에 구름이 생깁니다."],
    "cloud-cost": ["구름을 만들 때 물을 {0}만큼 빼는 실수", "구름 하나에 물이 2 줄어듭니다."],
    "stays-wet": ["이전 라운드의 비 표시가 남아 있는 실수", "라운드마다 표시를 초기화해 주세요."],
    "clouds-stay": ["비를 내린 구름이 남아 있는 실수", "비를 내린 구름은 사라집니다. 구름 목록을 비우고 새로 만들어 주세요."],
    "last-clouds-unmade": ["마지막 라운드에 구름을 만들지 않는 실수", "마지막 라운드도 네 단계를 모두 거칩니다."],
  },
});
