import type { JSX } from 'preact';
import { FibonacciDigits } from '../../figures/numbers/FibonacciDigits.tsx';
import { zeckendorfDigits, zeckendorfParts } from '../../solver/numbers/zeckendorf.ts';
import { zeckendorfSentence } from '../../words/nim-variants.ts';
import { zeckendorfTask } from '../../worker/tasks/nim-variants.ts';
import { Field } from '../kit/Field.tsx';
import { Frame } from '../kit/Frame.tsx';
import { Sentence } from '../kit/Sentence.tsx';
import { useWidget } from '../kit/use-widget.ts';

/** A number of any size as a sum of Fibonacci numbers. */
export default function Zeckendorf({ id, n }: { id: string; n: number }): JSX.Element {
  const widget = useWidget({ id, example: { n: String(n) }, task: zeckendorfTask });
  const number = widget.shown.answer;
  return (
    <Frame widget={widget} title="Zeckendorf digits">
      <div class="stage">
        <Field widget={widget} name="n" label="Number" hint="1 or more, such as 89 or 10^18." />
        <FibonacciDigits digits={zeckendorfDigits(number)} />
      </div>
      <Sentence lines={2}>{zeckendorfSentence(number, zeckendorfParts(number))}</Sentence>
    </Frame>
  );
}
