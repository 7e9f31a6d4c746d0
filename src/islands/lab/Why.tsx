import type { JSX } from 'preact';
import { Value, valueColour } from '../../figures/Value.tsx';
import type { Explanation } from '../../solver/checks/explain-cell.ts';
import { groupDigits } from '../../words/format.ts';
import { gOf, outcomeLetter, whySentence } from '../../words/lab-table.ts';
import { abridged } from '../../words/lab.ts';
import { leftBy } from '../../words/mistakes.ts';

interface Props {
  explanation: Explanation;
  /** The reader did not choose this cell, so a change is not announced. */
  quiet?: boolean;
}

/** Why a cell has its value: each option with its own, and what follows from them. */
export function Why({ explanation, quiet }: Props): JSX.Element {
  const { name, value, misere, options, optionCount } = explanation;
  const shown = (each: number): JSX.Element =>
    misere ? (
      <span class="value" {...valueColour(each)}>
        {outcomeLetter(each)}
      </span>
    ) : (
      <Value value={each} />
    );
  return (
    <div class="why">
      <p class="why-title">
        {misere ? `${abridged(name)} is` : `${gOf(name)} =`} {shown(value)}
      </p>
      <p class="why-sentence" aria-live={quiet ? 'off' : 'polite'}>
        {whySentence(explanation)}
      </p>
      {optionCount > 0 && (
        <ul aria-label="Options and their values">
          {options.map((option) => (
            <li>
              {abridged(leftBy(option))}
              <span class="visually-hidden">{misere ? ' is ' : ' has value '}</span>
              {option.partValues.length > 1 && (
                <small>{abridged(option.partValues.join(' ⊕ '))} =</small>
              )}
              {shown(option.value)}
            </li>
          ))}
          {optionCount > options.length && (
            <li>and {groupDigits(optionCount - options.length)} more&nbsp;</li>
          )}
        </ul>
      )}
    </div>
  );
}
