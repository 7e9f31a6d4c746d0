import type { JSX } from 'preact';
import { BinaryHeaps } from '../../figures/nim/BinaryHeaps.tsx';
import { LeaveRows } from '../../figures/tables/LeaveRows.tsx';
import { afterNimMove, largestHeap, type Heaps, type NimMove } from '../../solver/nim/nim-moves.ts';
import { readHeaps } from '../../solver/nim/read-heaps.ts';
import { readMoveTo } from '../../solver/nim/read-nim-move.ts';
import { triedSentence } from '../../words/bouton.ts';
import { heapLetter } from '../../words/nim.ts';
import { Field } from '../kit/Field.tsx';
import { Frame } from '../kit/Frame.tsx';
import type { Input } from '../kit/host.ts';
import { Sentence } from '../kit/Sentence.tsx';
import { useWidget } from '../kit/use-widget.ts';
import { HeapsField, nimInLab } from './HeapsField.tsx';

const LARGEST_LISTED = 16n;
const UNTRIED = { after: '', tried: '' };

const code = ({ heap, to }: NimMove): string => `${heapLetter(heap)}${to}`;

function task(input: Input): { heaps: Heaps; move?: NimMove } {
  const heaps = readHeaps(input.heaps);
  if (input.after.trim() === '') return { heaps };
  return { heaps, move: readMoveTo(heaps, input.after, 'after') };
}

/** The reader tries each move from a Nim position, and sees what it does to the columns. */
export default function NimMoves(props: { id: string; heaps: string }): JSX.Element {
  const { id } = props;
  const widget = useWidget({ id, example: { heaps: props.heaps, ...UNTRIED } as Input, task });
  const { heaps, move } = widget.shown.answer;
  const listed = largestHeap(heaps) <= LARGEST_LISTED;
  const all = widget.shown.input.tried === 'all';
  const tried = new Set(widget.shown.input.tried.split(' ').filter(Boolean));
  if (move) tried.add(code(move));

  const choose = (next: NimMove): void =>
    widget.edit({
      heaps: widget.shown.input.heaps,
      after: afterNimMove(heaps, next).join(' '),
      tried: all ? 'all' : [...tried].join(' '),
    });

  const afterField = (
    <Field
      widget={widget}
      name="after"
      label="Heaps after a move"
      hint="Make one of the heaps smaller."
    />
  );
  const own = (
    <div class="fields">
      <HeapsField widget={widget} resets={UNTRIED} />
      {!listed && afterField}
    </div>
  );

  return (
    <Frame
      widget={widget}
      title="Try every move"
      note="last move wins"
      lab={nimInLab(heaps)}
      panels={[{ label: 'Own heaps', content: own }]}
      tools={
        listed && (
          <button
            type="button"
            class="tool"
            aria-pressed={all}
            onClick={() => widget.edit(all ? UNTRIED : { tried: 'all' })}
          >
            Try all
          </button>
        )
      }
    >
      <div class="stage nim-pair">
        {listed && [
          <div class="screen-only">
            <LeaveRows
              name={`${id}-move`}
              heaps={heaps}
              chosen={move}
              isTried={(other) => all || tried.has(code(other))}
              onChoose={choose}
            />
          </div>,
          <div class="print-only">
            <LeaveRows name={`${id}-printed`} heaps={heaps} isTried={() => true} />
          </div>,
        ]}
        <BinaryHeaps
          heaps={move ? afterNimMove(heaps, move) : heaps}
          start={heaps}
          litHeap={move?.heap}
          bare
        />
      </div>
      <Sentence>{triedSentence(heaps, move)}</Sentence>
    </Frame>
  );
}
