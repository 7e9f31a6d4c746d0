import { LIMITS } from '../limits.ts';

/** The lines of a text that holds nothing but whole numbers. */
function rowsOf(text: string): string[][] | undefined {
  if (/[^\d\s]/.test(text)) return undefined;
  return text
    .trim()
    .split(/[\r\n]+/)
    .map((line) => line.match(/\d+/g) ?? [])
    .filter((row) => row.length > 0);
}

const textOf = (rows: readonly string[][]): string => rows.map((row) => row.join(' ')).join('\n');

/** The positions in a contest's input, without the counts that would otherwise be read as heaps. */
export interface ContestInput {
  /** If the first line counts the states. */
  readonly sum?: string;
  /** If the first line counts the tests. One state to a line could be either. */
  readonly tests: readonly string[];
}

/** Undefined unless the text opens with a count, and every count in it is right. */
export function readContestInput(text: string, coordinates: number): ContestInput | undefined {
  const rows = rowsOf(text);
  if (!rows || rows.length < 2 || rows[0].length > 1) return undefined;

  /** The row after the states that row `at` counts. */
  const endOfTest = (at: number): number | undefined => {
    let left = rows[at]?.length === 1 ? Number(rows[at][0]) * coordinates : 0;
    if (left === 0) return undefined;
    while (left > 0 && ++at < rows.length) left -= rows[at].length;
    return left === 0 ? at + 1 : undefined;
  };

  const count = Number(rows[0][0]);
  if (endOfTest(0) === rows.length) {
    const body = rows.slice(1);
    const isColumn = count > 1 && body.length === count;
    return { sum: textOf(body), tests: isColumn ? body.map((row) => row.join(' ')) : [] };
  }
  const tests: string[] = [];
  for (let at = 1; at < rows.length;) {
    const end = endOfTest(at);
    if (end === undefined) return undefined;
    tests.push(textOf(rows.slice(at + 1, end)));
    at = end;
  }
  return tests.length === count ? { tests } : undefined;
}

/**
 * The edges under a first line `n m`, and then any of the `n` vertices that no edge names. Undefined
 * unless those counts fit. Even then the line may be an edge, so this is only ever offered.
 */
export function withoutGraphCounts(text: string): string | undefined {
  const rows = rowsOf(text);
  if (!rows || rows.length < 2 || rows.some((row) => row.length !== 2)) return undefined;
  const [[vertices, edges], ...body] = rows;
  const named = new Set(body.flat().map(Number));
  const least = named.has(0) ? 0 : 1;
  const end = least + Number(vertices);
  if (Number(edges) !== body.length || end > 2 * LIMITS.graphEdges) return undefined;
  if ([...named].some((vertex) => vertex >= end)) return undefined;
  for (let vertex = least; vertex < end; vertex++) if (!named.has(vertex)) body.push([`${vertex}`]);
  return textOf(body);
}

/** The rule that a pasted list of edges was probably meant to be, if it is not that already. */
export function intendedGraph(rule: string): { rule: string; dropsCounts: boolean } | undefined {
  const text = rule.replace(/^\s*graph:?/i, '');
  const edges = withoutGraphCounts(text);
  if (edges) return { rule: `graph\n${edges}`, dropsCounts: true };
  const rows = text === rule ? rowsOf(text) : undefined;
  const isEdgeList = rows && rows.length > 2 && rows.slice(1).every((row) => row.length === 2);
  return isEdgeList && rows[0].length <= 2
    ? { rule: `graph\n${rule}`, dropsCounts: false }
    : undefined;
}
