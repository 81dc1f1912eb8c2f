// A grid of numbers as planes of bits, 32 cells to a word.
//
// Column c of a row is bit c % 32 of the row's word c >> 5. Each row ends in at
// least one unused bit, always 0, so a sideways shift never reaches the next row.

import { wrap } from "../../core/grid.ts";

/** A grid of bits, row after row, with a margin of `stride + 1` zeros at each end. */
export type Plane = Int32Array;

export type Layout = {
  size: number;
  /** The words in a row. */
  stride: number;
  /** The index of the first row's first word, and the one after the last row. */
  first: number;
  end: number;
};

export function layOut(size: number): Layout {
  const stride = (size >> 5) + 1;
  return { size, stride, first: stride + 1, end: stride + 1 + size * stride };
}

/** `count` empty planes, cut from one array, as allocating takes as long as a round. */
export function newPlanes({ first, end }: Layout, count: number): Plane[] {
  const length = end + first;
  const memory = new Int32Array(count * length);
  return Array.from(
    { length: count },
    (_, i) => memory.subarray(i * length, (i + 1) * length),
  );
}

/** The binary digits of a grid: digit d of word i is at `i * depth + d`. */
export function toDigits(
  { size, stride, first, end }: Layout,
  grid: number[][],
  depth: number,
): Int32Array {
  const digits = new Int32Array(end * depth);
  for (let row = 0; row < size; row++) {
    const values = grid[row];
    for (let from = 0; from < size; from += 8) {
      const at = (first + row * stride + (from >> 5)) * depth;
      const to = Math.min(size, from + 8);
      // Eight cells and four digits at a time, for as long as there are digits left.
      for (let d = 0, more = 1; more !== 0; d += 4) {
        // Byte k of `bytes` gathers digit d + k of all eight cells.
        let bytes = 0;
        more = 0;
        for (let col = from; col < to; col++) {
          const rest = values[col] >> d;
          // This gives each digit a byte: 0b1011 becomes 0x01_00_01_01.
          const spread = Math.imul(rest & 15, 0x204081) & 0x01010101;
          bytes |= spread << (col & 7);
          more |= rest >> 4;
        }
        for (let k = 0; bytes !== 0; k++, bytes >>>= 8) {
          digits[at + d + k] |= (bytes & 255) << (from & 31);
        }
      }
    }
  }
  return digits;
}

/** The sum of the grid that has these digits. */
export function sumDigits(digits: Int32Array, depth: number): number {
  let sum = 0;
  for (let d = 0; d < depth; d++) {
    let ones = 0;
    for (let at = d; at < digits.length; at += depth) {
      ones += countBits(digits[at]);
    }
    sum += ones * 2 ** d;
  }
  return sum;
}

/** Adds neighbouring bits, then pairs, then fours, then all four bytes. */
function countBits(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Moves every bit of `from` down and right into `to`, wrapping at the edges. */
export function rotate(
  layout: Layout,
  from: Plane,
  to: Plane,
  down: number,
  right: number,
): void {
  const { size, stride } = layout;
  const rows = wrap(down, size);
  const cols = wrap(right, size);
  to.fill(0);
  for (let word = 0; word < stride; word++) {
    // The first `cols` columns are filled by bits that fell off the right edge.
    const wrapped = lowBits(cols - 32 * word);
    const others = lowBits(size - 32 * word) & ~wrapped;
    if (wrapped) copyStrip(layout, from, to, word, wrapped, rows, size - cols);
    if (others) copyStrip(layout, from, to, word, others, rows, -cols);
  }
}

/** In one word of each row, fills the bits of `mask` from `offset` columns on. */
function copyStrip(
  { size, stride, first, end }: Layout,
  from: Plane,
  to: Plane,
  word: number,
  mask: number,
  down: number,
  offset: number,
): void {
  const shift = offset & 31;
  let source = first + word + (offset >> 5);
  let target = first + word + down * stride;
  for (let row = 0; row < size; row++) {
    // In two steps, because a shift by 32 is a shift by 0.
    const high = from[source + 1] << 1 << (31 - shift);
    to[target] |= ((from[source] >>> shift) | high) & mask;
    source += stride;
    target += stride;
    if (target >= end) target -= end - first;
  }
}

/** The lowest `count` bits of a word: none below 0, and all above 32. */
function lowBits(count: number): number {
  return count <= 0 ? 0 : count >= 32 ? -1 : ~(-1 << count);
}
