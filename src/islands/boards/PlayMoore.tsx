import type { JSX } from 'preact';
import { BitColumns } from '../../figures/numbers/BitColumns.tsx';
import { MooreBoard } from '../../figures/boards/MooreBoard.tsx';
import { columnCount } from '../../solver/nim/columns.ts';
import type { Tuple } from '../../solver/game.ts';
import { unbalancedColumns } from '../../solver/games/moore.ts';
import type { MatchMove } from '../../solver/match.ts';
import { heapLetter, mooreWords } from '../../words/nim-variants.ts';
import { MOORE, mooreTask, type MooreMatch } from '../../worker/tasks/nim-variants.ts';
import { Field } from '../kit/Field.tsx';
import type { Seat } from '../play/MatchTable.tsx';
import { PlayOn, type Example } from '../play/PlayOn.tsx';

const SEAT: Seat<Tuple> = {
  noun: 'heaps',
  instruction: () => 'In each heap that you take from, choose the first stone to go.',
  board: (board) => <MooreBoard {...board} />,
  words: mooreWords,
  inStages: true,
};

function columns({ start, parts, k }: MooreMatch, chosen?: MatchMove<Tuple>): JSX.Element {
  const heaps = chosen?.to[0] ?? parts[0].position;
  const unbalanced = unbalancedColumns(heaps, k);
  return (
    <BitColumns
      label="The heaps in binary"
      rows={heaps.map((heap, index) => ({ label: heapLetter(index), value: BigInt(heap) }))}
      columns={columnCount(start[0].position.map(BigInt))}
      litColumns={unbalanced}
      unbalanced={unbalanced}
      sums
    />
  );
}

/** Moore's Nim, taking from up to `k` heaps. With `explain`, the column sums stand beside it. */
export default function PlayMoore(props: Example & { k: number; explain?: boolean }): JSX.Element {
  return (
    <PlayOn
      {...props}
      title="Play Moore’s Nim"
      task={mooreTask}
      seat={SEAT}
      label="Heaps"
      hint={`At most ${MOORE.heaps} heaps, of up to ${MOORE.stones} stones.`}
      inputs={{ k: String(props.k) }}
      fields={(widget) => (
        <Field
          widget={widget}
          name="k"
          label="Most heaps in a move, k"
          hint={`From 1 to ${MOORE.k}.`}
          resets={{ moves: '' }}
        />
      )}
      aside={props.explain ? columns : undefined}
    />
  );
}
