import { expect, test } from 'vitest';
import { Effort } from '../../../src/solver/effort.ts';
import { grundyValue } from '../../../src/solver/grundy.ts';
import { legalMoves, sumOf, winningMoves } from '../../../src/solver/sum.ts';
import { gridTraceTask } from '../../../src/worker/tasks/grid-trace.ts';
import { pageText } from '../../support/page-text.ts';
import { take } from '../../support/small-sums.ts';

const says = pageText('sums');

test('the opening game', () => {
  const game = take(1, 3, 4);
  const sum = sumOf(game, [2, 3, 12]);
  says(`You have ${legalMoves(sum).length} opening moves, and only one wins.`);
  const [only, ...others] = winningMoves(sum);
  expect(others).toEqual([]);
  says(`The winning move is $${sum[only.index].position} \\to ${only.to}$`);
  says(`you would play $12 \\to ${winningMoves(sumOf(game, [12]))[0].to}$`);
  says(`heaps' value of ${grundyValue(game, 2) ^ grundyValue(game, 3)} unanswered`);
});

test('mex over two Nim heaps gives the nim-sum', () => {
  const rule = '(a,b) -> (a-k,b) | (a,b-k) for k in 1..max(a,b)';
  says(`rule="${rule}"`);
  const { cells, values } = gridTraceTask({ rule, to: '7,7' }, new Effort()).filled;
  expect(values).toEqual(cells.map(([a, b]) => a ^ b));
  const cell = (a: number, b: number) => `$(${a}, ${b})$ has value ${values[8 * a + b]}`;
  says(`${cell(2, 3)}, ${cell(3, 5)} and ${cell(6, 7)}.`);
});

test('the worked case of the proof', () => {
  const [a, b, t] = [6, 3, 2];
  const d = a ^ b ^ t;
  says(`values ${a} and ${b}, with nim-sum ${a ^ b}, and we want to reach ${t}.`);
  says(`those of $${a ^ b} \\oplus ${t} = ${d}$`);
  says(`$${a} \\oplus ${d} = ${a ^ d}$, and indeed $${a ^ d} \\oplus ${b} = ${t}$`);
});

test('moves that raise a value', () => {
  const g = (heap: number) => grundyValue(take(2, 5), heap);
  const sum = sumOf(take(2, 5), [2, 4, 7]);
  const moves = winningMoves(sum).map(({ index, to }) => `$${sum[index].position} \\to ${to}$`);
  says(
    `a heap of 4 has value ${g(4)}, yet its only move is to a heap of 2, which has value ${g(2)}`,
  );
  says(`values are ${g(2)}, ${g(4)} and ${g(7)}, and there are ${moves.length} winning moves`);
  says(`Only ${moves[0]} lowers a value. The moves ${moves[1]} and ${moves[2]} raise`);
});
