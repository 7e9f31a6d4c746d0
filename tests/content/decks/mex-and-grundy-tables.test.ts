import { expect, test } from 'vitest';
import { listOptions } from '../../../src/solver/game.ts';
import { mex } from '../../../src/solver/mex.ts';
import { deckText } from '../../support/decks.ts';
import { ruleFacts } from '../../support/rule-facts.ts';

const says = deckText('mex-and-grundy-tables');

test('won beside won', () => {
  const { verdict, wins } = ruleFacts('nim');
  says(`(1, 1) is ${verdict([1, 1])} and (1, 2) is ${verdict([1, 2])}`);
  expect(wins(1, 2)).toEqual([[2, 1]]);
});

test('the sets', () => {
  for (const set of [[0, 1, 5], [1, 2, 3], []]) says(`{mex}\\{${set.join(', ')}\\} = ${mex(set)}$`);
  says(`raises the mex to ${mex([0, 1, 2, 3, 4])}, and click: ${mex([0, 1, 3, 4])} goes in`);
  says(`for a value of ${mex([0, 1, 2, 5])}:`);
});

test('the graph and its two tokens', () => {
  const rule = 'graph a->b, a->c, b->d, b->e, c->e, c->f, c->h, d->h, e->f, e->h, h->k';
  says(rule);
  const { game, g } = ruleFacts(rule);
  const reached = listOptions(game, 'b').map(([option]) => g(option));
  says(`options have values ${reached.join(' and ')}: the gap is at ${g('b')}.`);
  says(`furthest from it, and has value ${g('a')}.`);

  const part = 'graph b->d, b->e, d->h, e->f, e->h, h->k';
  says(`rule="${part}" position="b h"`);
  const tokens = ruleFacts(part);
  expect(tokens.verdict(['b', 'h'])).toBe('lost');
  says(`Both have value ${tokens.g('b')},`);
  says(`to _e_, of value ${tokens.g('e')}.`);
  says(`answers _${tokens.wins('e', 'h').flat().join('_ to _')}_.`);
});

test('take 3 or 4', () => {
  const { g, table, wins } = ruleFacts('take 3,4');
  expect(wins(13)).toEqual([[13, 9]]);
  says(`**Take 4**, because $g(9) = ${g(9)}$`);
  says(`The other option, 10, has value ${g(10)}.`);
  says(`Slow down at ${table(8).indexOf(2)}, the first 2.`);
  says(`{mex}\\{3, 2\\} = ${mex([3, 2])}$`);
  says(`\\{${g(3)}, ${g(2)}\\} = ${g(6)} $$`);
  says(`same column as ${100 % 7}, so it is ${g(100)}.`);
});

test('the tables that the room makes', () => {
  says(`From heap 4 the values are ${ruleFacts('take 1,3,4').table(9).slice(4).join(', ')}.`);
  const { g, table, wins } = ruleFacts('take 2,5');
  says(`It runs ${table(6).join(', ')} and repeats.`);
  expect(table(20).slice(7)).toEqual(table(13));
  says(`The heap of 12 has value ${g(12)},`);
  expect(wins(12)).toEqual([[12, 7]]);
});
