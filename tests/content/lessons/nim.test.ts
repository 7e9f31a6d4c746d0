import { expect, test } from 'vitest';
import { tryBundles } from '../../../src/solver/nim/bundles.ts';
import { columnCount, columnsLeftToRight, columnSum } from '../../../src/solver/nim/columns.ts';
import { balancingMoves, nimMoves } from '../../../src/solver/nim/nim-moves.ts';
import { nimSum } from '../../../src/solver/nim-sum.ts';
import { lostTriples } from '../../../src/solver/nim/triple-hunt.ts';
import { andList } from '../../../src/words/format.ts';
import { allPositions, nimLoses } from '../../support/nim-search.ts';
import { pageText } from '../../support/page-text.ts';

const says = pageText('nim');
const loses = nimLoses();
const sums = (...heaps: bigint[]) =>
  columnsLeftToRight(columnCount(heaps))
    .map((column) => columnSum(heaps, column))
    .join(', ');

test('the first game', () => {
  says(`of the ${nimMoves([3n, 4n, 5n]).length} opening moves, only one wins`);
  expect(balancingMoves([3n, 4n, 5n])).toEqual([{ heap: 0, from: 3n, to: 1n }]);
  says(`3 \\oplus 4 \\oplus 5 = ${nimSum([3, 4, 5])}$`);
});

test('the hunt', () => {
  const lost = allPositions(3, 7).filter(
    ([a, b, c]) => 0 < a && a < b && b < c && loses([a, b, c]),
  );
  expect(lostTriples(7)).toEqual(lost);
  says(`The seven triples are ${andList(lost.map((heaps) => `$(${heaps.join(', ')})$`))}.`);
  expect(lost.filter(([a, b, c]) => a + b !== c)).toEqual([[3, 5, 6]]);
  expect(loses([1, 3, 4])).toBe(false);
  for (const sizes of [[], [2], [2, 4]]) {
    says(`a lone heap of ${tryBundles(sizes, 15).smallest!.heaps[2]}`);
  }
});

test('columns and nim-sums', () => {
  says(`$(1, 2, 3)$ the sums are ${sums(1n, 2n, 3n)}:`);
  says(`$(3, 6, 9)$, below, they are ${sums(3n, 6n, 9n)}:`);
  says(`$(1, 3, 5, 7)$, with sums ${sums(1n, 3n, 5n, 7n)}.`);
  says(`3 \\oplus 6 \\oplus 9 = ${nimSum([3, 6, 9])}$`);
  says(`13 \\oplus 6 = ${nimSum([13, 6])}$`);
  says(`9 \\oplus 12 = ${nimSum([9, 12])}$`);
});
