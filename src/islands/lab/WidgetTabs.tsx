import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { paidFor } from '../../worker/tasks/lab/game.ts';
import { matchTask } from '../../worker/tasks/match.ts';
import AnyGame from './AnyGame.tsx';
import Play from '../play/Play.tsx';
import { rehearse } from './rehearse.ts';
import type { TabProps } from './tab-kit.tsx';

const ids = new Map<string, string>();

/**
 * A widget keeps its state under its id, so each game gets an id of its own and is found as it was
 * left. A link copied from a widget names the id to use.
 */
function idFor(tab: string, game: string): string {
  const key = `${tab} ${game}`;
  const linked = new URLSearchParams(location.search).get('widget');
  if (linked?.startsWith(`${tab}-`)) ids.set(key, linked);
  const taken = new Set(ids.values());
  for (let count = 1; !ids.has(key); count++) {
    if (!taken.has(`${tab}-${count}`)) ids.set(key, `${tab}-${count}`);
  }
  return ids.get(key)!;
}

export function StepTab({ game, reading, position }: TabProps): JSX.Element {
  const start = reading.names.length > 2 ? position : '';
  return (
    <>
      {game.misere && (
        <p class="lab-note">Grundy values are for normal play, so that is what these steps show.</p>
      )}
      <AnyGame
        id={idFor('step', `${reading.text} ${start}`)}
        rule={reading.text}
        position={start}
      />
    </>
  );
}

export function PlayTab({ game, reading, position }: TabProps): JSX.Element {
  const { misere } = game;
  const rule = reading.text;
  const id = idFor('play', JSON.stringify([rule, position, misere]));
  const outcome = useMemo(
    () =>
      rehearse((effort) => {
        paidFor(rule + position, effort);
        return matchTask({ rule, position, misere: misere ? '1' : '0', moves: '' }, effort);
      }),
    [rule, position, misere],
  );
  if ('answer' in outcome)
    return <Play key={id} id={id} rule={rule} position={position} misere={misere} />;
  return (
    <p class="notice" role="status">
      This position cannot be played. {outcome.refusal.message}
    </p>
  );
}
