import type { JSX } from 'preact';
import { Candidates } from '../../figures/nim/Candidates.tsx';
import { InputError } from '../../solver/input-error.ts';
import { balancingSizes, nimSumRemovals, type Heaps } from '../../solver/nim/nim-moves.ts';
import { readHeaps } from '../../solver/nim/read-heaps.ts';
import { candidatesSentence } from '../../words/bouton.ts';
import { Choice } from '../kit/Choice.tsx';
import { Frame } from '../kit/Frame.tsx';
import type { Input } from '../kit/host.ts';
import { Sentence } from '../kit/Sentence.tsx';
import { useWidget } from '../kit/use-widget.ts';
import { nimInLab, ownHeaps } from './HeapsField.tsx';

const METHODS = { xor: 'XOR it in', remove: 'Take it away' };
type Method = keyof typeof METHODS;

function task({ heaps, method }: Input): { heaps: Heaps; method: Method } {
  if (method !== 'xor' && method !== 'remove') throw new InputError('It names no method.');
  return { heaps: readHeaps(heaps), method };
}

interface Props {
  id: string;
  heaps: string;
  method?: Method;
}

/** Applies the nim-sum to each heap in turn, the right way or the commonest wrong way. */
export default function WinningMoves(props: Props): JSX.Element {
  const example: Input = { heaps: props.heaps, method: props.method ?? 'xor' };
  const widget = useWidget({ id: props.id, example, task });
  const { heaps, method } = widget.shown.answer;
  const moves = method === 'xor' ? balancingSizes(heaps) : nimSumRemovals(heaps);
  return (
    <Frame
      widget={widget}
      title="One try in each heap"
      note="last move wins"
      lab={nimInLab(heaps)}
      panels={[ownHeaps(widget)]}
    >
      <div class="stage">
        <Candidates heaps={heaps} moves={moves} sign={method === 'xor' ? '⊕' : '−'} />
      </div>
      <Sentence>{candidatesSentence(heaps, moves)}</Sentence>
      <div class="nim-controls screen-only">
        <Choice
          name={`${props.id}-method`}
          label="What to do with the nim-sum"
          options={METHODS}
          value={widget.input.method}
          onChange={(chosen) => widget.edit({ method: chosen })}
        />
      </div>
    </Frame>
  );
}
