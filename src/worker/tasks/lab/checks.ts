import { checkGuess } from '../../../solver/checks/check-guess.ts';
import type { Effort } from '../../../solver/effort.ts';
import type { Explanation } from '../../../solver/checks/explain-cell.ts';
import { inField } from '../../../solver/input-error.ts';
import { parseGuess } from '../../../solver/rules/guess.ts';
import { coordinateNames } from '../../../solver/rules/sample.ts';
import { guessFinding, type Finding } from '../../../words/lab-checks.ts';
import { xorHint } from '../../../words/rule-phrases.ts';
import { paidFor, readLasts, readRule, type GameInput } from './game.ts';

const CELLS_UNASKED = { heap: 1_001, tuple: 51 ** 2, graph: 0 };

export interface Checked extends Finding {
  /** How the text was understood. */
  readonly reading: string;
  /** The first position at fault. */
  readonly truth?: Explanation;
}

export interface GuessInput extends GameInput {
  readonly ask: 'guess';
  readonly guess: string;
  readonly bound: string;
}

export function guessTask(input: GuessInput, effort: Effort): Checked {
  const rule = readRule(input.rule, effort);
  const guess = inField('guess', () => parseGuess(rule, paidFor(input.guess, effort)));
  const lasts = inField('bound', () => readLasts(rule, input.bound, CELLS_UNASKED[rule.shape]));
  const check = checkGuess(rule, guess, { lasts, misere: input.misere }, effort);
  return {
    ...guessFinding(check, guess.kind, coordinateNames(rule)),
    reading: `Read as ${guess.text}. ${xorHint(guess.expressions) ?? ''}`,
    truth: check.counterexample?.truth,
  };
}
