import { lengthened, type Values } from './growing-table.ts';

/** With this many parts of each common value, few rare options are left to search for. */
const SAMPLES = 2;

const parityOf = (bits: number): number => (bits === 0 ? 0 : (bits & 1) ^ parityOf(bits >> 1));

/**
 * Sorts heaps into rare and common by a bit mask: a heap is rare if its value has an even number
 * of the masked bits. Then a split has a common value only if exactly one of its parts is rare.
 * Any mask gives right answers; a good one leaves few rare heaps.
 *
 * When every split takes an even amount, or every split an odd one, the parity of the heap itself
 * may count as one more bit of the value. It is the lowest bit of a "key".
 */
export class SparseSpace {
  /** The parts worth splitting off, ascending: every rare heap, and the first few of each key. */
  parts = new Int32Array(64);
  count = 0;
  /** 0 makes every heap rare. It is chosen when no mask would save work. */
  mask = 0;
  private heapsWithKey = new Int32Array(4);
  private keyIsCommon = new Uint8Array(4);
  private nextReview = 32;
  private readonly splitParity: number | undefined;

  constructor(splitAmounts: readonly number[]) {
    const parity = splitAmounts[0] & 1;
    if (splitAmounts.every((amount) => (amount & 1) === parity)) this.splitParity = parity;
  }

  /** Would this heap be common if it had this value? */
  isCommon(heap: number, value: number): boolean {
    const key = this.key(heap, value);
    const { keyIsCommon } = this;
    return (key < keyIsCommon.length ? keyIsCommon[key] : parityOf(key & this.mask)) === 1;
  }

  /** Takes note of the next heap. */
  record(heap: number, value: number): void {
    const key = this.key(heap, value);
    while (key >= this.heapsWithKey.length) this.heapsWithKey = lengthened(this.heapsWithKey, 2);
    if (++this.heapsWithKey[key] > SAMPLES && this.isCommon(heap, value)) return;
    if (this.count === this.parts.length) this.parts = lengthened(this.parts, 2);
    this.parts[this.count++] = heap;
  }

  /** Now and then, looks for a better mask for the heaps below `filled`. */
  review(cells: Values, filled: number): void {
    if (filled < this.nextReview) return;
    this.nextReview = filled + (filled >> 1);
    const mask = this.bestMask();
    this.keyIsCommon = Uint8Array.from(this.heapsWithKey, (_, key) => parityOf(key & mask));
    if (mask === this.mask) return;
    this.mask = mask;
    this.count = 0;
    this.heapsWithKey.fill(0);
    for (let heap = 1; heap < filled; heap++) this.record(heap, cells[heap]);
  }

  /** How many of the parts are at most `largest`. */
  countUpTo(largest: number): number {
    if (this.mask === 0) return Math.max(0, Math.min(largest, this.count));
    let count = this.count;
    while (count > 0 && this.parts[count - 1] > largest) count--;
    return count;
  }

  private key(heap: number, value: number): number {
    return 2 * value + (this.splitParity === undefined ? 0 : (heap ^ this.splitParity) & 1);
  }

  /** The Walsh–Hadamard transform gives rare minus common heaps for every mask at once. */
  private bestMask(): number {
    const excess = this.heapsWithKey.slice();
    for (let bit = 1; bit < excess.length; bit *= 2) {
      for (let mask = 0; mask < excess.length; mask++) {
        if (mask & bit) continue;
        const without = excess[mask];
        excess[mask] += excess[mask | bit];
        excess[mask | bit] = without - excess[mask | bit];
      }
    }
    const best = excess.reduce(
      (best, each, mask) => (each < excess[best] ? mask : best),
      this.mask,
    );
    // Each rare heap costs a search too, so a mask pays only if under a third of the heaps are rare.
    return 3 * excess[best] < -excess[0] ? best : 0;
  }
}
