import type { Values } from './growing-table.ts';

/** The most lucky parts to keep for a value. */
const KEPT = 256;

/**
 * Looks for one split that is worth a given value. A part that has given the value before is likely
 * to give it again, so such lucky parts are tried first. Luck comes in runs, and each success moves a
 * part halfway up its list.
 */
export class SplitSearch {
  /** Splits tried, for the caller to charge and reset. */
  moves = 0;
  private readonly amounts: readonly number[];
  private readonly unequal: boolean;
  /** For each value, pairs: a part plus the amount taken, and the value that must be left. */
  private readonly lucky: number[][] = [];

  constructor(amounts: readonly number[], unequal: boolean) {
    this.amounts = amounts;
    this.unequal = unequal;
  }

  finds(cells: Values, heap: number, value: number): boolean {
    while (value >= this.lucky.length) this.lucky.push([]);
    const lucky = this.lucky[value];
    for (let i = 0; i < lucky.length; i += 2) {
      const taken = lucky[i];
      const needed = lucky[i + 1];
      if (cells[(heap - taken) | 0] !== needed) continue;
      const halfway = (i >> 2) << 1;
      lucky[i] = lucky[halfway];
      lucky[i + 1] = lucky[halfway + 1];
      lucky[halfway] = taken;
      lucky[halfway + 1] = needed;
      this.moves += i >> 1;
      return true;
    }
    this.moves += lucky.length >> 1;
    return this.findsAfresh(cells, heap, value);
  }

  private findsAfresh(cells: Values, heap: number, value: number): boolean {
    // The amounts take turns, since a value may be easy to reach with one and not with another.
    for (let first = 1, next = 64; 2 * first <= heap; first = next, next *= 2) {
      for (const amount of this.amounts) {
        const rest = heap - amount;
        const end = Math.min(next, ((this.unequal ? rest - 1 : rest) >> 1) + 1);
        let part = first;
        while (part < end && (cells[part] ^ cells[rest - part]) !== value) part++;
        this.moves += part - first;
        if (part >= end) continue;
        const lucky = this.lucky[value];
        // In a full list it takes a place in the less lucky half.
        const at = lucky.length < 2 * KEPT ? lucky.length : KEPT + ((2 * heap) % KEPT);
        lucky[at] = part + amount;
        lucky[at + 1] = cells[rest - part];
        return true;
      }
    }
    return false;
  }
}
