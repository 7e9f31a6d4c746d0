import type { JSX } from 'preact';
import { QueenBoard } from '../../figures/boards/QueenBoard.tsx';
import type { Tuple } from '../../solver/game.ts';
import { queenWords } from '../../words/two-dimensions.ts';
import { LAST_SQUARE, queenTask } from '../../worker/tasks/two-dimensions.ts';
import type { Seat } from '../play/MatchTable.tsx';
import { PlayOn, type Example } from '../play/PlayOn.tsx';

const SEAT: Seat<Tuple> = {
  noun: 'queen',
  instruction: () => 'Choose a square with a dot.',
  board: (board) => <QueenBoard {...board} />,
  words: queenWords,
};

/** Wythoff's game. `position` is the queen's square, such as `7, 6`. */
export default function PlayQueen(example: Example): JSX.Element {
  return (
    <PlayOn
      {...example}
      title="Play Wythoff’s game"
      task={queenTask}
      seat={SEAT}
      label="The queen’s square"
      hint={`Its row, then its column, each from 0 to ${LAST_SQUARE}.`}
      lab={({ start }) => ({ rule: 'wythoff', position: start[0].text })}
    />
  );
}
