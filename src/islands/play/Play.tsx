import type { ComponentChildren, JSX } from 'preact';
import type { BoardProps } from '../../figures/boards/board.ts';
import type { Match, MatchMove } from '../../solver/match.ts';
import { gameTitle } from '../../words/game-title.ts';
import type { Seating } from '../../words/match.ts';
import type { MatchInput } from '../../worker/tasks/match.ts';
import { ConventionChoice } from '../kit/ConventionChoice.tsx';
import { EmbedButton } from '../kit/EmbedButton.tsx';
import { Field } from '../kit/Field.tsx';
import { labLink } from '../kit/link.ts';
import { useWidget } from '../kit/use-widget.ts';
import { useLateSolver, type LateSolver } from './late-solver.tsx';
import { MatchTable, type Seat } from './MatchTable.tsx';
import { seatFor } from './seats.tsx';
import { readSeating } from './use-turns.ts';

export type PlayProps = {
  id: string;
  first?: Seating;
  misere?: boolean;
  /** What to call the example's game, if its rule would make a poor title. */
  name?: string;
} & (
  | { rule: string; position: string }
  | {
      /** A sum of different games: `rule: position`, a line for each. */
      games: string;
    }
);

/** For islands that wrap this one to show the theory at work. */
interface Extras {
  aside?: (match: Match, chosen?: MatchMove) => ComponentChildren;
  /** Drawn above each board, after the name of its game. */
  badge?: (board: BoardProps) => ComponentChildren;
}

/** Plays any game that the rule language can write, or a sum of such games. */
export default function Play(props: PlayProps & Extras): JSX.Element | null {
  const { id, first = 'you' } = props;
  const game: MatchInput =
    'games' in props ? { games: props.games } : { rule: props.rule, position: props.position };
  const example = { ...game, misere: props.misere ? '1' : '0', first, moves: '' };
  const solver = useLateSolver(id, example);
  if (!solver) return null;
  return (
    <>
      <Game {...props} example={example} task={solver.task} />
      {solver.openingAnswer}
    </>
  );
}

interface GameProps extends Extras {
  id: string;
  name?: string;
  example: MatchInput;
  task: LateSolver['task'];
}

function Game({ id, name, example, task, aside, badge }: GameProps): JSX.Element {
  const widget = useWidget({
    id,
    example,
    task: (input, effort) => readSeating(input) && task(input, effort),
    worker: () => import('../../worker/match.worker.ts?worker&inline'),
  });
  const { match, settings } = widget.shown.answer;
  const { rule } = settings[0];
  const mixed = settings.some((setting) => setting.rule !== rule);
  const position = match.start.map(({ text }) => text).join(' ');

  const seats = settings.map((setting): Seat => {
    const caption = (board: BoardProps): ComponentChildren => [
      <span>{gameTitle(setting.rule)}</span>,
      badge?.(board),
    ];
    return { ...seatFor(setting), caption: mixed || badge ? caption : undefined };
  });

  const field = (name: string, label: string, hint: string, rows?: number): JSX.Element => (
    <Field
      widget={widget}
      name={name}
      label={label}
      hint={hint}
      rows={rows}
      resets={{ moves: '' }}
    />
  );

  return (
    <MatchTable
      widget={widget}
      title={
        mixed
          ? 'Play a sum of games'
          : `Play ${(widget.shown.input.rule === example.rule && name) || gameTitle(rule)}`
      }
      match={match}
      seats={seats}
      aside={aside && ((chosen) => aside(match, chosen))}
      lab={mixed ? undefined : labLink({ rule, position, misere: match.misere })}
      fields={
        <>
          <ConventionChoice widget={widget} resets={{ moves: '' }} />
          <div class="fields own-position">
            {'games' in example
              ? field('games', 'Games', 'A line for each: its rule, a colon, its position.', 4)
              : [
                  field('position', 'Position', `Read as ${position}.`),
                  field('rule', 'Rule', `Read as “${rule}”.`),
                ]}
          </div>
          <EmbedButton widget={widget} page={'games' in example ? 'sum' : 'play'} />
        </>
      }
    />
  );
}
