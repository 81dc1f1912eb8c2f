import { translated } from "../core/language.ts";

export const say = translated({
  guessed: (name: string) => `Read as ${name}.`,
  assumed: (name: string) => ` (assuming ${name}; if not, name the problem)`,
  which: (names: string[]) => `is this ${names.join(" or ")}? Name the problem`,
}, {
  guessed: (name) => `${name} 문제로 읽었습니다.`,
  assumed: (name) => ` (${name} 문제로 읽음. 아니라면 문제를 골라 주세요)`,
  which: (names) => `${names.join(", ")} 중 어느 문제인지 골라 주세요`,
});
