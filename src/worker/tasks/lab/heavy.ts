import { OverBudget, type Effort } from '../../../solver/effort.ts';
import { InputError } from '../../../solver/input-error.ts';
import { compileExpression } from '../../../solver/rules/compile-expression.ts';
import type { Rule } from '../../../solver/rules/rule.ts';
import { variablesIn, type Amount, type Expression } from '../../../solver/rules/syntax.ts';

/**
 * The moves from a position are paid for only once they have all been listed, which can block a page.
 * This gives up beforehand if a position with coordinates of `size` looks too dear for the budget.
 */
export function leaveHeavyToWorker(
  rule: Rule,
  size: number,
  misere: boolean,
  effort: Effort,
): void {
  if (rule.shape === 'graph') return;
  const family = rule.shape === 'heap' && rule.game.family?.kind;
  if (family && (!misere || family === 'nim' || family === 'subtraction')) return;
  const count = (amounts: readonly Amount[]): number =>
    amounts.reduce((sum, amount) => sum + workFor(amount, size), 0);
  for (const clause of rule.clauses) {
    const candidates =
      clause.kind === 'pattern'
        ? clause.loops.reduce((work, loop) => work * count(loop.amounts), clause.results.length)
        : clause.kind === 'take'
          ? Math.min(size, count(clause.amounts))
          : size;
    if (candidates > effort.budget) throw new OverBudget();
  }
}

function workFor({ kind, operands }: Amount, size: number): number {
  const [first, last] = operands.map((operand) => valueAt(operand, size));
  switch (kind) {
    case 'single':
      return 1;
    case 'range':
      return Math.max(last - first + 1, operands.flatMap(variablesIn).length > 0 ? size : 1);
    case 'primes':
      return size;
    case 'divisors':
      return Math.sqrt(Math.max(first, size));
    case 'squares':
    case 'cubes':
      return Math.sqrt(size);
    default:
      return Math.log2(size + 2);
  }
}

/** With every variable set to `size`. */
function valueAt(expression: Expression, size: number): number {
  const names = variablesIn(expression).map(({ name }) => name);
  try {
    return compileExpression(expression, { names, values: names.map(() => size) })();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return size;
  }
}
