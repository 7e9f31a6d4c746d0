import { levelOf, type Expression } from './syntax.ts';

/** The standard spelling, in parentheses if it binds more loosely than level `least`. */
export function printExpression(expression: Expression, least: number = 0): string {
  if (expression.kind === 'number') return String(expression.huge ?? expression.value);
  if (expression.kind === 'variable') return expression.name;

  const operator = expression.kind === 'chain' ? expression.operators[0] : expression.name;
  const level = levelOf(operator);
  const [first, second] = expression.operands;
  if (level < 0) {
    return `${operator}(${expression.operands.map((each) => printExpression(each)).join(',')})`;
  }

  let text: string;
  if (expression.kind === 'chain') {
    const gap = level < levelOf('+') ? ' ' : '';
    text = expression.operands
      .map((operand) => printExpression(operand, level + 1))
      .reduce((left, right, at) => [left, expression.operators[at - 1], right].join(gap));
  } else if (operator === '^') {
    text = `${printExpression(first, level + 1)}^${printExpression(second, level - 1)}`;
  } else {
    text = (operator === 'not' ? 'not ' : '-') + printExpression(first, level);
  }
  return level < least ? `(${text})` : text;
}
