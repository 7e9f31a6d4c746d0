import type { JSX } from 'preact';
import { valueColour } from '../Value.tsx';
import { followArrow } from '../one-stop.ts';
import './heap-pairs.css';
import '../boards/move-input.css';

export interface PairCell {
  /** What a screen reader says after the two heaps. */
  readonly label: string;
  readonly text?: string;
  /** Colours the cell as this Grundy value. */
  readonly value?: number;
  readonly marked?: boolean;
}

interface Props {
  /** Unique on the page. */
  name: string;
  sizes: readonly number[];
  cell: (a: number, b: number) => PairCell;
  chosen?: readonly number[];
  onChoose?: (a: number, b: number) => void;
}

/** A square of cells to choose from: heap A down the side, heap B along the top. */
export function HeapPairs({ name, sizes, cell, chosen = [], onChoose }: Props): JSX.Element {
  const isChosen = (a: number, b: number): boolean => a === chosen[0] && b === chosen[1];
  const head = (size: number, side: number): JSX.Element => (
    <small aria-hidden="true" data-lit={size === chosen[side] || undefined}>
      {size}
    </small>
  );
  return (
    <div
      class="heap-pairs"
      role="group"
      aria-label="Pairs of heaps"
      onKeyDown={followArrow}
      style={{ '--count': `${sizes.length}` }}
    >
      <span />
      {sizes.map((b) => head(b, 1))}
      {sizes.map((a) => [
        head(a, 0),
        sizes.map((b) => {
          const { label, text, value, marked } = cell(a, b);
          return (
            <span class="heap-pair" data-marked={marked || undefined}>
              <b aria-hidden="true" {...(value !== undefined && valueColour(value))}>
                {text}
              </b>
              <input
                type="radio"
                class="move-input"
                name={name}
                aria-label={`Heaps of ${a} and ${b}: ${label}`}
                checked={isChosen(a, b)}
                onChange={() => onChoose?.(a, b)}
              />
            </span>
          );
        }),
      ])}
    </div>
  );
}
