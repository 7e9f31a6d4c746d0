import type { ComponentChildren, JSX } from 'preact';
import type { BoardProps } from '../../figures/boards/board.ts';
import type { Match, MatchMove, MatchPart } from '../../solver/match.ts';
import { capitalise } from '../../words/format.ts';
import { conventionNote, turnSentence, type MoveWords } from '../../words/match.ts';
import { Button } from '../kit/Button.tsx';
import { Choice } from '../kit/Choice.tsx';
import { Frame } from '../kit/Frame.tsx';
import { Sentence } from '../kit/Sentence.tsx';
import type { Widget } from '../kit/use-widget.ts';
import { useTurns } from './use-turns.ts';
import './match.css';

/** How one starting part of a sum is drawn and spoken of. */
export interface Seat<P = unknown> {
  /** Such as "heap", which becomes "the heap" or "heap B". */
  readonly noun: string;
  /** How to choose a move, for the first turn. */
  instruction(props: BoardProps<P>): string;
  board(props: BoardProps<P>): ComponentChildren;
  words(move: MatchMove<P>, name: string): MoveWords;
  /** The position in words, if its text would mean little when read out. */
  reading?(parts: readonly MatchPart<P>[]): string;
  /** A move is built from several controls, so the name of no one of them says it all. */
  readonly inStages?: boolean;
  /** A figure for the margin, such as a heap's size. */
  tally?(props: BoardProps<P>): ComponentChildren;
  /** A line above the board. */
  caption?(props: BoardProps<P>): ComponentChildren;
}

interface Props<P> {
  /** Its inputs include `first` and `moves`, and its task calls `readSeating` and `replay`. */
  widget: Widget;
  title: string;
  match: Match<P>;
  /** One for each starting part. */
  seats: readonly Seat<P>[];
  /** Drawn beside the boards, and told of a move that is chosen but not yet made. */
  aside?: (chosen?: MatchMove<P>) => ComponentChildren;
  /** The fields for the reader's own position. Each resets `moves`. */
  fields: ComponentChildren;
  lab?: string;
}

const SEATINGS = { you: 'You', computer: 'Computer', two: 'Two people' };
const letterOf = (origin: number): string => String.fromCharCode(65 + origin);

/** Any sum of games, played against a perfect opponent or by two people. */
export function MatchTable<P>(props: Props<P>): JSX.Element {
  const { widget, match, seats, aside } = props;
  const nameOf = (origin: number): string =>
    seats.length > 1 ? `${seats[origin].noun} ${letterOf(origin)}` : `the ${seats[origin].noun}`;
  const describe = (move: MatchMove<P>): MoveWords =>
    seats[move.from.origin].words(move, nameOf(move.from.origin));
  const turns = useTurns(widget, match, describe);
  const { chosen, confirm, undo, hint, showSlip } = turns;
  const over = match.moves.length === 0;

  function boardOf(origin: number): BoardProps<P> {
    const ours = (move?: MatchMove<P>): boolean => move?.from.origin === origin;
    const last = match.history.at(-1);
    return {
      group: `${widget.id}-move`,
      name: nameOf(origin),
      start: match.start[origin],
      parts: match.parts.filter((part) => part.origin === origin),
      moves: turns.moves.filter(ours),
      chosen: ours(chosen) ? chosen : undefined,
      last: ours(last) ? last : undefined,
      onChoose: turns.choose,
      onClear: () => turns.choose(),
    };
  }

  function onKeyDown(event: KeyboardEvent): void {
    const boards = event.currentTarget as HTMLElement;
    if (event.target === boards && /^Arrow(Left|Right)$/.test(event.key) && !event.altKey) {
      event.preventDefault();
      boards.querySelector<HTMLElement>('input:enabled')?.focus();
    }
    if (event.key !== 'Enter' || !confirm || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    // The chosen move is about to vanish. The focus waits here, one key before the next moves.
    boards.focus({ preventScroll: true });
    confirm();
  }

  function sentence(): ComponentChildren {
    if (turns.remark) return turns.remark;
    if (!chosen) {
      return turnSentence(match, turns.seating, describe, seats[0].instruction(boardOf(0)));
    }
    // A screen reader has just said this, as the name of the control that was chosen.
    const said = !seats[chosen.from.origin].inStages;
    return <span aria-hidden={said}>{capitalise(describe(chosen).present)}?</span>;
  }

  const setUp = (
    <div class="fields">
      <Choice
        name={`${widget.id}-first`}
        label="Who starts"
        options={SEATINGS}
        value={widget.input.first}
        onChange={(first) => widget.edit({ first, moves: '' })}
      />
      {props.fields}
    </div>
  );

  return (
    <Frame
      widget={widget}
      title={props.title}
      note={conventionNote(match.misere)}
      lab={props.lab}
      panels={[{ label: 'Set up', content: setUp }]}
    >
      <div class="stage match">
        <div
          class="match-boards"
          role="group"
          aria-label="Board"
          aria-description="Choose a move with the arrow keys and Space. Enter makes it."
          tabIndex={-1}
          onKeyDown={onKeyDown}
        >
          {seats.map((seat, origin) => {
            const board = boardOf(origin);
            const position =
              seat.reading?.(board.parts) ??
              (board.parts.map(({ text }) => text).join(' + ') || 'empty');
            return (
              <div
                class="match-seat"
                role="group"
                aria-label={`${capitalise(board.name)}: ${position}`}
              >
                {seat.caption && <div class="match-caption">{seat.caption(board)}</div>}
                {(seats.length > 1 || seat.tally) && (
                  <div class="match-tally" aria-hidden="true">
                    {seats.length > 1 && <small>{letterOf(origin)}</small>}
                    {seat.tally?.(board)}
                  </div>
                )}
                <div class="match-board">{seat.board(board)}</div>
              </div>
            );
          })}
        </div>
        {aside && <div class="match-aside">{aside(chosen)}</div>}
      </div>
      <div class="screen-only">
        <Sentence>{sentence()} </Sentence>
        <div class="match-buttons">
          <Button label="Start again" icon="first" idle={!undo} onPress={turns.restart} />
          <Button idle={!undo} onPress={() => undo?.()}>
            Undo
          </Button>
          <Button idle={!hint} onPress={() => hint?.()}>
            Hint
          </Button>
          {!over ? (
            <Button primary idle={!confirm} onPress={() => confirm?.()}>
              Confirm move
            </Button>
          ) : showSlip && !turns.remark ? (
            <Button primary onPress={showSlip}>
              Where did I lose it?
            </Button>
          ) : (
            <Button primary onPress={turns.restart}>
              Play again
            </Button>
          )}
        </div>
      </div>
    </Frame>
  );
}
