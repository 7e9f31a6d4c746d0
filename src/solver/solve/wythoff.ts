import type { Tuple } from '../game.ts';
import { linesThrough } from '../numbers/wythoff-pairs.ts';
import type { Analysis } from './misere.ts';

/** The golden ratio gives the winner of one pair of heaps at any size, but no value other than 0. */
export function wythoffByFormula([x, y]: Tuple): Analysis<Tuple> {
  const options = linesThrough([BigInt(x), BigInt(y)])
    .filter(({ reached }) => reached)
    .map(({ lost }) => [lost.map(Number)]);
  const outcome = options.length > 0 ? { wins: true } : { wins: false, grundy: 0n, values: [0n] };
  return { method: 'formula', ...outcome, winningOptions: () => options };
}
