import type { JSX } from 'preact';
import { andList } from '../../words/format.ts';
import { Strip } from './Strip.tsx';
import { valueColour } from '../Value.tsx';
import { useOneStop } from '../one-stop.ts';
import './mex-tray.css';

export interface TrayItem {
  readonly value: number;
  readonly label: string;
}

interface Props {
  slots: number;
  items: readonly TrayItem[];
  /** Whether the last item has only just dropped. */
  dropping?: boolean;
  /** The slot to mark as the mex. */
  mex?: number;
  /** Makes the slots buttons. `pickLabel` names each. */
  onPick?: (slot: number) => void;
  pickLabel?: (slot: number) => string;
  /** Picking goes on once the mex is shown. Otherwise the arrow keys then go back to stepping. */
  toggles?: boolean;
}

const ITEMS_IN_A_SLOT = 2;

/** Slots 0, 1, 2, … into which values drop. The first one left empty is the mex. */
export function MexTray(props: Props): JSX.Element {
  const { slots, items, dropping, mex, onPick, pickLabel, toggles } = props;
  const newest = dropping ? items.at(-1) : undefined;
  const focus = newest?.value ?? mex ?? 0;
  const oneStop = useOneStop([focus, ...Array(slots).keys()]);
  const arrows = toggles || mex === undefined ? undefined : { onKeyDown: undefined };

  function slot(value: number): JSX.Element {
    const held = items.filter((item) => item.value === value);
    const hidden = held.length > ITEMS_IN_A_SLOT ? held.length - ITEMS_IN_A_SLOT + 1 : 0;
    const holding = andList(held.map(({ label }) => label)) || 'empty';
    const colour = valueColour(value);
    const content = [
      <span class="slot-well">
        {hidden > 0 && (
          <span class="slot-item" {...colour}>
            +{hidden}
          </span>
        )}
        {held.slice(hidden).map((item, place) => (
          <span key={hidden + place} class="slot-item" data-new={item === newest} {...colour}>
            {item.label}
          </span>
        ))}
        {value === mex && <span class="slot-mex">mex</span>}
      </span>,
      <span class="slot-number">{value}</span>,
    ];
    return onPick ? (
      <button
        type="button"
        class="slot"
        data-mex={value === mex}
        aria-label={pickLabel?.(value)}
        aria-description={toggles ? undefined : holding}
        onClick={() => onPick(value)}
        {...oneStop(value)}
        {...arrows}
      >
        {content}
      </button>
    ) : (
      <span
        class="slot"
        data-mex={value === mex}
        role="img"
        aria-label={`Slot ${value}: ${holding}${value === mex ? ', the mex' : ''}`}
      >
        {content}
      </span>
    );
  }

  return (
    <Strip
      class="mex-tray"
      label="Tray of values"
      gutter={<span>slot</span>}
      count={slots}
      focus={focus}
      cell={slot}
    />
  );
}
