import type { Effort } from '../effort.ts';
import type { Game, HeapGame, Tuple } from '../game.ts';
import type { AmountRange } from '../games/subtraction.ts';
import { wythoff } from '../games/wythoff.ts';
import { grundyValue, optionValue } from '../grundy.ts';
import { LIMITS } from '../limits.ts';
import type { ProvedPeriod } from '../periods/find-period.ts';
import { grundyGrid } from '../tables/grid-table.ts';
import type { Values } from '../tables/growing-table.ts';

/** What a sum needs to know about each of its parts. */
export interface Valuer<S> {
  readonly method: 'formula' | 'table' | 'period' | 'search';
  readonly period?: ProvedPeriod;
  value(state: S): bigint;
  /** The options of `state` that have this value: all of them, or at least `most`. */
  optionsWorth(state: S, value: bigint, most: number): S[][];
}

export const nimValuer: Valuer<bigint> = {
  method: 'formula',
  value: (heap) => heap,
  optionsWorth: (heap, value) => (value < heap ? [[value]] : []),
};

/** Taking from `low` to `high`, the values rise by one every `low` heaps and restart at `low + high`. */
export function rangeValuer(range: AmountRange): Valuer<bigint> {
  const [low, high] = range.huge ?? [BigInt(range.low), BigInt(range.high)];
  const period = low + high;
  return {
    method: 'formula',
    value: (heap) => (heap % period) / low,
    optionsWorth(heap, value, most) {
      const options: bigint[][] = [];
      const least = heap > high ? heap - high : 0n;
      for (let base = least - (least % period); base <= heap - low; base += period) {
        const start = base + value * low;
        let left = start > least ? start : least;
        for (; left < start + low && left < base + period && left <= heap - low; left++) {
          if (options.push([left]) >= most) return options;
        }
      }
      return options;
    },
  };
}

/** The first `most` options that pass `test`. */
export function optionsWhere<P>(
  game: Game<P>,
  position: P,
  test: (parts: P[]) => boolean,
  most: number,
  effort: Effort,
): P[][] {
  const found: P[][] = [];
  game.options(
    position,
    (...parts) => {
      effort.spend(1);
      if (found.length < most && test(parts)) found.push(parts);
    },
    effort,
  );
  return found;
}

export function searchValuer<P>(game: Game<P>, effort: Effort): Valuer<P> {
  return {
    method: 'search',
    value: (position) => BigInt(grundyValue(game, position, effort)),
    optionsWorth(position, value, most) {
      const wanted = Number(value);
      const test = (parts: P[]): boolean => optionValue(game, parts, effort) === wanted;
      return optionsWhere(game, position, test, most, effort);
    },
  };
}

/** Lets a valuer of small heaps take heaps as they are typed. */
export function onBigints(valuer: Valuer<number>): Valuer<bigint> {
  return {
    method: valuer.method,
    value: (heap) => valuer.value(Number(heap)),
    optionsWorth: (heap, value, most) =>
      valuer.optionsWorth(Number(heap), value, most).map((parts) => parts.map(BigInt)),
  };
}

export function tableValuer<P>(
  game: Game<P>,
  valueOf: (position: P) => number,
  effort: Effort,
): Valuer<P> {
  return {
    method: 'table',
    value: (position) => BigInt(valueOf(position)),
    optionsWorth(position, value, most) {
      const wanted = Number(value);
      const test = (parts: P[]): boolean =>
        parts.reduce((sum, part) => sum ^ valueOf(part), 0) === wanted;
      return optionsWhere(game, position, test, most, effort);
    },
  };
}

/** Undefined if the states do not all fit in one table. */
export function wythoffValuer(states: readonly Tuple[], effort: Effort): Valuer<Tuple> | undefined {
  const [lastX, lastY] = [0, 1].map((axis) =>
    states.reduce((most, state) => Math.max(most, state[axis]), 0),
  );
  if ((lastX + 1) * (lastY + 1) > LIMITS.tableCells) return undefined;
  const values = grundyGrid(wythoff, [lastX, lastY], effort);
  return tableValuer(wythoff, ([x, y]) => values[x * (lastY + 1) + y], effort);
}

/**
 * Heaps of any size. A large heap plays like a stand-in that is a whole number of periods smaller:
 * the stones left out go back on the larger part of each option.
 */
export function periodValuer(
  game: HeapGame,
  values: Values,
  proved: ProvedPeriod,
  effort: Effort,
): Valuer<bigint> {
  const { period, proof } = proved;
  const valueOf = (heap: number): number =>
    values[heap < values.length ? heap : proof.from + ((heap - proof.from) % period)];
  const small = onBigints(tableValuer(game, valueOf, effort));
  const step = BigInt(period);
  const repeatsFrom = BigInt(proof.from);
  // From here on, the smaller part of a split can be anything up to the end of the first period.
  const large = 2n * (repeatsFrom + step) + BigInt(proof.largestTake);
  const standIn = (heap: bigint): bigint => (heap < large ? heap : large + ((heap - large) % step));

  return {
    method: 'period',
    period: proved,
    value: (heap) => small.value(standIn(heap)),
    optionsWorth(heap, value, most) {
      const leftOut = heap - standIn(heap);
      if (leftOut === 0n) return small.optionsWorth(heap, value, most);
      const options = small
        .optionsWorth(heap - leftOut, value, Infinity)
        .filter((parts) => parts.length === 1 || parts[0] < repeatsFrom + step)
        .map((parts) => parts.with(-1, parts.at(-1)! + leftOut));
      // Moving one period from the larger part of a split to the smaller keeps both values.
      for (let i = 0; i < options.length && options.length < most; i++) {
        const [smaller, larger] = options[i];
        if (options[i].length === 2 && smaller >= repeatsFrom && smaller + step <= larger - step) {
          options.push([smaller + step, larger - step]);
        }
      }
      return options;
    },
  };
}
