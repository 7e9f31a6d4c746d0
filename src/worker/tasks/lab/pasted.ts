import { checkTable } from '../../../solver/checks/check-table.ts';
import type { Effort } from '../../../solver/effort.ts';
import { inField } from '../../../solver/input-error.ts';
import { pastedReading, tableFinding } from '../../../words/lab-checks.ts';
import type { Checked } from './checks.ts';
import { paidFor, readRule, type GameInput } from './game.ts';

export interface PastedInput extends GameInput {
  readonly ask: 'pasted';
  readonly pasted: string;
  readonly start?: 0 | 1;
}

export function pastedTask(input: PastedInput, effort: Effort): Checked {
  const rule = readRule(input.rule, effort);
  const check = inField('pasted', () =>
    checkTable(rule, paidFor(input.pasted, effort), input, effort),
  );
  return { ...tableFinding(check), reading: pastedReading(check), truth: check.difference?.truth };
}
