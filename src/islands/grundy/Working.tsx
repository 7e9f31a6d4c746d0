import { Fragment, type JSX } from 'preact';
import { Value } from '../../figures/Value.tsx';
import type { GrundyStep } from '../../solver/traces/grundy.ts';
import type { Voice } from '../../words/grundy-step.ts';
import { gOf } from '../../words/option.ts';

const MOST_VALUES_LISTED = 5;

/** The step as a line of working, between the table and the tray. The sentence says the same. */
export function Working<P>({ step, voice }: { step: GrundyStep<P>; voice: Voice<P> }): JSX.Element {
  const { phase, cell, options, dropped, value } = step;
  const g = (position: P): string => gOf(voice.print(position));
  const chips = (values: readonly number[], between: string): JSX.Element[] =>
    values.map((each, index) => (
      <>
        {index > 0 && between}
        <Value value={each} />
      </>
    ));

  function content(): JSX.Element {
    if (phase === 'reach') return <>{g(cell)} = ?</>;
    if (phase === 'drop') {
      const option = options[dropped - 1];
      return (
        <>
          <span>
            {option.parts.map(g).join(' ⊕ ') || 'g(nothing)'}
            {option.parts.length > 1 && <> = {chips(option.partValues, ' ⊕ ')}</>}
          </span>{' '}
          = <Value value={option.value} />
        </>
      );
    }
    const values = [...new Set(options.map((option) => option.value))].sort((a, b) => a - b);
    return (
      <>
        <span>
          {g(cell)} = mex {'{ '}
          {chips(values.slice(0, MOST_VALUES_LISTED), ' ')}
          {values.length > MOST_VALUES_LISTED && ' …'}
          {' }'}
        </span>{' '}
        = <Value value={value} />
      </>
    );
  }

  // Keyed, because Preact can lose its place in turning one shape of line into another.
  return (
    <div class="grundy-working" aria-hidden="true">
      <Fragment key={phase}>{content()}</Fragment>
    </div>
  );
}
