import { expect, test } from 'vitest';
import { countForBitWidth, countUpTo, fibonacci } from '../../../src/solver/euler301/count.ts';
import { stepsByMethod } from '../../../src/solver/euler301/methods.ts';
import { firstSolutions, tilings } from '../../../src/solver/euler301/solutions.ts';
import { triple } from '../../../src/solver/euler301/triple.ts';
import { groupDigits } from '../../../src/words/format.ts';
import { languages, runListing } from '../../support/listings.ts';
import { pageText } from '../../support/page-text.ts';

const says = pageText('euler-301');

test('the small cases', () => {
  expect([1n, 2n, 3n].map((n) => triple(n).nimSum === 0n)).toEqual([true, true, false]);
  says(`the counts run ${[1, 2, 3, 4, 5].map(countForBitWidth).join(', ')}:`);
  says(`$n = ${firstSolutions(7, 12n).join(', ')}, \\dots$`);
  says(`$f(1) = ${tilings(1).length}$ and $f(2) = ${tilings(2).length}$`);
  says(`In binary, 150 is \`${(150).toString(2)}\``);
  says(`has 7 bits to go, and $F(9) = ${fibonacci(9)}$ ways`);
  says(`Up to 150 that leaves ${countUpTo(150n)}.`);
});

test('the answer and the slip', () => {
  says(`$F(32) = ${groupDigits(fibonacci(32)).replaceAll(',', '{,}')}$`);
  says(`That gives ${groupDigits(countForBitWidth(31))},`);
});

test('the methods', () => {
  const growth = Number(stepsByMethod(31).recursion) / Number(stepsByMethod(30).recursion);
  says(`by about ${growth.toFixed(1)}.`);
  says(`it takes ${stepsByMethod(1e6).doubling} leaps`);
  says(`has ${groupDigits(String(countForBitWidth(1e6)).length)} digits`);
});

test('the brute force that wraps', () => {
  // Only an n whose low 31 bits are a solution, or 0, can pass: so there is no need to try all 2^32.
  const passes = (n: number) => Number((n ^ (2 * n) ^ (3 * n)) === 0);
  const countFrom = (low: number, bit: number): number =>
    bit > 30
      ? passes(low) + passes(low + 2 ** 31)
      : countFrom(low, bit + 1) + countFrom(low + 2 ** bit, bit + 2);
  const found = countFrom(0, 0) - passes(0) + passes(2 ** 32);
  says(`finds ${groupDigits(found)} solutions up to $2^{32}$.`);
  says(`There are ${groupDigits(countForBitWidth(32))}.`);
});

test.each(languages)('the listings in %s', (language) => {
  for (const bits of [0, 1, 30, 90]) {
    expect(runListing('euler-301', language, `${bits}\n`)).toBe(String(countForBitWidth(bits)));
  }
  for (const bound of [0n, 1n, 3n, 149n, 150n, 2n ** 30n, 10n ** 18n, 2n ** 63n - 1n]) {
    expect(runListing('euler-301-bound', language, `${bound}\n`)).toBe(String(countUpTo(bound)));
  }
});
