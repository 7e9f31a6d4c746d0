import type { JSX } from 'preact';
import { QueenLines } from '../../figures/boards/QueenLines.tsx';
import { queenVerdict } from '../../words/two-dimensions.ts';
import { queenVerdictTask } from '../../worker/tasks/two-dimensions.ts';
import { Field } from '../kit/Field.tsx';
import { Frame } from '../kit/Frame.tsx';
import { Sentence } from '../kit/Sentence.tsx';
import { useWidget } from '../kit/use-widget.ts';

/** Who wins Wythoff's game from a square of any size, and by which moves. */
export default function WythoffVerdict(props: { id: string; position: string }): JSX.Element {
  const { id, position } = props;
  const widget = useWidget({ id, example: { position }, task: queenVerdictTask });
  const lines = widget.shown.answer;
  const hint = 'Two whole numbers, such as 10^30, 2*10^30.';

  return (
    <Frame widget={widget} title="The queen, anywhere" note="last move wins">
      <div class="stage">
        <Field widget={widget} name="position" label="The queen’s square" hint={hint} />
        <QueenLines lines={lines} />
      </div>
      <Sentence lines={2}>{queenVerdict(lines)}</Sentence>
    </Frame>
  );
}
