import { bracketed } from '../text/lists.ts';
import type { Reader } from '../text/reader.ts';
import { readExpression } from './parse-expression.ts';
import { printExpression } from './print-expression.ts';
import type { Expression } from './syntax.ts';

/** A formula, or a choice between two. */
export type Cases =
  Expression | { readonly condition: Expression; readonly then: Cases; readonly otherwise: Cases };

/** Reads a formula, C's `c ? a : b` or Python's `a if c else b`. */
export function readCases(reader: Reader): Cases {
  if (seesBracketedCases(reader)) return bracketed(reader, () => readCases(reader));
  const readBranch = (): Cases => reader.nested(() => readCases(reader));
  const first = readExpression(reader, 'condition');
  if (reader.accept('?')) {
    const then = readBranch();
    reader.expect(':');
    return { condition: first, then, otherwise: readBranch() };
  }
  if (!reader.accept('if')) return first;
  const condition = readExpression(reader, 'condition');
  reader.accept(',');
  reader.expect('else');
  return { condition, then: first, otherwise: readBranch() };
}

function seesBracketedCases(reader: Reader): boolean {
  if (!reader.sees('(')) return false;
  for (let depth = 1, distance = 1; depth > 0; distance++) {
    const { kind, text } = reader.peek(distance);
    if (kind === 'end') break;
    if (text === '?' || text === 'else') return true;
    depth += Number(text === '(') - Number(text === ')');
  }
  return false;
}

export function printCases(cases: Cases): string {
  if (!('condition' in cases)) return printExpression(cases);
  const { condition, then, otherwise } = cases;
  const first = 'condition' in then ? `(${printCases(then)})` : printCases(then);
  return `${printExpression(condition)} ? ${first} : ${printCases(otherwise)}`;
}

export function leavesOf(cases: Cases): Record<'results' | 'conditions', Expression[]> {
  if (!('condition' in cases)) return { results: [cases], conditions: [] };
  const branches = [cases.then, cases.otherwise].map(leavesOf);
  return {
    results: branches.flatMap(({ results }) => results),
    conditions: [cases.condition, ...branches.flatMap(({ conditions }) => conditions)],
  };
}
