/** The most that gridbook accepts. The judges' own limits are far lower. */
export const LIMITS = {
  textBytes: 64 * 1024 * 1024,
  rain: { size: 1_000, moves: 10_000, water: 1_000_000, distance: 1e9 },
  pinball: { size: 2_000 },
} as const;

/** What the judges promise about their inputs, and the time that they allow. */
export const JUDGE = {
  rain: { size: 50, moves: 100, water: 100, distance: 50, seconds: 1 },
  pinball: {
    minSize: 5,
    size: 100,
    boards: 50,
    blackHoles: 5,
    seconds: 3,
    pythonSeconds: 15,
  },
} as const;
