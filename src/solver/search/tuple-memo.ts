import type { Tuple } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { mapMemo } from './map-memo.ts';
import { OPEN, UNKNOWN, type Memo } from './search.ts';

/** A cell holds its value plus this, so that a fresh cell reads as UNKNOWN. */
const OFFSET = -UNKNOWN;

/** One number for a tuple whose coordinates fit in one, since a text is far slower to hash. */
export function tupleKey(tuple: Tuple): number | string {
  const radix = 2 ** Math.floor(53 / tuple.length) - 1;
  let key = 0;
  for (const coordinate of tuple) {
    if (coordinate >= radix) return tuple.join();
    key = key * radix + coordinate;
  }
  return key;
}

/**
 * A memo for tuples of whole numbers. Those near the origin lie in a box, one typed array that grows
 * along each axis as needed. Those that would make the box too large go in a map.
 */
export class TupleMemo implements Memo<Tuple> {
  extents: number[];
  /** Row by row: the last coordinate varies fastest. */
  cells = new Int32Array(1);
  end = 1;
  readonly offset = OFFSET;
  readonly #outside = mapMemo(tupleKey);

  constructor(coordinates: number) {
    this.extents = Array.from({ length: coordinates }, () => 1);
  }

  get(position: Tuple): number {
    const cell = cellOf(position, this.extents);
    return cell < 0 ? this.#outside.get(position) : this.cells[cell] - OFFSET;
  }

  set(position: Tuple, value: number): void {
    let cell = cellOf(position, this.extents);
    if (cell < 0 && value === OPEN) {
      this.#growToHold(position);
      cell = cellOf(position, this.extents);
    }
    if (cell < 0) this.#outside.set(position, value);
    else this.cells[cell] = value + OFFSET;
  }

  trim(): void {
    this.#outside.trim();
  }

  /** The box never shrinks, so a position that once fell outside it always will. */
  #growToHold(position: Tuple): void {
    const old = this.extents;
    const extents = old.map((extent, axis) => {
      // Odd extents keep the cells of a column from crowding into one line of the processor's cache.
      while (extent <= position[axis]) extent = Math.max(2, 2 * extent - 1);
      return extent;
    });
    const size = extents.reduce((product, extent) => product * extent);
    if (size > 1.1 * LIMITS.tableCells) return;

    const cells = new Int32Array(size);
    const at = old.map(() => 0);
    const width = old.at(-1)!;
    for (let row = 0; row < this.cells.length; row += width) {
      cells.set(this.cells.subarray(row, row + width), cellOf(at, extents));
      for (let axis = at.length - 2; axis >= 0 && ++at[axis] === old[axis]; axis--) at[axis] = 0;
    }
    this.extents = extents;
    this.cells = cells;
    this.end = size;
  }
}

function cellOf(position: Tuple, extents: readonly number[]): number {
  let cell = 0;
  for (let axis = 0; axis < extents.length; axis++) {
    if (position[axis] >= extents[axis]) return -1;
    cell = cell * extents[axis] + position[axis];
  }
  return cell;
}
