import { expect, test } from 'vitest';
import { nim } from '../../../src/solver/games/nim.ts';
import { grundyValue } from '../../../src/solver/grundy.ts';
import { mex } from '../../../src/solver/mex.ts';
import { parseRule } from '../../../src/solver/rules/parse-rule.ts';
import type { GraphRule } from '../../../src/solver/rules/rule.ts';
import { sumOf, winningMoves } from '../../../src/solver/sum.ts';
import { andList } from '../../../src/words/format.ts';
import { pageText } from '../../support/page-text.ts';
import { plainSearch } from '../../support/plain-search.ts';

const says = pageText('mex');
const moverWins = plainSearch();
const first = 'graph a->b, a->c, b->d, b->e, c->e, c->f, c->h, d->h, e->f, e->h, h->k';
const { game, graph } = parseRule(first) as GraphRule;
const g = (vertex: string) => grundyValue(game, vertex);
const reached = (vertex: string) => andList(graph.get(vertex)!.map(g).sort());

test('the opening', () => {
  const verdict = (...heaps: number[]) => (moverWins(sumOf(nim, heaps)) ? 'won' : 'lost');
  says(`$(1, 1)$ is ${verdict(1, 1)}, and $(1, 2)$ is ${verdict(1, 2)}`);
});

test('the set', () => {
  says(`\\{0, 1, 3, 4\\} = ${mex([0, 1, 3, 4])}$`);
  says(`raise the mex to ${mex([0, 1, 2, 3, 4])} with one change`);
});

test('the first graph', () => {
  says(`'${first}'`);
  says(`$c$ has options of values ${reached('c')}, so its value is ${g('c')}.`);
  says(`$b$ has options of values ${reached('b')}. The gap is at ${g('b')},`);
  says(`its options have values ${reached('a')}, so its value is ${g('a')}.`);
  says(`has value ${g('b')}, and a move to $e$, of value ${g('e')}.`);
  const at = (value: number) =>
    andList([...'bdefhk'].filter((x) => g(x) === value).map((x) => `$${x}$`));
  says(`They are 0 at ${at(0)}, 1 at ${at(1)}, and 2 at ${at(2)}.`);
  says(`Both have value ${g('h')},`);
});

test('a raised value is restored', () => {
  const part = 'graph b->d, b->e, d->h, e->f, e->h, h->k';
  says(`'${part}'`);
  const smaller = parseRule(part) as GraphRule;
  for (const [vertex, targets] of smaller.graph) expect(targets).toEqual(graph.get(vertex));
  const replies = [...winningMoves(sumOf(smaller.game, ['e', 'h']))];
  says(`goes from $e$ to $${replies.map(({ to }) => to).join()}$,`);
});

test('two tokens lose exactly when their values are equal', () => {
  for (const x of graph.keys())
    for (const y of graph.keys()) expect(moverWins(sumOf(game, [x, y]))).toBe(g(x) !== g(y));
});
