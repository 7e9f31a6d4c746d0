import { InputError } from '../input-error.ts';
import { quoted } from '../text/reader.ts';
import { faultOf, OPERATIONS, SMALLER_BOUND, TOO_LARGE } from './operations.ts';
import { printExpression } from './print-expression.ts';
import { levelOf, variablesIn, type Expression } from './syntax.ts';

/** Variables, and their current values in the same order. */
export interface Scope {
  readonly names: readonly string[];
  readonly values: number[];
  /** The input to blame when arithmetic fails, if it fails long after it was read. */
  readonly field?: string;
}

export type Evaluate = () => number;

const LARGEST = Number.MAX_SAFE_INTEGER;

/** A closure that works out the expression from the scope's current values. A truth is 1 or 0. */
export function compileExpression(expression: Expression, scope: Scope): Evaluate {
  if (expression.kind === 'number' || expression.kind === 'variable') {
    const [values, slot] = placeOf(expression, scope);
    return () => values![slot];
  }
  const operands = expression.operands.map((operand) => compileExpression(operand, scope));
  const operators =
    expression.kind === 'chain' ? expression.operators : operands.map(() => expression.name);
  const [operator] = operators;
  if (operator === 'and' || operator === 'or') {
    const decisive = operator === 'or';
    return () => {
      for (let at = 0; at < operands.length; at++) {
        if ((operands[at]() !== 0) === decisive) return +decisive;
      }
      return +!decisive;
    };
  }

  const operations = operators.map((name) => OPERATIONS[name]);
  const exact = (result: number, step: number, operand: number): number =>
    // Adding 0 turns −0 into 0.
    Math.abs(result) <= LARGEST
      ? result + 0
      : refuseArithmetic(expression, faultOf(operators[step], operand), scope);

  const [operation] = operations;
  if (operands.length === 1) return () => exact(operation(operands[0](), 0), 0, 0);
  if (operands.length === 2) {
    // Most operands are numbers or variables, and reading them in place spares a call for each.
    const [left, right] = operands;
    const [[lefts, leftAt], [rights, rightAt]] = expression.operands.map((each) =>
      placeOf(each, scope),
    );
    const sign = levelOf(operator) === levelOf('+') ? operation(0, 1) : 0;
    return () => {
      const first = lefts === undefined ? left() : lefts[leftAt];
      const second = rights === undefined ? right() : rights[rightAt];
      const result =
        sign === 0 ? operation(first, second) : sign > 0 ? first + second : first - second;
      return Math.abs(result) <= LARGEST ? result + 0 : exact(result, 0, second);
    };
  }

  const compares = levelOf(operator) === levelOf('==');
  return () => {
    let value = operands[0]();
    for (let step = 0; step + 1 < operands.length; step++) {
      const operand = operands[step + 1]();
      const result = exact(operations[step](value, operand), step, operand);
      if (compares && !result) return 0;
      value = compares ? operand : result;
    }
    return compares ? 1 : value;
  };
}

/** Where a number or a variable can be read. Any other expression has no such place. */
function placeOf(expression: Expression, scope: Scope): [number[] | undefined, number] {
  if (expression.kind === 'number') return [[expression.value], 0];
  if (expression.kind === 'variable') return [scope.values, scope.names.indexOf(expression.name)];
  return [undefined, 0];
}

export function refuseArithmetic(expression: Expression, fault: string, scope: Scope): never {
  const used = variablesIn(expression).map(({ name }) => name);
  const values = scope.names.flatMap((name, slot) =>
    used.includes(name) ? `${name} = ${scope.values[slot]}` : [],
  );
  const when = values.length > 0 ? ` when ${values.join(', ')}` : '';
  const hint = mayMeanXor(expression)
    ? ' Here ^ is a power: for exclusive or, write xor.'
    : fault === TOO_LARGE && !when
      ? SMALLER_BOUND
      : '';
  const error = new InputError(
    `${quoted(printExpression(expression))} ${fault}${when}.${hint}`,
    expression.span,
  );
  error.field = scope.field;
  throw error;
}

/** To a programmer, `x^y` is an exclusive or. */
export function mayMeanXor(expression: Expression): boolean {
  if (expression.kind !== 'call' || expression.name !== '^') return false;
  return expression.operands.every((operand) => variablesIn(operand).length > 0);
}
