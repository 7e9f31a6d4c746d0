import type { JSX } from 'preact';
import { StairBoard } from '../../figures/boards/StairBoard.tsx';
import { staircaseRule } from '../../solver/games/staircase.ts';
import { andList } from '../../words/format.ts';
import { descentWords } from '../../words/nim-variants.ts';
import { staircaseTask, STAIRS } from '../../worker/tasks/nim-variants.ts';
import { OddHeaps } from '../play/OddHeaps.tsx';
import { PlayOn, type Example } from '../play/PlayOn.tsx';

/** Staircase Nim, from step 1 up. With `explain`, the odd steps are marked and summed. */
export default function PlayStaircase(props: Example & { explain?: boolean }): JSX.Element {
  return (
    <PlayOn
      {...props}
      title="Play staircase Nim"
      task={staircaseTask}
      seat={{
        noun: 'staircase',
        instruction: () => 'Choose a step, once for each stone that you want to move.',
        board: (board) => <StairBoard {...board} markOdd={props.explain} />,
        words: descentWords,
        reading: ([{ position }]) => `${andList(position)}, from step 1 up`,
      }}
      label="Stones on each step"
      hint={`From step 1 up. At most ${STAIRS.steps} steps and ${STAIRS.stones} stones.`}
      aside={
        props.explain
          ? ({ start, parts }, chosen) => (
              <OddHeaps
                noun="step"
                start={start[0].position}
                steps={chosen?.to[0] ?? parts[0].position}
              />
            )
          : undefined
      }
      lab={({ start }) => ({
        rule: staircaseRule(start[0].position.length),
        position: start[0].text,
      })}
    />
  );
}
