import { expect, test } from 'vitest';
import type { HeapRule } from '../../../src/solver/rules/rule.ts';
import { parseRule } from '../../../src/solver/rules/parse-rule.ts';
import { grundyValue } from '../../../src/solver/grundy.ts';
import { balancingMoves, nimMoves } from '../../../src/solver/nim/nim-moves.ts';
import { nimSum } from '../../../src/solver/nim-sum.ts';
import { lostTriples } from '../../../src/solver/nim/triple-hunt.ts';
import { andList } from '../../../src/words/format.ts';
import { deckText } from '../../support/decks.ts';

const says = deckText('nim-and-bouton');

test('take 1, 2 or 3', () => {
  const { game } = parseRule('take 1,2,3') as HeapRule;
  const lost = [...Array(11).keys()].filter((heap) => grundyValue(game, heap) === 0);
  says(`The P-positions are ${andList(lost.map(String))}.`);
  says(`take ${10 - lost.at(-1)!}, leaving ${lost.at(-1)}`);
});

test('the games against the class', () => {
  const [only, ...others] = balancingMoves([3n, 4n, 5n]);
  expect(others).toEqual([]);
  says(
    `Of the ${nimMoves([3n, 4n, 5n]).length} opening moves only one wins: take ${only.from - only.to} from the heap of ${only.from}`,
  );
  says(`The nim-sum is ${nimSum([2, 4, 5, 7])}, and there are three`);
  says(andList(balancingMoves([2n, 4n, 5n, 7n]).map(({ from, to }) => `${from} to ${to}`)));
});

test('the questions', () => {
  const triples = lostTriples(7);
  for (const triple of triples) says(`(${triple.join(', ')})`);
  expect([triples.length, triples.filter(([a, b, c]) => a + b === c).length]).toEqual([7, 6]);
  expect(nimSum([1, 3, 4])).not.toBe(0);
  says(`{ heaps: '3 6 ${nimSum([3, 6])}' }`);
  says(`A click makes it ${nimSum([3, 6])}.`);
  says(`Read the ${nimSum([3, 6, 9])} as`);
  says(`$9 \\oplus 12 = ${nimSum([9, 12])}$`);
  says(`$3 \\oplus 5 = ${nimSum([3, 5])}$`);
  says(`None of the ${nimMoves([3n, 5n, 6n]).length} leaves`);
  says(`$(1, 4, 6)$ has nim-sum ${nimSum([1, 4, 6])}.`);
  says(
    balancingMoves([1n, 4n, 6n])
      .map(({ from, to }) => `Leave $${from} \\oplus 3 = ${to}$`)
      .join(),
  );
});
