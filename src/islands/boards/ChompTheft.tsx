import type { JSX } from 'preact';
import { Chocolate } from '../../figures/boards/ChompBoard.tsx';
import type { Tuple } from '../../solver/game.ts';
import { theftSentence } from '../../words/two-dimensions.ts';
import { BAR_HINT, theftTask } from '../../worker/tasks/two-dimensions.ts';
import { Field } from '../kit/Field.tsx';
import { Frame } from '../kit/Frame.tsx';
import { Sentence } from '../kit/Sentence.tsx';
import { useWidget } from '../kit/use-widget.ts';

/** Strategy stealing on one bar, such as `4 × 7`: the nibble, its answer, and the answer stolen. */
export default function ChompTheft({
  id,
  position,
}: {
  id: string;
  position: string;
}): JSX.Element {
  const widget = useWidget({ id, example: { position }, task: theftTask });
  const theft = widget.shown.answer;
  const { bar, nibbled, reply } = theft;
  const scene = (caption: string, rows: Tuple, after: Tuple): JSX.Element => (
    <figure>
      <Chocolate bar={bar} rows={rows} after={after} />
      <figcaption>{caption}</figcaption>
    </figure>
  );

  return (
    <Frame widget={widget} title="Steal the reply" note="last move wins">
      <div class="stage screen-only">
        <Field widget={widget} name="position" label="The bar" hint={BAR_HINT} />
      </div>
      <div class="stage chocolate-row">
        {scene('If you nibble,', bar, nibbled)}
        {reply
          ? scene('they bite here.', nibbled, reply)
          : scene('they are lost.', nibbled, nibbled)}
        {reply && scene('So bite there first.', bar, reply)}
      </div>
      <Sentence>{theftSentence(theft)}</Sentence>
    </Frame>
  );
}
