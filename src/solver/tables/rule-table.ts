import { Effort } from '../effort.ts';
import type { HeapGame } from '../game.ts';
import { grundyValue } from '../grundy.ts';
import { InputError } from '../input-error.ts';
import { misereWins } from '../misere.ts';
import type { GraphRule, HeapRule, Rule } from '../rules/rule.ts';
import { chooseRuleMethod } from './choose-method.ts';
import { fixedAmountsUpTo } from './fixed-amounts.ts';
import { grundyGrid, outcomeGrid } from './grid-table.ts';
import { countCells, fillTable, type Values } from './growing-table.ts';
import { grundyTable, outcomesOf, outcomeTable } from './heap-table.ts';
import { patternMethod } from './pattern-methods.ts';

/**
 * The Grundy values of any rule, by the fastest method it has. `lasts` holds the end of each
 * coordinate. A graph needs none: its cells are its vertices, in the order written.
 */
export function ruleValues(
  rule: Rule,
  lasts: readonly number[],
  effort: Effort = new Effort(),
): Values {
  checkCoordinates(rule, lasts.length);
  if (rule.shape === 'graph') {
    return Uint32Array.from(rule.graph.keys(), (vertex) => grundyValue(rule.game, vertex, effort));
  }
  const count = countCells(...lasts);
  if (rule.shape === 'tuple') {
    const method = patternMethod(rule, lasts[1] + 1);
    return method ? fillTable(method, count, effort) : grundyGrid(rule.game, lasts, effort);
  }
  const game = gameUpTo(rule, lasts[0], effort);
  if (game.family) return grundyTable(game, lasts[0], effort);
  return fillTable(chooseRuleMethod(rule), count, effort);
}

/** Laid out as `ruleValues`: 1 where the player to move wins, 0 where they lose. */
export function ruleOutcomes(
  rule: Rule,
  lasts: readonly number[],
  { misere = false }: { misere?: boolean } = {},
  effort: Effort = new Effort(),
): Uint8Array {
  checkCoordinates(rule, lasts.length);
  if (rule.shape === 'heap') {
    const game = gameUpTo(rule, lasts[0], effort);
    if (misere || game.family) return outcomeTable(game, lasts[0], { misere }, effort);
  }
  if (!misere) return outcomesOf(ruleValues(rule, lasts, effort));
  if (rule.shape === 'tuple') return outcomeGrid(rule.game, lasts, { misere }, effort);
  const { game, graph } = rule as GraphRule;
  return Uint8Array.from(graph.keys(), (position) =>
    Number(misereWins([{ game, position }], effort)),
  );
}

/** Outcomes as text: W where the player to move wins, L where they lose. */
export function printOutcomes(outcomes: Values): string {
  const letters = new Uint8Array(outcomes.length).map((_, cell) => 'LW'.charCodeAt(outcomes[cell]));
  return new TextDecoder().decode(letters);
}

/** A table of two coordinates, cut into one row for each x. */
export function* rowsOf<T extends Values>(cells: T, lastY: number): Generator<T> {
  for (let start = 0; start < cells.length; start += lastY + 1) {
    yield cells.subarray(start, start + lastY + 1) as T;
  }
}

function gameUpTo(rule: HeapRule, last: number, effort: Effort): HeapGame {
  countCells(last);
  return fixedAmountsUpTo(rule, last, effort) ?? rule.game;
}

function checkCoordinates(rule: Rule, given: number): void {
  const needed = rule.shape === 'tuple' ? rule.coordinates : Number(rule.shape === 'heap');
  if (needed > 2) {
    throw new InputError(
      `A table has one or two coordinates, and this game has ${needed}. Solve a position instead.`,
    );
  }
  if (given === needed) return;
  throw new InputError(
    [
      'A graph has a value for each vertex, so its table takes no size.',
      'This game is played on heaps, so its table ends at one number.',
      'This game has two coordinates, so its table ends at two numbers.',
    ][needed],
  );
}
