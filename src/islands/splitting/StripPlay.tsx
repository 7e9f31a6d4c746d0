import type { JSX } from 'preact';
import { StripBoard } from '../../figures/boards/StripBoard.tsx';
import { Value } from '../../figures/Value.tsx';
import { STRIP_GAMES, type Board, type StripKind } from '../../solver/games/strip.ts';
import { grundyValue } from '../../solver/grundy.ts';
import { placesText } from '../../words/boards.ts';
import type { Seating } from '../../words/match.ts';
import { STRIP_WORDS, stripMoveWords } from '../../words/strip.ts';
import { LONGEST_STRIP, stripMatchTask, type StripInput } from '../../worker/tasks/strip-match.ts';
import { Field } from '../kit/Field.tsx';
import { labLink } from '../kit/link.ts';
import { useWidget } from '../kit/use-widget.ts';
import { MatchTable, type Seat } from '../play/MatchTable.tsx';
import { readSeating } from '../play/use-turns.ts';
import './strip-play.css';

interface Props {
  id: string;
  game: StripKind;
  length: number;
  first?: Seating;
  /** Show each stretch's value, and their nim-sum. */
  values?: boolean;
}

function BoardValue({ kind, board }: { kind: StripKind; board: Board }): JSX.Element {
  const stretches = STRIP_GAMES[kind].stretches(board);
  return (
    <p class="strip-play-sum">
      {stretches.map(({ length }) => `g(${length})`).join(' ⊕ ') || 'g(0)'} ={' '}
      {stretches.length > 1 && [
        stretches.map(({ value }, at) => [at > 0 && ' ⊕ ', <Value value={value} />]),
        ' = ',
      ]}
      <Value value={grundyValue(STRIP_GAMES[kind], board)} />
    </p>
  );
}

/** Crosses on a strip, or Kayles, played on the board itself. */
export default function StripPlay(props: Props): JSX.Element {
  const { id, game, first = 'you', values } = props;
  const widget = useWidget({
    id,
    example: { game, length: String(props.length), first, moves: '' } as StripInput,
    task: (input, effort) => readSeating(input) && stripMatchTask(input, effort),
    worker: () => import('../../worker/strip-match.worker.ts?worker&inline'),
  });
  const match = widget.shown.answer;
  const kind = widget.shown.input.game as StripKind;
  const { title, noun, instruction, rule } = STRIP_WORDS[kind];
  const seat: Seat<Board> = {
    noun,
    instruction: () => instruction,
    words: (move) => stripMoveWords(kind, move),
    reading: ([{ position }]) => {
      const played = [...position].flatMap((mark, place) => (mark === 'x' ? place + 1 : []));
      return `${position.length} long, ${placesText(kind === 'kayles' ? 'gaps' : 'crosses', played)}`;
    },
    board: (board) => (
      <>
        <StripBoard kind={kind} values={values} {...board} />
        {values && (
          <BoardValue kind={kind} board={board.chosen?.to[0] ?? board.parts[0].position} />
        )}
      </>
    ),
  };

  return (
    <MatchTable
      widget={widget}
      title={title}
      match={match}
      seats={[seat]}
      lab={labLink({ rule, position: String(match.start[0].position.length) })}
      fields={
        <Field
          widget={widget}
          name="length"
          label="Length"
          hint={`From 1 to ${LONGEST_STRIP[kind]}. A long ${noun} runs on to the next line.`}
          resets={{ moves: '' }}
        />
      }
    />
  );
}
