import { LIMITS } from '../limits.ts';
import { quoted, refuse, type Reader } from '../text/reader.ts';
import { readAmounts, seesBinding } from './parse-amounts.ts';
import { checkVariables, isName, readCommaList, readExpression } from './parse-expression.ts';
import {
  FAMILIES,
  SEQUENCES,
  type Expression,
  type Loop,
  type PatternClause,
  type Result,
} from './syntax.ts';

const RESERVED = [...SEQUENCES, ...FAMILIES, 'take', 'octal', 'graph', 'each', 'every', 'all'];

/** Reads `pattern -> results`, then its loops, then its condition. */
export function readPattern(reader: Reader): PatternClause {
  const first = reader.peek();
  const names: string[] = [];
  if (reader.sees('(', '[')) readCommaList(reader, () => names.push(readNewName(reader, names)));
  if (names.length === 0) names.push(readNewName(reader, names));
  if (names.length > LIMITS.coordinates) {
    refuse(`A position has a limit of ${LIMITS.coordinates} coordinates.`, reader.since(first));
  }
  const variables = [...names];
  if (reader.sees(',')) refuse('Put the coordinates in parentheses, as in (x,y).', reader.peek());
  reader.expect('->');

  const results: Result[] = [];
  do results.push(readResult(reader, variables.length));
  while (reader.accept('|', 'or'));
  if (reader.sees(',') && !['for', 'if', ''].includes(reader.peek(1).text)) {
    refuse(
      'This comma could mean two things. Write a | b for a choice of moves, [a, b] for a move that leaves both parts, or begin with “graph” for a list of arrows.',
      reader.peek(),
    );
  }
  reader.accept(',');

  const loops: Loop[] = [];
  while (reader.accept('for') || (loops.length > 0 && seesBinding(reader))) {
    if (loops.length === LIMITS.nesting) {
      refuse(`Loops are nested too deeply: the limit is ${LIMITS.nesting}.`, reader.peek());
    }
    reader.accept('each', 'every', 'all');
    const variable = readNewName(reader, names);
    if (!reader.accept('==', 'from')) reader.expect('in');
    loops.push({ variable, amounts: readAmounts(reader, names) });
    names.push(variable);
  }

  const condition = reader.accept('if') && readExpression(reader, 'condition');
  if (condition && reader.sees('for', 'if', '|', ',')) {
    refuse(
      'One “if” ends the clause, and covers all its moves. Join conditions with “and” or “or”, and start another clause with “;”.',
      reader.peek(),
    );
  }
  if (reader.sees('?', 'else')) {
    refuse('Give each case a clause: n -> n-1 if n%2 == 1; n -> n-2 if n%2 == 0.', reader.peek());
  }
  if (!reader.done && !reader.sees('.')) reader.expected('an operator, “|”, “for”, “if” or “;”');
  for (const expression of results.flat(2).concat(condition ?? []))
    checkVariables(expression, names);
  return { kind: 'pattern', variables, results, loops, condition };
}

function readNewName(reader: Reader, taken: readonly string[]): string {
  const token = reader.peek();
  if (token.kind === 'number' && taken.length === 0) {
    refuse(
      'A move starts from a variable, as in n -> n-1. For a list of arrows, begin with “graph”.',
      token,
    );
  }
  if (!isName(token)) reader.expected('a variable');
  if ([...taken, ...RESERVED].includes(token.text)) {
    refuse(`The name ${quoted(token.text)} is already in use: choose another.`, token);
  }
  return reader.take().text;
}

function readResult(reader: Reader, coordinates: number): Result {
  const readPart = (): Expression[] => {
    const first = reader.peek();
    const readCoordinate = (): Expression => readExpression(reader, 'value');
    if (coordinates === 1) return [readCoordinate()];
    const part = reader.sees('(') ? readCommaList(reader, readCoordinate) : [readCoordinate()];
    if (part.length === coordinates) return part;
    refuse(
      `This needs ${coordinates} coordinates in parentheses, like the position before the arrow.`,
      reader.since(first),
    );
  };
  return reader.sees('[') ? readCommaList(reader, readPart) : [readPart()];
}
