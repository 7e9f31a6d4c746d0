import type { JSX } from 'preact';
import type { TrialStep, Working } from '../../solver/traces/trial.ts';
import { triedText } from '../../words/trial.ts';
import { Value, valueColour } from '../Value.tsx';
import './trial-rows.css';

function Options({ name, working }: { name: string; working: Working }): JSX.Element {
  return (
    <div class="trial-options">
      <span class="trial-side">{name}</span>
      {working.options.length === 0 && <span class="trial-option">no move</span>}
      {working.options.map((option) => (
        <span
          class="trial-option"
          data-shared={option.shared}
          role="img"
          aria-label={`${triedText(option)}, value ${option.value}${option.shared ? '' : ', on this side only'}`}
        >
          {triedText(option).replaceAll(' ', '')} <Value value={option.value} />
        </span>
      ))}
    </div>
  );
}

/** A claimed table over the true one, as far as heap `at`, and that heap's options by each. */
export function TrialRows({ steps, at }: { steps: readonly TrialStep[]; at: number }): JSX.Element {
  const cell = (heap: number, { value }: Working): JSX.Element =>
    heap <= at ? <b {...valueColour(value)}>{value}</b> : <b />;
  return (
    <div class="trial">
      <div class="trial-table">
        <div class="trial-column trial-side" aria-hidden="true">
          <span>n</span>
          <b>idea</b>
          <span />
          <b>truth</b>
        </div>
        {steps.map(({ heap, claimed, actual }) => (
          <div
            class="trial-column"
            data-current={heap === at}
            role="img"
            aria-label={`Heap ${heap}${heap <= at ? `: idea ${claimed.value}, truth ${actual.value}` : ''}`}
          >
            <span>{heap}</span>
            {cell(heap, claimed)}
            <span class="trial-fault">{heap <= at && claimed.value !== actual.value && '≠'}</span>
            {cell(heap, actual)}
          </div>
        ))}
      </div>
      <Options name="The idea’s options" working={steps[at].claimed} />
      <Options name="The game’s options" working={steps[at].actual} />
    </div>
  );
}
