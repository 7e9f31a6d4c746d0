import type { JSX } from 'preact';
import { InputError } from '../../solver/input-error.ts';
import { markingSentence } from '../../words/find-the-mistake.ts';
import { Button } from '../kit/Button.tsx';
import { Frame } from '../kit/Frame.tsx';
import { Sentence } from '../kit/Sentence.tsx';
import { useWidget } from '../kit/use-widget.ts';
import './find-the-mistake.css';
import './sums.css';

interface Line {
  readonly says: string;
  readonly wrong?: boolean;
  /** Why it is wrong, or why it is right. */
  readonly because: string;
}

interface Props {
  id: string;
  title: string;
  lines: readonly Line[];
  note?: string;
}

const [MARKING, CHECKED] = [0, 1];

/** An argument whose faulty lines the reader marks, and then has checked. */
export default function FindTheMistake({ id, title, lines, note }: Props): JSX.Element {
  const widget = useWidget({
    id,
    example: { marked: '' },
    task(input): number[] {
      const numbers = input.marked.split(',').filter(Boolean).map(Number);
      if (numbers.every((number) => lines[number - 1])) return numbers;
      throw new InputError(`The lines are numbered from 1 to ${lines.length}.`);
    },
  });
  const marked = widget.shown.answer;
  const checked = widget.step !== MARKING;
  const faulty = lines.flatMap(({ wrong }, index) => (wrong ? [index + 1] : []));

  function toggle(number: number): void {
    const next = marked.includes(number)
      ? marked.filter((other) => other !== number)
      : [...marked, number];
    widget.edit({ marked: next.sort((a, b) => a - b).join() });
  }

  function line({ says, wrong = false, because }: Line, index: number): JSX.Element {
    return (
      <li data-wrong={wrong}>
        <label>
          <input
            type="checkbox"
            checked={marked.includes(index + 1)}
            onChange={() => toggle(index + 1)}
          />
          <small>{index + 1}</small>
          <span>{says}</span>
        </label>
        <p>
          <b>{wrong ? 'Wrong.' : 'Sound.'}</b> {because}
        </p>
      </li>
    );
  }

  return (
    <Frame widget={widget} title={title} note={note}>
      <ol class="stage write-up" data-checked={checked}>
        {lines.map(line)}
      </ol>
      <div class="screen-only">
        <Sentence lines={2}>
          {checked ? markingSentence(marked, faulty) : 'Mark every line that is wrong.'}
        </Sentence>
        <div class="sums-controls">
          <Button primary idle={checked} onPress={() => widget.goTo(CHECKED)}>
            Check my marks
          </Button>
        </div>
      </div>
    </Frame>
  );
}
