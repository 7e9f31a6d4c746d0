import type { JSX } from 'preact';
import { LogBars } from '../../figures/numbers/LogBars.tsx';
import { stepsByMethod, type Method } from '../../solver/euler301/methods.ts';
import { METHOD_NAMES } from '../../words/euler301.ts';
import { plural } from '../../words/format.ts';
import { Dial } from './Dial.tsx';
import { Frame } from '../kit/Frame.tsx';
import { numberTask } from '../kit/number-input.ts';
import { useWidget } from '../kit/use-widget.ts';

const BOUNDS = { least: 1, most: 64, what: 'k' };
const task = numberTask('bits', BOUNDS);

/** The steps that four methods take to find one count. */
export default function EulerMethods({ id, bits }: { id: string; bits: number }): JSX.Element {
  const widget = useWidget({ id, example: { bits: String(bits) }, task });
  const width = widget.shown.answer;
  const bars = Object.entries(stepsByMethod(width)).map(([method, steps]) => {
    const { name, step } = METHOD_NAMES[method as Method];
    return { name, size: Number(steps), text: plural(steps, step) };
  });

  return (
    <Frame widget={widget} title={`Steps for k = ${width}`} note="each segment is a factor of 10">
      <div class="stage" aria-live="polite" aria-atomic>
        <LogBars bars={bars} decades={12} />
      </div>
      <Dial widget={widget} name="bits" label="Bit width, k" bounds={BOUNDS} />
    </Frame>
  );
}
