// A rain solution with one mistake in it, for the lesson on mistakes to find.

const text = await new Response(Deno.stdin.readable).text();
const numbers = text.trim().split(/\s+/).map(Number);
const [n, m] = numbers.splice(0, 2);
const water = Array.from({ length: n }, () => numbers.splice(0, n));

const DOWN = [0, -1, -1, -1, 0, 1, 1, 1];
const RIGHT = [-1, -1, 0, 1, 1, 1, 0, -1];
const wrap = (index: number): number => ((index % n) + n) % n;

let clouds = [[n - 2, 0], [n - 2, 1], [n - 1, 0], [n - 1, 1]];
for (let round = 0; round < m; round++) {
  const [d, s] = numbers.splice(0, 2);
  const wet = clouds.map((
    [r, c],
  ) => [wrap(r + DOWN[d - 1] * s), wrap(c + RIGHT[d - 1] * s)]);
  for (const [r, c] of wet) water[r][c] += 1;
  for (const [r, c] of wet) {
    for (const i of [1, 3, 5, 7]) {
      if (water[r + DOWN[i]]?.[c + RIGHT[i]] > 0) water[r][c] += 1;
    }
  }
  const isWet = new Set(wet.map(String));
  clouds = [];
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      if (water[r][c] > 2 && !isWet.has(`${r},${c}`)) {
        water[r][c] -= 2;
        clouds.push([r, c]);
      }
    }
  }
}
console.log(water.flat().reduce((sum, amount) => sum + amount));
