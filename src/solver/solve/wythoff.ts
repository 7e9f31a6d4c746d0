import type { Tuple } from '../game.ts';
import { linesThrough } from '../numbers/wythoff-pairs.ts';
import type { Analysis } from './misere.ts';

/** The golden ratio gives the winner of one pair of heaps at any size, but not its Grundy value. */
export function wythoffByFormula([x, y]: Tuple): Analysis<Tuple> {
  const options = linesThrough([BigInt(x), BigInt(y)])
    .filter(({ reached }) => reached)
    .map(({ lost }) => [lost.map(Number)]);
  return { method: 'formula', wins: options.length > 0, winningOptions: () => options };
}
