import type { JSX } from 'preact';
import { MatchstickRow } from '../../figures/boards/Matchsticks.tsx';
import type { MatchMove } from '../../solver/match.ts';
import { balancingMoves } from '../../solver/nim/nim-moves.ts';
import { playerAt, takingWords } from '../../words/match.ts';
import { adviceSentence } from '../../words/nim.ts';
import { Button } from '../kit/Button.tsx';
import { HeapsField, nimInLab } from '../nim/HeapsField.tsx';
import { heapsOf, useNimMatch, type NimMatchProps } from '../nim/use-nim-match.ts';
import { MatchTable, type Seat } from '../play/MatchTable.tsx';
import { readSeating } from '../play/use-turns.ts';

const ROW: Seat<number> = {
  noun: 'row',
  instruction: () => 'Choose the first match to take. Those after it go too.',
  board: (props) => <MatchstickRow {...props} />,
  words: takingWords,
  tally: ({ parts }) => parts[0].position,
};

interface Props extends NimMatchProps {
  /** Offers the moves of a faulty rule: always leave a nim-sum of 0. */
  faultyRule?: boolean;
}

/** Misère Nim, played with matches. */
export default function PlayMatchsticks(props: Props): JSX.Element {
  const widget = useNimMatch(props, true);
  const { heaps, match } = widget.shown.answer;
  const now = heapsOf(match);
  const waiting =
    playerAt(readSeating(widget.shown.input), match.history.length) === 'the computer';

  function advisedMove(): MatchMove<number> | undefined {
    const advice = balancingMoves(now).at(0);
    // From a balanced position the rule has nothing to offer, so any move will do.
    if (!advice) return match.moves.at(0);
    return match.moves.find(
      ({ from, to }) => from.index === advice.heap && BigInt(to[0]) === advice.to,
    );
  }

  function rule(): JSX.Element {
    const move = waiting || widget.refusal ? undefined : advisedMove();
    const follow = (): void =>
      widget.edit({ moves: [...match.history, move!].map(({ code }) => code).join(' ') });
    return (
      <div class="faulty-rule">
        <p>
          <span class="eyebrow">Keep the nim-sum 0</span>
          {adviceSentence(now, move && heapsOf(match, move))}
        </p>
        <span class="screen-only">
          <Button idle={!move} onPress={follow}>
            Follow the rule
          </Button>
        </span>
      </div>
    );
  }

  return (
    <MatchTable
      widget={widget}
      title="Play matchsticks"
      match={match}
      seats={heaps.map(() => ROW)}
      aside={props.faultyRule ? rule : undefined}
      fields={<HeapsField widget={widget} resets={{ moves: '' }} />}
      lab={nimInLab(heaps, true)}
    />
  );
}
