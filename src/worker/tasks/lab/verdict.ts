import type { Effort } from '../../../solver/effort.ts';
import { inField } from '../../../solver/input-error.ts';
import { LIMITS } from '../../../solver/limits.ts';
import { parsePosition } from '../../../solver/rules/parse-position.ts';
import type { State } from '../../../solver/rules/rule.ts';
import { solve, type Solution } from '../../../solver/solve.ts';
import { paidFor, readRule, type GameInput } from './game.ts';
import { leaveHeavyToWorker } from './heavy.ts';

const MOST_STATES_SHOWN = 40;
/** Up to here nobody wonders how a value was found, so a period is not worth mentioning. */
const SMALL_HEAP = 1_000;
const RANGE = /\d\s*(\.\.|…|–|to)/;

export interface VerdictInput extends GameInput {
  readonly ask: 'verdict';
  readonly position: string;
}

/** A solution with only the first few states and their values: a position may have a million. */
export interface Verdict extends Solution {
  readonly rule: string;
  readonly states: readonly State[];
  readonly stateCount: number;
}

export function verdictTask(input: VerdictInput, effort: Effort): Verdict {
  const rule = readRule(input.rule, effort);
  return inField('position', () => {
    // A short range can stand for a million heaps.
    if (RANGE.test(input.position)) effort.spend(LIMITS.statesInPosition);
    const states = parsePosition(rule, paidFor(input.position, effort));
    const largest = states.flat().reduce<number>((most, each) => Math.max(most, Number(each)), 0);
    leaveHeavyToWorker(rule, largest, input.misere, effort);
    const solution = solve(rule, states, input, effort);
    return {
      ...solution,
      period: states.some((heap) => (heap as bigint) > SMALL_HEAP) ? solution.period : undefined,
      rule: rule.text,
      values: solution.values?.slice(0, MOST_STATES_SHOWN),
      states: states.slice(0, MOST_STATES_SHOWN),
      stateCount: states.length,
    };
  });
}
