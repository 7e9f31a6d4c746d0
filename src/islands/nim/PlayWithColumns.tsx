import type { JSX } from 'preact';
import { BinaryHeaps } from '../../figures/nim/BinaryHeaps.tsx';
import { HeapsField, nimInLab } from './HeapsField.tsx';
import { heapsOf, useNimMatch, type NimMatchProps } from './use-nim-match.ts';
import { MatchTable, type Seat } from '../play/MatchTable.tsx';
import { seatFor } from '../play/seats.tsx';

const STONES = seatFor({ rule: 'nim', stones: true }) as Seat<number>;

/** Nim beside its binary columns, which show what a move would leave before it is made. */
export default function PlayWithColumns(props: NimMatchProps): JSX.Element {
  const widget = useNimMatch(props, false);
  const { heaps, match } = widget.shown.answer;
  return (
    <MatchTable
      widget={widget}
      title="Play Nim by the columns"
      match={match}
      seats={heaps.map(() => STONES)}
      aside={(chosen) => (
        <BinaryHeaps
          heaps={heapsOf(match, chosen)}
          start={heaps}
          litHeap={chosen?.from.index}
          bare
        />
      )}
      fields={<HeapsField widget={widget} resets={{ moves: '' }} />}
      lab={nimInLab(heaps)}
    />
  );
}
