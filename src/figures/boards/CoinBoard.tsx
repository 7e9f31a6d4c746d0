import type { JSX } from 'preact';
import { facesOf, turnedPlaces, widthOf, type Coins } from '../../solver/games/coin-turning.ts';
import type { MatchMove } from '../../solver/match.ts';
import { coinName } from '../../words/coins.ts';
import type { BoardProps } from './board.ts';
import { choiceAfterTap } from './coin-choice.ts';
import { Value } from '../Value.tsx';
import { useOneStop } from '../one-stop.ts';
import './coin-board.css';
import './move-input.css';

interface Props extends BoardProps<Coins> {
  /** Given this, each coin shows the value of a lone head in its place. */
  valueAt?: (place: number) => number;
}

/** A row or a grid of coins. The chosen ones show the face that they would turn to. */
export function CoinBoard({ parts, moves, chosen, last, onChoose, valueAt }: Props): JSX.Element {
  const coins = parts[0].position;
  const isGrid = coins.includes('/');
  const width = widthOf(coins);
  const placesOf = ({ from, to }: MatchMove<Coins>): number[] => turnedPlaces(from.position, to[0]);
  const choices = moves.map((move) => ({ move, places: placesOf(move) }));
  const choice = choices.find(({ move }) => move.code === chosen?.code);
  const justTurned = last && !chosen ? placesOf(last) : [];
  const shown = facesOf(chosen?.to[0] ?? coins);
  const open = [...shown.keys()].filter(
    (place) => choice?.places.includes(place) || choiceAfterTap(choices, choice, place),
  );
  const oneStop = useOneStop(open);

  function coin(face: string, place: number): JSX.Element {
    const name = coinName(place, coins);
    const turning = choice?.places.includes(place) ?? false;
    const next = choiceAfterTap(choices, choice, place);
    const label = `Coin ${name}, ${face === 'H' ? 'heads' : 'tails'}`;
    const state = turning ? 'turning' : justTurned.includes(place) ? 'turned' : undefined;
    return (
      <span key={place} class="coin-place" data-face={shown[place]} data-state={state}>
        <span class="coin" aria-hidden="true">
          {shown[place]}
        </span>
        {!isGrid && <small aria-hidden="true">{name}</small>}
        <input
          type="checkbox"
          class="move-input"
          aria-label={label}
          checked={turning}
          disabled={!open.includes(place)}
          {...oneStop(place)}
          // No move has an empty code, so choosing that lets go of the present choice.
          onChange={() => onChoose(next?.move ?? { ...chosen!, code: '' })}
        />
        {valueAt && <Value value={valueAt(place)} />}
      </span>
    );
  }

  const axis = (index: number): JSX.Element => <small aria-hidden="true">{index}</small>;
  return (
    <div class="coin-board" data-grid={isGrid} style={`--columns:${width}`}>
      {isGrid && [<span />, ...Array.from({ length: width }, (_, column) => axis(column))]}
      {facesOf(coins).flatMap((face, place) => [
        isGrid && place % width === 0 && axis(place / width),
        coin(face, place),
      ])}
    </div>
  );
}
