import type { JSX } from 'preact';
import { ChompBoard } from '../../figures/boards/ChompBoard.tsx';
import type { Tuple } from '../../solver/game.ts';
import { andList } from '../../words/format.ts';
import { biteWords } from '../../words/two-dimensions.ts';
import { BAR_HINT, chompTask } from '../../worker/tasks/two-dimensions.ts';
import type { Seat } from '../play/MatchTable.tsx';
import { PlayOn, type Example } from '../play/PlayOn.tsx';

const SEAT: Seat<Tuple> = {
  noun: 'bar',
  instruction: () => 'Choose a square. All below it and to its right go too.',
  board: (board) => <ChompBoard {...board} />,
  words: biteWords,
  reading: ([{ position }]) => `rows of ${andList(position.filter(Boolean))}`,
};

/** Chomp on a bar, such as `4 × 7`. */
export default function PlayChomp(example: Example): JSX.Element {
  return (
    <PlayOn
      {...example}
      title="Play Chomp"
      task={chompTask}
      seat={SEAT}
      label="The bar"
      hint={BAR_HINT}
    />
  );
}
