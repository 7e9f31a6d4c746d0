import type { JSX } from 'preact';
import { useOneStop } from '../../figures/one-stop.ts';
import './nim.css';

interface Props {
  label: string;
  numbers: readonly number[];
  pressed: readonly number[];
  onPress: (number: number) => void;
}

/** A row of numbered buttons, so that a small number needs no keyboard. */
export function NumberKeys({ label, numbers, pressed, onPress }: Props): JSX.Element {
  const oneStop = useOneStop(numbers);
  return (
    <fieldset class="number-keys screen-only">
      <legend>{label}</legend>
      {numbers.map((number) => (
        <button
          type="button"
          class="button"
          aria-pressed={pressed.includes(number)}
          onClick={() => onPress(number)}
          {...oneStop(number)}
        >
          {number}
        </button>
      ))}
    </fieldset>
  );
}
