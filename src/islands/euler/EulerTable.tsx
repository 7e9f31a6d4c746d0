import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { StringTable } from '../../figures/numbers/StringTable.tsx';
import { bitStringsTrace } from '../../solver/traces/bit-strings.ts';
import { bitStringsSentence } from '../../words/euler301.ts';
import { plural } from '../../words/format.ts';
import { Field } from '../kit/Field.tsx';
import { Frame } from '../kit/Frame.tsx';
import { Stepper } from '../kit/Stepper.tsx';
import { numberTask, rangeHint } from '../kit/number-input.ts';
import { useWidget } from '../kit/use-widget.ts';

const BOUNDS = { least: 1, most: 40, what: 'the length' };
const task = numberTask('length', BOUNDS);

interface Props {
  id: string;
  /** The longest strings counted. */
  length: number;
  /** The step at which the widget opens. A row takes three. */
  opensAt?: number;
}

/** The DP that counts strings with no two adjacent 1s, a cell at a time. */
export default function EulerTable({ id, length, opensAt = 0 }: Props): JSX.Element {
  const example = { length: String(length) };
  const widget = useWidget({ id, example, task, opensAt: () => opensAt });
  const longest = widget.shown.answer;
  const trace = useMemo(() => bitStringsTrace(longest), [longest]);
  const field = (
    <Field widget={widget} name="length" label="Longest string" hint={rangeHint(BOUNDS)} />
  );

  return (
    <Frame
      widget={widget}
      title="No two adjacent 1s"
      note={`up to ${plural(longest, 'bit')}`}
      panels={[{ label: 'Own length', content: field }]}
    >
      <Stepper
        widget={widget}
        trace={trace}
        figure={(step) => <StringTable step={step} />}
        sentence={bitStringsSentence}
        stopLabel="Next row"
      />
    </Frame>
  );
}
