import { useLayoutEffect, useState } from 'preact/hooks';
import { getState, setState, subscribe } from './host.ts';

/**
 * Like `useState`, for plain data that is no part of a link but that a deck's two windows must both
 * show, such as a hint. The third function goes back to `initial`, in this window alone.
 */
export function useShared<T>(id: string, initial: T): [T, (value: T) => void, () => void] {
  const [value, setValue] = useState(initial);
  useLayoutEffect(
    () =>
      subscribe((changed) => changed === id && setValue(JSON.parse(getState(id)!.input.json) as T)),
    [id],
  );
  const share = (next: T): void => setState(id, { input: { json: JSON.stringify(next) }, step: 0 });
  return [value, share, () => setValue(initial)];
}
