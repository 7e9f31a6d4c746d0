import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { DigitStairs } from '../../figures/numbers/DigitStairs.tsx';
import { digitWalkTrace } from '../../solver/traces/digit-walk.ts';
import { digitSentence } from '../../words/euler301.ts';
import { groupDigits } from '../../words/format.ts';
import { Field } from '../kit/Field.tsx';
import { Frame } from '../kit/Frame.tsx';
import { Stepper } from '../kit/Stepper.tsx';
import { numberTask, rangeHint } from '../kit/number-input.ts';
import { useWidget } from '../kit/use-widget.ts';

/** The most bits that a phone can show side by side. */
const BOUNDS = { least: 1, most: 2 ** 30, what: 'a bound to step through' };
const ROWS_ON_SCREEN = 7;
const task = numberTask('bound', BOUNDS);

interface Props {
  id: string;
  bound: number;
  /** The step at which the widget opens. */
  opensAt?: number;
}

/** The digit DP for one bound, a bit at a time. */
export default function EulerDigits({ id, opensAt = 0, ...props }: Props): JSX.Element {
  const example = { bound: String(props.bound) };
  const widget = useWidget({ id, example, task, opensAt: () => opensAt });
  const bound = widget.shown.answer;
  const trace = useMemo(() => digitWalkTrace(BigInt(bound)), [bound]);
  const field = <Field widget={widget} name="bound" label="Largest n" hint={rangeHint(BOUNDS)} />;

  return (
    <Frame
      widget={widget}
      title={`Counting up to N = ${groupDigits(bound)}`}
      panels={[{ label: 'Own bound', content: field }]}
    >
      <Stepper
        widget={widget}
        trace={trace}
        figure={(step) => <DigitStairs step={step} mostRows={ROWS_ON_SCREEN} />}
        finished={() => <DigitStairs step={trace.at(trace.length - 1)} />}
        sentence={digitSentence}
      />
    </Frame>
  );
}
