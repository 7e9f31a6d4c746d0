import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import AnyGame from '../../islands/lab/AnyGame.tsx';
import { Choice } from '../../islands/kit/Choice.tsx';
import { Field } from '../../islands/kit/Field.tsx';
import { subscribe, type Input } from '../../islands/kit/host.ts';
import { useWidget } from '../../islands/kit/use-widget.ts';
import { rehearse } from '../../islands/lab/rehearse.ts';
import Play from '../../islands/play/Play.tsx';
import { InputError } from '../../solver/input-error.ts';
import { samplePosition } from '../../solver/rules/sample.ts';
import { paidFor, readRule } from '../../worker/tasks/lab/game.ts';
import { matchTask } from '../../worker/tasks/match.ts';
import { Button } from '../../islands/kit/Button.tsx';
import { getPlace, setPlace } from './client/place.ts';

interface Game {
  readonly rule: string;
  /** Present when the game is to be played. */
  readonly position?: string;
}

const EXAMPLE: Input = { rule: 'take 2,5', position: '', mode: 'step' };
const MODES = { step: 'Step', play: 'Play' };

function readGame(input: Input): Game {
  const outcome = rehearse((effort): Game => {
    const rule = readRule(input.rule, effort);
    if (input.mode !== 'play') return { rule: rule.text };
    const position =
      paidFor(input.position, effort).trim() === ''
        ? samplePosition(rule, effort).from
        : input.position;
    matchTask({ rule: rule.text, position, misere: '0', moves: '' }, effort);
    return { rule: rule.text, position };
  });
  if ('answer' in outcome) return outcome.answer;
  const { message, field = 'rule', span } = outcome.refusal;
  throw Object.assign(new InputError(message), { field, span });
}

/** Each game keeps its state under an id of its own, which is the same in both windows. */
const idOf = (game: Game): string => `board-${encodeURIComponent(Object.values(game).join('|'))}`;

/** Steps or plays any rule, over whatever slide is showing. */
export default function Board(): JSX.Element {
  const widget = useWidget({ id: 'board', example: EXAMPLE, task: readGame });
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => subscribe(() => setOpen(getPlace().board)), []);
  const game = widget.shown.answer;
  const { rule, position } = game;
  const id = idOf(game);

  return (
    <section class="slide board" aria-label="Board" hidden={!open}>
      <div class="board-bar">
        <Field widget={widget} name="rule" label="Rule" hint={`Read as “${rule}”.`} />
        {widget.input.mode === 'play' && (
          <Field
            widget={widget}
            name="position"
            label="Position"
            hint={position && `Playing ${position}.`}
          />
        )}
        <Choice
          name="board-mode"
          label="Show"
          options={MODES}
          value={widget.input.mode}
          onChange={(mode) => widget.edit({ mode })}
        />
        <Button onPress={() => setPlace({ board: false })}>Close</Button>
      </div>
      <div class="slide-body">
        {open &&
          (position === undefined ? (
            <AnyGame id={id} rule={rule} />
          ) : (
            <Play key={id} id={id} rule={rule} position={position} />
          ))}
      </div>
      <div class="slide-foot">The clicker steps the table. W or Esc goes back to the slide.</div>
    </section>
  );
}
