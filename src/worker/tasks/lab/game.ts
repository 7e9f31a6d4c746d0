import type { Effort } from '../../../solver/effort.ts';
import { inField } from '../../../solver/input-error.ts';
import { parseRule } from '../../../solver/rules/parse-rule.ts';
import type { Rule } from '../../../solver/rules/rule.ts';
import { coordinateNames } from '../../../solver/rules/sample.ts';
import { countCells } from '../../../solver/tables/growing-table.ts';
import { parseNumber, parseNumberList } from '../../../solver/text/numbers.ts';
import { refuse } from '../../../solver/text/reader.ts';
import { leaveHeavyToWorker } from './heavy.ts';

/** Reading a character costs about as much as examining this many moves. */
const MOVES_A_CHARACTER = 8;
/** About the size of the positions that the lab looks at unasked. */
const SMALL_COORDINATE = 7;

export interface GameInput {
  /** As typed, so that a refusal can point into it. */
  readonly rule: string;
  readonly misere: boolean;
}

/** Pays for a text before it is read, so that a long one is left to a worker. */
export function paidFor(text: string, effort: Effort): string {
  effort.spend(MOVES_A_CHARACTER * text.length);
  return text;
}

export function readRule(text: string, effort: Effort): Rule {
  const rule = inField('rule', () => parseRule(paidFor(text, effort)));
  leaveHeavyToWorker(rule, SMALL_COORDINATE, false, effort);
  return rule;
}

/**
 * Reads how far a table goes: one number for every coordinate, or one for each. With none typed it
 * is the largest cube within `cells`.
 */
export function readLasts(rule: Rule, text: string, cells: number): number[] {
  const names = coordinateNames(rule);
  if (names.length === 0) return [];
  if (text.trim() === '')
    return names.map(() => Math.floor(cells ** (1 / names.length) + 1e-9) - 1);
  const typed =
    names.length === 1 ? [parseNumber(text)] : parseNumberList(text.replace(/[x×]/gi, ' '));
  if (typed.length !== 1 && typed.length !== names.length) {
    refuse(`Type one number, or one for each of ${names.join(', ')}.`);
  }
  const lasts = names.map((_, axis) =>
    Math.min(Number(typed[axis] ?? typed[0]), Number.MAX_SAFE_INTEGER),
  );
  countCells(...lasts);
  return lasts;
}
