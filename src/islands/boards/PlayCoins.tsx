import type { JSX } from 'preact';
import { CoinBoard } from '../../figures/boards/CoinBoard.tsx';
import { ValueSum } from '../../figures/numbers/ValueSum.tsx';
import type { Effort } from '../../solver/effort.ts';
import {
  COIN_RULES,
  headsOf,
  widthOf,
  type CoinRuleName,
  type Coins,
} from '../../solver/games/coin-turning.ts';
import type { MatchMove } from '../../solver/match.ts';
import { LONGEST_ROW, LONGEST_SIDE } from '../../solver/pasted/coins.ts';
import { placesText } from '../../words/boards.ts';
import { COIN_GAMES, coinName, turningWords } from '../../words/coins.ts';
import { playCoinsTask } from '../../worker/tasks/coins.ts';
import type { PlayInput } from '../../worker/tasks/play-on.ts';
import { Choice } from '../kit/Choice.tsx';
import { Field } from '../kit/Field.tsx';
import { useWidget } from '../kit/use-widget.ts';
import { MatchTable, type Seat } from '../play/MatchTable.tsx';
import type { Example } from '../play/PlayOn.tsx';
import { readSeating } from '../play/use-turns.ts';

interface Props extends Example {
  game: CoinRuleName;
  /** Opens with the value of each place on show. */
  values?: boolean;
}

const ROW_GAMES = { turtles: 'Turtles', mock: 'Mock Turtles', ruler: 'Ruler' };
const ROW_HINT = `H for heads and T for tails, up to ${LONGEST_ROW} coins.`;
const GRID_HINT = `Rows of H and T with “/” between them, up to ${LONGEST_SIDE} by ${LONGEST_SIDE}.`;

/** A coin-turning game. The rule and the values can be changed while the coins stay. */
export default function PlayCoins(props: Props): JSX.Element {
  const { id, position, first = 'you' } = props;
  const values = props.values ? '1' : '0';
  const widget = useWidget({
    id,
    example: { game: props.game, position, values, first, moves: '' } as PlayInput,
    task: (input: PlayInput, effort: Effort) => readSeating(input) && playCoinsTask(input, effort),
  });
  const { input, answer: match } = widget.shown;
  const game = input.game as CoinRuleName;
  const coins = match.parts[0].position;
  const showsValues = input.values === '1';
  const valueAt = (place: number): number => COIN_RULES[game].value(place, widthOf(coins));

  const seat: Seat<Coins> = {
    noun: 'coins',
    instruction: () => COIN_GAMES[game].instruction,
    board: (board) => <CoinBoard {...board} valueAt={showsValues ? valueAt : undefined} />,
    words: turningWords,
    reading: () =>
      placesText(
        'heads',
        headsOf(coins).map((head) => coinName(head, coins)),
      ),
    inStages: true,
  };
  const sum = (chosen?: MatchMove<Coins>): JSX.Element => (
    <ValueSum
      lead={chosen ? 'Would leave' : 'Value'}
      values={headsOf(chosen?.to[0] ?? coins).map(valueAt)}
    />
  );

  return (
    <MatchTable
      widget={widget}
      title={`Play ${COIN_GAMES[game].title}`}
      match={match}
      seats={[seat]}
      aside={showsValues ? sum : undefined}
      fields={
        <div class="fields own-position">
          {game !== 'corners' && (
            <Choice
              name={`${id}-game`}
              label="Game"
              options={ROW_GAMES}
              value={widget.input.game}
              onChange={(choice) => widget.edit({ game: choice, moves: '' })}
            />
          )}
          <Choice
            name={`${id}-values`}
            label="Values"
            options={{ '0': 'Hidden', '1': 'Shown' }}
            value={widget.input.values}
            onChange={(choice) => widget.edit({ values: choice })}
          />
          <Field
            widget={widget}
            name="position"
            label="Coins"
            rows={game === 'corners' ? 2 : undefined}
            hint={game === 'corners' ? GRID_HINT : ROW_HINT}
            resets={{ moves: '' }}
          />
        </div>
      }
    />
  );
}
