import type { JSX } from 'preact';
import { CoinStripBoard } from '../../figures/boards/CoinStripBoard.tsx';
import { coinStripRule, gapsOf } from '../../solver/games/coin-strip.ts';
import { placesText } from '../../words/boards.ts';
import { slideWords } from '../../words/nim-variants.ts';
import { coinStripTask, STRIP } from '../../worker/tasks/nim-variants.ts';
import { OddHeaps } from '../play/OddHeaps.tsx';
import { PlayOn, type Example } from '../play/PlayOn.tsx';

/** Coins on the squares given. With `explain`, the odd gaps are marked and summed. */
export default function PlayCoinStrip(props: Example & { explain?: boolean }): JSX.Element {
  return (
    <PlayOn
      {...props}
      title="Play coins on a strip"
      task={coinStripTask}
      seat={{
        noun: 'strip',
        instruction: () => 'Choose an empty square. The next coin along slides back to it.',
        board: (board) => <CoinStripBoard {...board} markOdd={props.explain} />,
        words: slideWords,
        reading: ([{ position }]) => placesText('coins', position),
      }}
      label="Squares with coins"
      hint={`At most ${STRIP.coins} coins, on squares 1 to ${STRIP.squares}.`}
      aside={
        props.explain
          ? ({ start, parts }, chosen) => (
              <OddHeaps
                noun="gap"
                start={gapsOf(start[0].position)}
                steps={gapsOf(chosen?.to[0] ?? parts[0].position)}
              />
            )
          : undefined
      }
      lab={({ start: [{ position, text }] }) => {
        const rule = coinStripRule(position.length);
        return rule ? { rule, position: text } : undefined;
      }}
    />
  );
}
