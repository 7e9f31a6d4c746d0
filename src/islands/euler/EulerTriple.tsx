import type { JSX } from 'preact';
import { BitColumns } from '../../figures/numbers/BitColumns.tsx';
import { triple } from '../../solver/euler301/triple.ts';
import { tripleSentence } from '../../words/euler301.ts';
import { Dial } from './Dial.tsx';
import { Frame } from '../kit/Frame.tsx';
import { labLink } from '../kit/link.ts';
import { Sentence } from '../kit/Sentence.tsx';
import { numberTask } from '../kit/number-input.ts';
import { useWidget } from '../kit/use-widget.ts';

const BOUNDS = { least: 1, most: 10 ** 12, what: 'n' };
const task = numberTask('n', BOUNDS);

/** The bit columns of one position (n, 2n, 3n), with the carries of n + 2n. */
export default function EulerTriple({ id, n }: { id: string; n: number }): JSX.Element {
  const widget = useWidget({ id, example: { n: String(n) }, task });
  const position = triple(BigInt(widget.shown.answer));
  const { heaps, carries, clashes } = position;

  return (
    <Frame
      widget={widget}
      title={`Nim at (${heaps.join(', ')})`}
      note="last move wins"
      lab={labLink({ rule: 'nim', position: heaps.join(' ') })}
    >
      <div class="stage">
        <BitColumns
          label="n, 2n and 3n in binary"
          rows={[
            { label: 'carries', value: carries, note: true },
            { label: 'n', value: heaps[0], litBits: clashes },
            { label: '2n', value: heaps[1], litBits: clashes },
            { label: '3n', value: heaps[2] },
          ]}
          columns={6}
          litColumns={clashes.slice(0, 1)}
          nimSum
        />
      </div>
      <Sentence>{tripleSentence(position)}</Sentence>
      <Dial widget={widget} name="n" label="Smallest heap, n" bounds={BOUNDS} />
    </Frame>
  );
}
