import type { JSX } from 'preact';
import { BinaryHeaps } from '../../figures/nim/BinaryHeaps.tsx';
import { readHeaps } from '../../solver/nim/read-heaps.ts';
import { columnsSentence } from '../../words/nim-verdicts.ts';
import { Frame } from '../kit/Frame.tsx';
import type { Input } from '../kit/host.ts';
import { Sentence } from '../kit/Sentence.tsx';
import { useWidget } from '../kit/use-widget.ts';
import { HeapsField, nimInLab } from './HeapsField.tsx';

/** The column sums and the nim-sum of any heaps. */
export default function NimColumns(props: { id: string; heaps: string }): JSX.Element {
  const widget = useWidget({
    id: props.id,
    example: { heaps: props.heaps } as Input,
    task: (input) => ({ heaps: readHeaps(input.heaps) }),
  });
  const { heaps } = widget.shown.answer;
  return (
    <Frame widget={widget} title="Column sums" note="last move wins" lab={nimInLab(heaps)}>
      <div class="stage screen-only">
        <HeapsField widget={widget} />
      </div>
      <div class="stage">
        <BinaryHeaps heaps={heaps} />
      </div>
      <Sentence>{columnsSentence(heaps)}</Sentence>
    </Frame>
  );
}
