import type { JSX } from 'preact';
import type { BoardProps } from './board.ts';
import { MoveInput } from './MoveInput.tsx';
import { Stone } from '../Stone.tsx';
import './heap-board.css';

/** How to choose a move on a heap of this size. Stones are numbered unless every one has a move. */
export const heapInstruction = (size: number, moves: number): string =>
  moves > 0 && moves < size
    ? 'Choose a numbered stone to take that many.'
    : 'Choose the first stone to take. Those after it go too.';

/**
 * A heap from which moves only take. Choosing a stone takes it and all after it. Taken stones leave
 * their places behind, so that the board never changes size.
 */
export function HeapBoard(board: BoardProps<number>): JSX.Element {
  const { name, start, parts, moves, chosen, last } = board;
  const size = parts[0]?.position ?? 0;
  const firstChosen = chosen ? (chosen.to[0] ?? 0) : size;

  function stateOf(place: number): string {
    if (place < size) return place < firstChosen ? 'there' : 'chosen';
    return last && place < last.from.position ? 'just-taken' : 'gone';
  }

  return (
    <div class="heap-board">
      {Array.from({ length: start.position }, (_, place) => {
        const move = moves.find(({ to }) => (to[0] ?? 0) === place);
        return (
          <span class="heap-place" data-state={stateOf(place)}>
            <Stone seed={place + 5 * start.origin} />
            {move && moves.length < size && (
              <span class="heap-amount" aria-hidden="true">
                {size - place}
              </span>
            )}
            {move && (
              <MoveInput
                board={board}
                move={move}
                label={`Take ${size - place} from ${name}, leaving ${place}`}
              />
            )}
          </span>
        );
      })}
    </div>
  );
}
