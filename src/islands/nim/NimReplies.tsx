import type { JSX } from 'preact';
import { Exchanges } from '../../figures/nim/Exchanges.tsx';
import { inField, InputError } from '../../solver/input-error.ts';
import { stoneCount, type Heaps } from '../../solver/nim/nim-moves.ts';
import { readHeaps } from '../../solver/nim/read-heaps.ts';
import { repliesTrace, type RepliesStep } from '../../solver/traces/nim-replies.ts';
import type { Trace } from '../../solver/traces/trace.ts';
import { groupDigits } from '../../words/format.ts';
import { repliesSentence } from '../../words/nim-verdicts.ts';
import { Frame } from '../kit/Frame.tsx';
import type { Input } from '../kit/host.ts';
import { Stepper } from '../kit/Stepper.tsx';
import { useWidget } from '../kit/use-widget.ts';
import { nimInLab, ownHeaps } from './HeapsField.tsx';

const MOST_MOVES = 40;

function task(input: Input): { heaps: Heaps; trace: Trace<RepliesStep> } {
  const heaps = readHeaps(input.heaps);
  const moves = stoneCount(heaps);
  return inField('heaps', () => {
    if (moves <= MOST_MOVES) return { heaps, trace: repliesTrace(heaps) };
    throw new InputError(
      `That position has ${groupDigits(moves)} moves. This figure lists at most ${MOST_MOVES}.`,
    );
  });
}

/** Every move from a small Nim position, each with its reply. */
export default function NimReplies(props: { id: string; heaps: string }): JSX.Element {
  const widget = useWidget({ id: props.id, example: { heaps: props.heaps } as Input, task });
  const { heaps, trace } = widget.shown.answer;
  return (
    <Frame
      widget={widget}
      title="A reply to every move"
      note="last move wins"
      lab={nimInLab(heaps)}
      panels={[ownHeaps(widget)]}
    >
      <Stepper
        widget={widget}
        trace={trace}
        figure={(step) => <Exchanges step={step} />}
        sentence={repliesSentence}
      />
    </Frame>
  );
}
