import { expect, test } from 'vitest';
import { Effort } from '../../../src/solver/effort.ts';
import { findPeriod, type ProvedPeriod } from '../../../src/solver/periods/find-period.ts';
import { groupDigits } from '../../../src/words/format.ts';
import { readHeapRule, valuesTo } from '../../../src/worker/tasks/fold.ts';
import { languages, runListing } from '../../support/listings.ts';
import { pageText } from '../../support/page-text.ts';

const says = pageText('periodicity');
const table = (rule: string, last: number) => valuesTo(readHeapRule(rule).game, last, new Effort());
const proved = (rule: string) => findPeriod(readHeapRule(rule).game) as ProvedPeriod;

test('Kayles', () => {
  const g = table('kayles', 100);
  const { period, preperiod, checked, proof } = proved('kayles');
  const remainder = (heap: bigint) => Number(heap % BigInt(period));
  const standIn = (heap: bigint) => preperiod + remainder(heap - BigInt(preperiod));
  says(`period ${period} from ${preperiod}, we are done`);
  says(`rule="kayles" from={${preperiod}} period={${period}}`);
  const heap = standIn(10n ** 18n);
  says(`remainder ${remainder(10n ** 18n)} on dividing by ${period}, and so does ${heap}`);
  says(`g(10^{18}) = g(${heap}) = ${g[heap]}$`);
  says(`there are ${proof.to - proof.from + 1} comparisons`);
  says(`The first ${checked} values prove the period for all time, and $g(10^{18}) = ${g[heap]}$`);
  const other = standIn(1_000_000_011n);
  says(`$g(3) = ${g[3]}$. What is $g(1{,}000{,}000{,}011)$?`);
  says(`dividing by 12 is ${remainder(1_000_000_011n)}, but`);
  says(`$g(${other}) = ${g[other]}$`);
});

test('the period that breaks', () => {
  const g = table('0.16', 129);
  const round = g.slice(105, 108);
  says(`From heap 105 its values run ${round.join(', ')}, eight times over`);
  expect(g.slice(105, 129)).toEqual(Array(8).fill(round).flat());
  says(`Heap 129 has value ${g[129]}, a value that has not appeared before`);
  expect(g.indexOf(g[129])).toBe(129);
});

test('windows', () => {
  says(`${table('take 1,3,4', 3).join(', ')} returns at heap ${proved('take 1,3,4').period}`);
  const [short, long] = [proved('take 2,4,7'), proved('take 6,13,15')];
  says(`\\{2, 4, 7\\}$, which has period ${short.period} from heap ${short.preperiod}`);
  says(`until heap ${long.preperiod} before it settles to period ${long.period}`);
});

test('other octal games', () => {
  const strip = proved('dawsons-chess');
  says(`has period ${strip.period} from heap ${strip.preperiod}`);
  const g = table('0.4', 3);
  says(`The table begins ${g.slice(0, 3).join(', ')}, so`);
  says(`and yet $g(3) = ${g[3]}$`);

  const long = proved('0.16');
  const [period, from, checked] = [long.period, long.preperiod, long.checked].map(groupDigits);
  says(`The period is ${period}, from heap ${from}, and the proof needs ${checked} values`);
  says(`more than $10^{${Math.floor(Math.log10(long.checked ** 2 / 4))}}$ steps`);
  const late = proved('0.127');
  says(`only ${late.period}, but it does not start until heap ${groupDigits(late.preperiod)}`);
  // OEIS A071464 gives period 4, and 46,577 as the last exception.
  expect([late.period, late.preperiod - 1]).toEqual([4, 46_577]);
});

test.each(languages)('the listing in %s needs just as many values as the solver', (language) => {
  for (const rule of ['kayles', '0.137', '0.4', '0.33']) {
    const { period, checked, proof } = proved(rule);
    const run = (count: number) =>
      runListing('guy-smith', language, [proof.largestTake, ...table(rule, count - 1)].join(' '));
    expect(run(checked)).toBe(`${period} ${proof.from}`);
    expect(run(checked - 1)).toBe('unproved');
  }
});
