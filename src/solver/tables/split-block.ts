import type { Values } from './growing-table.ts';

/** Heaps are taken in blocks of 16, so that a part is fetched once for 16 splits. */
export const BLOCK = 16;

/** A constant, so that the engine compiles its address and length into the loop. */
const MARKS = new Uint8Array(2 ** 16);

/**
 * Splits each of `parts` off `rest` and off the rest of a block of heaps after it. Where heap i of
 * the block has a split worth v, it sets `seen[BLOCK * v + i]`.
 */
export function splitBlock(
  cells: Values,
  rest: number,
  parts: Int32Array,
  start: number,
  end: number,
  seen: Uint8Array,
): void {
  if (start === end) return;
  if (seen.length > MARKS.length || cells.BYTES_PER_ELEMENT !== 2) {
    for (let i = start; i < end; i++) {
      for (let lane = 0; lane < BLOCK; lane++) {
        seen[BLOCK * (cells[parts[i]] ^ cells[rest + lane - parts[i]]) + lane] = 1;
      }
    }
    return;
  }
  MARKS.set(seen);
  splitInPairs(new DataView(cells.buffer), rest, parts, start, end);
  seen.set(MARKS.subarray(0, seen.length));
}

/**
 * Most of the time goes here. Cells are read two to an integer. Reading all before writing any spares
 * the engine from checking the view afresh after each write, and `| 0` from checking for overflow.
 */
function splitInPairs(
  cells: DataView,
  rest: number,
  parts: Int32Array,
  start: number,
  end: number,
): void {
  for (let i = start; i < end; i++) {
    const twice = Math.imul(cells.getUint16(parts[i] << 1, true), 0x10001);
    const at = (rest - parts[i]) << 1;
    const a = cells.getInt32(at, true);
    const b = cells.getInt32((at + 4) | 0, true);
    const c = cells.getInt32((at + 8) | 0, true);
    const d = cells.getInt32((at + 12) | 0, true);
    const e = cells.getInt32((at + 16) | 0, true);
    const f = cells.getInt32((at + 20) | 0, true);
    const g = cells.getInt32((at + 24) | 0, true);
    const h = cells.getInt32((at + 28) | 0, true);
    markPair(a ^ twice, 0x10000);
    markPair(b ^ twice, 0x30002);
    markPair(c ^ twice, 0x50004);
    markPair(d ^ twice, 0x70006);
    markPair(e ^ twice, 0x90008);
    markPair(f ^ twice, 0xb000a);
    markPair(g ^ twice, 0xd000c);
    markPair(h ^ twice, 0xf000e);
  }
}

/** Each half of `values` is a split's value, and that half of `lanes` its heap's place in the block. */
const markPair = (values: number, lanes: number): void => {
  const slots = (values << 4) | lanes;
  MARKS[slots & 0xffff] = 1;
  MARKS[slots >>> 16] = 1;
};
