import type { Effort } from '../../solver/effort.ts';
import { nim } from '../../solver/games/nim.ts';
import { inField, InputError } from '../../solver/input-error.ts';
import { replay, type Match, type MatchMove } from '../../solver/match.ts';
import { largestHeap, type Heaps } from '../../solver/nim/nim-moves.ts';
import { sumOf } from '../../solver/sum.ts';
import { readHeaps } from '../../solver/nim/read-heaps.ts';
import type { Seating } from '../../words/match.ts';
import type { Input } from '../kit/host.ts';
import { useWidget, type Widget } from '../kit/use-widget.ts';
import { readSeating } from '../play/use-turns.ts';

const LARGEST_ON_THE_BOARD = 21n;

export interface NimMatchProps {
  id: string;
  heaps: string;
  first?: Seating;
}

interface Answer {
  /** At the start of the game. */
  readonly heaps: Heaps;
  readonly match: Match<number>;
}

/** A game of Nim for `MatchTable`. Not `PlayOn`, whose links say `position` where these say `heaps`. */
export function useNimMatch(props: NimMatchProps, misere: boolean): Widget<Input, Answer> {
  function task(input: Input, effort: Effort): Answer {
    readSeating(input);
    const heaps = readHeaps(input.heaps);
    inField('heaps', () => {
      if (largestHeap(heaps) <= LARGEST_ON_THE_BOARD) return;
      throw new InputError(
        `This board holds heaps of up to ${LARGEST_ON_THE_BOARD}. The lab solves any size.`,
      );
    });
    return { heaps, match: replay(sumOf(nim, heaps.map(Number)), misere, input.moves, effort) };
  }
  const example: Input = { heaps: props.heaps, first: props.first ?? 'you', moves: '' };
  return useWidget({ id: props.id, example, task });
}

/** The heaps as they stand, or as they would after `move`. */
export function heapsOf(match: Match<number>, move?: MatchMove<number>): Heaps {
  return match.parts.map(({ index, position }) =>
    BigInt(index === move?.from.index ? move.to[0] : position),
  );
}
