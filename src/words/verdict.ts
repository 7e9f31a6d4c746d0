import { printPosition } from '../solver/rules/parse-position.ts';
import type { Solution, WinningMove } from '../solver/solve.ts';
import { groupDigits, plural } from './format.ts';

/** More values than this would swamp the sentence that adds them up. */
const MOST_TERMS = 12;

export const describeConvention = (misere: boolean): string =>
  misere ? 'Misère play: the last move loses.' : 'Normal play: the last move wins.';

export const verdictHeadline = ({ winner }: Solution): string =>
  winner === 'first' ? 'First player wins.' : 'Second player wins.';

/** Why that player wins, and how it was worked out, a sentence an item. */
export function explainVerdict(solution: Solution): string[] {
  const { period } = solution;
  const reason = solution.misere ? misereReason(solution) : normalReason(solution);
  if (!period) return [reason];
  const start = period.preperiod === 0 ? 'the start' : `heap ${groupDigits(period.preperiod)}`;
  return [reason, `This uses a proved period of ${groupDigits(period.period)} from ${start}.`];
}

function normalReason({ grundy, values }: Solution): string {
  if (!values) {
    return 'By Wythoff’s formula, a move reaches a lost pair. Heaps this large get no Grundy value.';
  }
  const sum =
    values.length === 1
      ? `The Grundy value is ${grundy}`
      : values.length <= MOST_TERMS
        ? `The Grundy values give ${values.join(' ⊕ ')} = ${grundy}`
        : `The XOR of the ${groupDigits(values.length)} Grundy values is ${grundy}`;
  return grundy === 0n
    ? `${sum}, so the player to move loses.`
    : `${sum}, which is not 0, so the player to move can make it 0.`;
}

function misereReason({ winner, moves }: Solution): string {
  if (winner === 'second') return 'Every move leaves a position that the opponent can win.';
  return moves.length === 0
    ? 'The player to move has no move, and in misère play that is a win.'
    : 'The player to move can leave a position that the opponent must lose.';
}

/** "3 winning moves", or "The first 1,000 winning moves" when there are more. */
export function countMoves({ moves, more }: Solution): string {
  return `${more ? 'The first ' : ''}${plural(moves.length, 'winning move')}`;
}

/** "12 → 8", "8 → 1 + 7" or "2 → nothing". */
export function describeMove({ from, to }: WinningMove): string {
  const left = to.map((state) => printPosition([state])).join(' + ');
  return `${printPosition([from])} → ${to.length === 0 ? 'nothing' : left}`;
}
