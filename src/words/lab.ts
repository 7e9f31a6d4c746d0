import { printPosition } from '../solver/rules/parse-position.ts';
import type { State } from '../solver/rules/rule.ts';
import type { Sample } from '../solver/rules/sample.ts';
import type { Solution } from '../solver/solve.ts';
import { orList, plural } from './format.ts';
import { optionText } from './option.ts';
import { explainVerdict } from './verdict.ts';

/** Text with its middle left out, if it is longer than `most`. */
export function abridged(text: string, most: number = 60): string {
  return text.length > most ? `${text.slice(0, most - 12)}…${text.slice(-10)}` : text;
}

export const stateText = (state: State): string => abridged(printPosition([state]));

export function sampleSentence({ from, options, more }: Sample): string {
  if (options.length === 0) return more ? '' : `From ${abridged(from)} there is no move.`;
  const texts = options.map((parts) => abridged(optionText(parts).replaceAll(' ', '\u00a0')));
  return `From ${abridged(from)} you can leave ${more ? `${texts.join(', ')} and more` : orList(texts)}.`;
}

export function positionReading(states: readonly State[], count: number): string {
  const first = states.slice(0, 6).map(stateText);
  if (count === 1) return `${first[0]}.`;
  return `${plural(count, 'part')}: ${first.join(', ')}${count > first.length ? ', …' : '.'}`;
}

/** Why the winner wins. The sum itself is drawn, so it is not spelt out. */
export function verdictReason(solution: Solution, stateCount: number): string {
  const [reason, ...notes] = explainVerdict(solution);
  if (!solution.values) return [reason, ...notes].join(' ');
  const total = stateCount > 1 ? 'The XOR of the parts’ values' : 'The value';
  const verdict =
    solution.winner === 'first'
      ? 'is not 0, so some move makes it 0.'
      : 'is 0, so the player to move loses.';
  return [total, verdict, ...notes].join(' ');
}
