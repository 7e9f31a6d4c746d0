import type { JSX } from 'preact';
import { BushBoard } from '../../figures/hackenbush/BushBoard.tsx';
import type { Drawing } from '../../solver/games/hackenbush.ts';
import { MOST_EDGES } from '../../solver/pasted/drawing.ts';
import { cuttingWords } from '../../words/hackenbush.ts';
import { playHackenbushTask } from '../../worker/tasks/hackenbush.ts';
import type { Seat } from '../play/MatchTable.tsx';
import { PlayOn, type Example } from '../play/PlayOn.tsx';

const SEAT: Seat<Drawing> = {
  noun: 'drawing',
  instruction: () => 'Choose an edge to cut.',
  board: (props) => <BushBoard {...props} />,
  words: cuttingWords,
};

export default function PlayHackenbush(props: Example): JSX.Element {
  return (
    <PlayOn
      {...props}
      title="Play Hackenbush"
      task={playHackenbushTask}
      seat={SEAT}
      label="Drawing"
      rows={2}
      hint={`Paths such as “0-a-b, a-c”, where 0 is the ground. Up to ${MOST_EDGES} edges.`}
    />
  );
}
