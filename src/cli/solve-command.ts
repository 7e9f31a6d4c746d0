import { readContestInput } from '../solver/pasted/contest-input.ts';
import { parsePosition, printPosition } from '../solver/rules/parse-position.ts';
import type { Rule, State } from '../solver/rules/rule.ts';
import { solve, type Solution } from '../solver/solve.ts';
import { groupDigits, plural } from '../words/format.ts';
import { countMoves, describeMove, explainVerdict, verdictHeadline } from '../words/verdict.ts';
import { readPosition, readRule, within } from './input.ts';
import { labelled, ruleHeading, shortened, wrap } from './layout.ts';
import { withProgress, writeLines, type Terminal } from './terminal.ts';

const STATES_SHOWN = 200;
const COUNTS_NOTE =
  'Every number was read as a heap. If this is a contest’s input, leave out its counts and give one test at a time.';

export async function solveCommand(
  terminal: Terminal,
  ruleArgument: string,
  positionArguments: readonly string[],
  { misere = false, json }: { misere?: boolean; json?: boolean },
): Promise<void> {
  const { rule, ask } = await readRule(ruleArgument);
  const position = await readPosition(rule, positionArguments, terminal);
  const states = within(position, (text) => parsePosition(rule, text));
  const solution = ask(() =>
    withProgress(terminal, (effort) => solve(rule, states, { misere }, effort)),
  );
  if (json) return writeLines(terminal, [asJson(solution)]);
  const hasCounts = rule.shape === 'heap' && readContestInput(position.text, 1);
  await writeLines(terminal, [
    ...forPeople(rule, states, solution),
    ...(hasCounts ? ['', ...wrap(COUNTS_NOTE)] : []),
  ]);
}

function asJson({ winner, grundy, moves, more }: Solution): string {
  const print = (state: State): string => printPosition([state]);
  return JSON.stringify({
    winner,
    grundy: grundy?.toString(),
    moves: moves.map(({ index, from, to }) => ({ index, from: print(from), to: to.map(print) })),
    more: more || undefined,
  });
}

function forPeople(rule: Rule, states: readonly State[], solution: Solution): string[] {
  const noun = { heap: 'heap', tuple: 'part', graph: 'token' }[rule.shape];
  const position = shortened(printPosition(states.slice(0, STATES_SHOWN + 1)));
  const count = states.length > 1 ? `  (${plural(states.length, noun)})` : '';
  const places = solution.moves.map(({ index }) => `${noun} ${groupDigits(index + 1)}:`);
  const moves = solution.moves.map((move, i) => {
    const place = states.length > 1 ? `${places[i].padEnd(places.at(-1)!.length)} ` : '';
    return `  ${place}${describeMove(move)}`;
  });
  return [
    ...ruleHeading(rule, solution.misere),
    ...labelled('Position', position + count),
    '',
    verdictHeadline(solution),
    ...explainVerdict(solution).flatMap((sentence) => wrap(sentence)),
    ...(moves.length > 0 ? ['', `${countMoves(solution)}:`, ...moves] : []),
  ];
}
