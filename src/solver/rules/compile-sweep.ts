import type { Valuation } from '../search/tuple-values.ts';
import type { AmountSet } from './amount-sets.ts';
import { compileExpression, type Scope } from './compile-expression.ts';
import { isLinear, linearBounds } from './linear.ts';
import type { Expression, Result } from './syntax.ts';

/** True means that the search has asked to stop, and undefined that the slow way must be taken. */
type Sweep = (set: AmountSet, count: number, valuation: Valuation) => boolean | undefined;

/** Below this, all the arithmetic on a line is exact. */
const MODEST = 2 ** 40;

/**
 * The fast path for one result of an innermost loop. If its coordinates are linear in the loop's
 * variable, as in `n-k` or `[a, n-a]`, its parts lie along straight lines through the memo's box,
 * and their values can be read off with no expression worked out in between.
 *
 * `leave` takes the move the slow way, which is needed for a part that has no value yet. `charge`
 * is told how far a sweep got if it is stopped.
 */
export function compileSweep(
  result: Result,
  condition: Expression | undefined,
  scope: Scope,
  leave: () => boolean,
  charge: (steps: number) => void,
): Sweep | undefined {
  const { names, values } = scope;
  const slot = names.length - 1;
  const coordinates = result.flat();
  const isPair = result.length === 2;
  if (!isPair && result.length !== 1) return undefined;
  if (!coordinates.every((each) => isLinear(each, names[slot]))) return undefined;

  const bounds = condition && linearBounds(condition, names[slot]);
  const test = condition && !bounds ? compileExpression(condition, scope) : undefined;
  // There is a move where none of these is negative. At step t, each is its start + its slope × t.
  const lines = coordinates.concat(bounds ?? []).map((each) => compileExpression(each, scope));
  const starts = lines.map(() => 0);
  const slopes = lines.map(() => 0);

  const measure = (first: number, last: number): boolean => {
    try {
      for (let line = 0; line < lines.length; line++) {
        values[slot] = first;
        const start = (starts[line] = lines[line]());
        values[slot] = last;
        const end = lines[line]();
        if (Math.abs(start) + Math.abs(end) + (last - first) > MODEST) return false;
        slopes[line] = (end - start) / (last - first);
      }
      return true;
    } catch {
      // The slow way will either report the fault or find that the condition rules it out.
      return false;
    }
  };

  const cellAt = (part: number, step: number, extents: readonly number[]): number => {
    let cell = 0;
    for (let axis = 0, line = part * extents.length; axis < extents.length; axis++, line++) {
      const coordinate = starts[line] + slopes[line] * step;
      if (coordinate >= extents[axis]) return -1;
      cell = cell * extents[axis] + coordinate;
    }
    return cell;
  };

  return (set, count, { memo, tray }) => {
    const { cells, extents, offset } = memo;
    const first = set.at(0);
    let low = 0;
    let high = set.at(count - 1) - first;
    const isRange = high === count - 1;
    if (!measure(first, first + high)) return undefined;
    for (let line = 0; line < lines.length; line++) {
      const zero = -starts[line] / slopes[line];
      if (slopes[line] > 0) low = Math.max(low, Math.ceil(zero));
      else if (slopes[line] < 0) high = Math.min(high, Math.floor(zero));
      else if (starts[line] < 0) high = -1;
    }
    if (low > high) return test ? undefined : false;

    const other = result.length - 1;
    const left = cellAt(0, low, extents) | 0;
    const right = cellAt(other, low, extents) | 0;
    const leftEnd = cellAt(0, high, extents);
    const rightEnd = cellAt(other, high, extents);
    if ((left | right | leftEnd | rightEnd) < 0) return undefined;
    if (Math.max(left, right, leftEnd, rightEnd) >= memo.end) return undefined;
    const leftStride = ((leftEnd - left) / (high - low)) | 0;
    const rightStride = ((rightEnd - right) / (high - low)) | 0;

    const skipsAhead = isRange && !test;
    // `| 0` tells the engine that these are small integers.
    const begin = (skipsAhead ? low : 0) | 0;
    const end = (skipsAhead ? high + 1 : count) | 0;
    for (let index = begin; index < end; index++) {
      const step = isRange ? index : set.at(index) - first;
      if (test) {
        values[slot] = first + step;
        if (test() === 0) continue;
      }
      if (step < low || step > high) continue;
      const along = (step - low) | 0;
      const leftValue = cells[(left + Math.imul(leftStride, along)) | 0] - offset;
      const rightValue = isPair ? cells[(right + Math.imul(rightStride, along)) | 0] - offset : 0;
      if ((leftValue | rightValue) >= 0) tray.add(leftValue ^ rightValue);
      else {
        values[slot] = first + step;
        if (!leave()) continue;
        charge(index - begin);
        return true;
      }
    }
    return false;
  };
}
