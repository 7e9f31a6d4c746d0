import type { Filled } from '../../../solver/backwards.ts';
import { Effort, OverBudget } from '../../../solver/effort.ts';
import type { Tuple } from '../../../solver/game.ts';
import { inField } from '../../../solver/input-error.ts';
import { parsePosition } from '../../../solver/rules/parse-position.ts';
import { refuse } from '../../../solver/text/reader.ts';
import { fillGrundyCells } from '../../../solver/traces/grundy.ts';
import { paidFor, readRule } from './game.ts';
import { leaveHeavyToWorker } from './heavy.ts';

/** More than anybody will step through, and few enough to need no worker. */
const MOST_MOVES = 100_000;

/** Values every position that play can reach from `from`, for stepping. */
export function reachTraceTask(input: Readonly<Record<'rule' | 'from', string>>): Filled<Tuple> {
  const effort = new Effort(MOST_MOVES);
  return inField('from', () => {
    try {
      const rule = readRule(input.rule, effort);
      if (rule.shape !== 'tuple') refuse('This table is for a game with coordinates.');
      const starts = parsePosition(rule, paidFor(input.from, effort)) as Tuple[];
      leaveHeavyToWorker(rule, Math.max(...starts.flat()), false, effort);
      return fillGrundyCells(rule.game, starts, effort);
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error;
      refuse('It has too many moves to set out here.');
    }
  });
}
