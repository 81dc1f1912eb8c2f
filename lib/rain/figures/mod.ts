/**
 * Figures of the rain problem. Each takes plain data, and shows itself in a
 * cell.
 *
 * @module
 */

export { flows, totals } from "./charts.ts";
export { input, overview } from "./overview.ts";
export { diagonals, move } from "./rules.ts";
export { change, compare, grid, player, round } from "./states.ts";
export { mistake } from "./mistake.ts";
export { planes } from "./bits.ts";
