import { Effort } from './effort.ts';
import type { Game, HeapGame, Tuple } from './game.ts';
import { wythoff } from './games/wythoff.ts';
import { InputError } from './input-error.ts';
import { LIMITS } from './limits.ts';
import type { ProvedPeriod } from './periods/find-period.ts';
import type { Rule, State } from './rules/rule.ts';
import { beyondTables, heapValuer, NO_THEOREM } from './solve/heaps.ts';
import {
  misereBySearch,
  misereHeapsBySearch,
  misereLikeNim,
  misereSingleHeap,
  neverSplits,
  type Analysis,
} from './solve/misere.ts';
import {
  onBigints,
  searchValuer,
  tableValuer,
  wythoffValuer,
  type Valuer,
} from './solve/valuers.ts';
import { wythoffByFormula } from './solve/wythoff.ts';
import { hasEndlessFixedAmounts } from './tables/fixed-amounts.ts';
import { movingRanges } from './tables/pattern-methods.ts';
import { ruleValues } from './tables/rule-table.ts';

/** In state `index` of the position, replace `from` with the states `to`. */
export interface WinningMove {
  readonly index: number;
  readonly from: State;
  readonly to: readonly State[];
}

/** Plain data, so that it can be posted from a worker. */
export interface Solution {
  readonly winner: 'first' | 'second';
  readonly misere: boolean;
  /** The XOR of `values`. */
  readonly grundy?: bigint;
  /** Each state's Grundy value. Absent in misère play, and where a theorem gives only the winner. */
  readonly values?: readonly bigint[];
  /** Empty if the second player wins, or if the first wins a misère game by having no move. */
  readonly moves: readonly WinningMove[];
  /** Are there winning moves beyond those listed? */
  readonly more: boolean;
  readonly method: 'formula' | 'table' | 'period' | 'search';
  /** The period used, when the method is `period`. */
  readonly period?: ProvedPeriod;
}

/** A heap too large for a table is searched for only this long, in case it has few followers. */
const MOVES_FOR_A_LONG_SHOT = 2e7;

/** Who wins a sum of states, and every winning move. */
export function solve(
  rule: Rule,
  states: readonly State[],
  { misere = false }: { misere?: boolean } = {},
  effort: Effort = new Effort(),
): Solution {
  effort.spend(states.length);
  const finish = (analysis: Analysis<State>): Solution =>
    listMoves(analysis, states, misere, effort);
  if (rule.shape !== 'heap') {
    const game = rule.game as Game<State>;
    if (misere) return finish(misereBySearch(game, [...states], effort));
    const grid = rule.game === wythoff && wythoffValuer(states as Tuple[], effort);
    if (grid === undefined && states.length === 1) {
      return finish(wythoffByFormula(states[0] as Tuple));
    }
    return finish(normalPlay<State>(grid || searchValuer(game, effort), states));
  }

  const { game } = rule;
  const heaps = states as readonly bigint[];
  const largest = heaps.reduce((most, heap) => (heap > most ? heap : most), 0n);
  const fitsTable = largest < LIMITS.tableCells;
  const byTable = (): Valuer<bigint> => {
    const values = ruleValues(rule, [Number(largest)], effort);
    return onBigints(tableValuer(game, (heap) => values[heap], effort));
  };
  if (fitsTable && hasEndlessFixedAmounts(rule)) {
    return finish((misere ? misereLikeNim : normalPlay)(byTable(), heaps));
  }
  if (misere) return finish(misereHeaps(game, heaps, largest, effort));
  if (game.family) return finish(normalPlay(heapValuer(game, largest, effort), heaps));
  if (largest > Number.MAX_SAFE_INTEGER) throw beyondTables(NO_THEOREM);

  const table = (): Solution => finish(normalPlay(byTable(), heaps));
  const search = (meter: Effort = effort): Solution =>
    finish(normalPlay(onBigints(searchValuer(game, meter)), heaps));
  if (!fitsTable) return search(new LongShot(effort));
  // A search skips the heaps that play cannot reach, where a rule may even make no sense. A table
  // can slide a window, and has room for more heaps and longer chains of moves.
  if (movingRanges(rule)) return eitherWay(table, search);
  return largest < LIMITS.chainLength ? search() : eitherWay(search, table);
}

/** If both ways refuse, the first one's reason stands. */
function eitherWay(first: () => Solution, second: () => Solution): Solution {
  try {
    return first();
  } catch (refusal) {
    if (!(refusal instanceof InputError)) throw refusal;
    try {
      return second();
    } catch (error) {
      throw error instanceof InputError ? refusal : error;
    }
  }
}

/** The sum theorem. A winning move changes one part's value to the XOR of the others'. */
function normalPlay<S>(valuer: Valuer<S>, states: readonly S[]): Analysis<S> {
  const values = states.map((state) => valuer.value(state));
  const grundy = values.reduce((sum, value) => sum ^ value, 0n);
  return {
    method: valuer.method,
    period: valuer.period,
    wins: grundy !== 0n,
    grundy,
    values,
    winningOptions: (index, most) =>
      valuer.optionsWorth(states[index], grundy ^ values[index], most),
  };
}

function misereHeaps(
  game: HeapGame,
  heaps: readonly bigint[],
  largest: bigint,
  effort: Effort,
): Analysis<bigint> {
  if (game.family?.kind === 'nim' || game.family?.kind === 'subtraction') {
    return misereLikeNim(heapValuer(game, largest, effort), heaps);
  }
  if (heaps.length === 1 && neverSplits(game)) return misereSingleHeap(game, largest, effort);
  const meter = largest >= LIMITS.tableCells ? new LongShot(effort) : effort;
  return misereHeapsBySearch(game, heaps, largest, meter);
}

function listMoves(
  { wins, winningOptions, ...found }: Analysis<State>,
  states: readonly State[],
  misere: boolean,
  effort: Effort,
): Solution {
  const moves: WinningMove[] = [];
  // Equal states have the same winning options, and only a formula finds them faster than a look-up.
  const known = new Map<string, State[][]>();
  for (
    let index = 0;
    wins && index < states.length && moves.length <= LIMITS.movesListed;
    index++
  ) {
    const from = states[index];
    const key = found.method === 'formula' ? undefined : String(from);
    const options = (key && known.get(key)) || winningOptions(index, LIMITS.movesListed + 1);
    if (key) known.set(key, options);
    for (const to of options) moves.push({ index, from, to });
    if (index % 256 === 255) effort.report({ done: index, total: states.length });
  }
  return {
    winner: wins ? 'first' : 'second',
    misere,
    ...found,
    moves: moves.slice(0, LIMITS.movesListed),
    more: moves.length > LIMITS.movesListed,
  };
}

/** Passes its spending on, and turns running out of its own allowance into a refusal. */
class LongShot extends Effort {
  private readonly whole: Effort;

  constructor(whole: Effort) {
    super(Infinity, whole.report);
    this.whole = whole;
  }

  override spend(moves: number): void {
    this.whole.spend(moves);
    super.spend(moves);
    if (this.spent > MOVES_FOR_A_LONG_SHOT) {
      throw beyondTables(`this one leads to too many positions to search; ${NO_THEOREM}`);
    }
  }
}
