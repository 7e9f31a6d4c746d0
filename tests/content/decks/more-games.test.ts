import { expect, test } from 'vitest';
import { COIN_RULES, coinGame, turnedPlaces } from '../../../src/solver/games/coin-turning.ts';
import { cutBetween, hackenbush } from '../../../src/solver/games/hackenbush.ts';
import { descentBetween, staircase } from '../../../src/solver/games/staircase.ts';
import { grundyValue } from '../../../src/solver/grundy.ts';
import { parseDrawing } from '../../../src/solver/pasted/drawing.ts';
import { retrograde } from '../../../src/solver/retrograde.ts';
import { parseGraph } from '../../../src/solver/rules/parse-graph.ts';
import { sumOf, winningMoves } from '../../../src/solver/sum.ts';
import { retrogradeTrace } from '../../../src/solver/traces/retrograde.ts';
import { losingPair } from '../../../src/solver/numbers/wythoff-pairs.ts';
import { andList } from '../../../src/words/format.ts';
import { deckText } from '../../support/decks.ts';
import { ruleFacts } from '../../support/rule-facts.ts';

const says = deckText('more-games');

test('the queen', () => {
  const { wins } = ruleFacts('wythoff');
  const squares = wins([7, 6]).map(([, to]) => `(${(to as number[]).join(', ')})`);
  says(`The winning moves are to ${andList(squares)}.`);
  const pairs = [0n, 1n, 2n, 3n, 4n, 5n].map(losingPair);
  says(`a_k & ${pairs.map(([a]) => a).join(' & ')} \\\\`);
  says(`b_k & ${pairs.map(([, b]) => b).join(' & ')} \\end`);
  says(`$(${losingPair(6n).join(', ')})$: the first`);
  expect(wins([13, 21])).toContainEqual([
    [13, 21],
    [13, 8],
  ]);
});

test('the staircase', () => {
  const wins = (steps: number[]) =>
    winningMoves(sumOf(staircase, [steps]))
      .map(({ to }) => descentBetween(steps, to[0]))
      .map(({ step, stones }) => `${stones} from step ${step}`);
  says(`can be won: move ${wins([2, 3, 1, 2]).sort().join(', or ')}.`);
  const steps = [2, 3, 1, 2, 4];
  says(`The odd steps have nim-sum ${grundyValue(staircase, steps)}.`);
  expect(wins(steps)).toHaveLength(2);
  for (const move of wins(steps)) says(`ove ${move},`);
});

test('the coins', () => {
  function wins(name: keyof typeof COIN_RULES, coins: string) {
    says(`game="${name}" position="${coins}"`);
    return winningMoves(sumOf(coinGame(COIN_RULES[name]), [coins])).map(({ to }) =>
      andList(turnedPlaces(coins, to[0]).map((place) => place + 1)),
    );
  }
  says(`The winning move turns coins ${wins('turtles', 'THHTTHT').join()}.`);
  says(`are worth ${[0, 1, 2, 3, 4, 5, 6].map(COIN_RULES.mock.value).join(', ')}.`);
  expect(wins('mock', 'THHTTTH')).toContain('1, 4 and 7');
  says('Turning coins 1, 4 and 7');
});

test('the garden', () => {
  const value = (text: string) => grundyValue(hackenbush, parseDrawing(text));
  const [tree, stalk] = ['0-a-b-c-d, b-e, a-f-g, f-h', '0-i-j-k'];
  says(`'${tree}, ${stalk}'`);
  says(`The tree has value ${value(tree)} and the stalk has value ${value(stalk)}.`);
  says(`\\{0, ${value('0-a-b')}\\} = ${value('0-a-b, a-c')}$`);

  const [newTree, newStalk] = ['0-a-b-c-d, b-e, a-f-g', '0-i-j-k-l'];
  says(`'${newTree}, ${newStalk}'`);
  says(`the tree has value ${value(newTree)} and the stalk has value ${value(newStalk)}.`);
  const garden = parseDrawing(`${newTree}, ${newStalk}`);
  const cuts = winningMoves(sumOf(hackenbush, [garden])).map(
    ({ to }) => cutBetween(garden, to[0]).name,
  );
  says(`Only cutting from _${cuts.join().replace('-', '_ to _')}_ wins.`);
});

test('the cycles', () => {
  const arrows = 'a->b, a->d, b->c, b->f, c->a, c->e, d->c, d->g, e->f, f->e, f->h, g->d';
  says(arrows);
  const labels = (text: string, ...vertices: string[]) =>
    vertices.map((vertex) => retrograde(parseGraph(text)).get(vertex)!.label).join('');
  expect(labels(arrows, 'b', 'd', 'e', 'h')).toBe('PDPP');
  const trace = retrogradeTrace(parseGraph(arrows));
  says(`The count under _d_ sticks at ${trace.at(trace.length - 2).counts.get('d')},`);
  const twoTokens = 'xx->xx, xx->xe, xx->ex, xe->xe, xe->ee, ex->ex, ex->ee';
  expect(labels(twoTokens, 'xe', 'xx')).toBe('ND');
});
