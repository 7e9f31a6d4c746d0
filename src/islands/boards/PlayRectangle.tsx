import type { JSX } from 'preact';
import { SheetBoard } from '../../figures/boards/SheetBoard.tsx';
import { printTuple } from '../../solver/game.ts';
import { RECTANGLE_RULE, sizeOf } from '../../solver/games/rectangle.ts';
import { andList } from '../../words/format.ts';
import { cutWords, sizeText } from '../../words/two-dimensions.ts';
import { LONGEST_SIDE, rectangleTask } from '../../worker/tasks/two-dimensions.ts';
import { PlayOn, type Example } from '../play/PlayOn.tsx';

/** Cutting a sheet, such as `5 × 7`. With `explain`, each piece shows its value. */
export default function PlayRectangle(props: Example & { explain?: boolean }): JSX.Element {
  return (
    <PlayOn
      {...props}
      title="Cut a rectangle"
      task={rectangleTask}
      seat={{
        noun: 'sheet',
        instruction: () => 'Choose a pair of scissors. No cut may leave a side of 1.',
        board: (board) => <SheetBoard {...board} values={props.explain} />,
        words: cutWords,
        reading: (parts) =>
          andList(
            parts.map(
              ({ position, value }) =>
                sizeText(position) + (props.explain ? ` of value ${value}` : ''),
            ),
          ),
      }}
      label="The sheet"
      hint={`Rows × columns, each from 2 to ${LONGEST_SIDE}.`}
      lab={({ start }) => ({
        rule: RECTANGLE_RULE,
        position: printTuple(sizeOf(start[0].position)),
      })}
    />
  );
}
