import type { Effort } from '../effort.ts';
import {
  explainCell,
  scanValuedOptions,
  type Explanation,
  type ValuedOption,
} from './explain-cell.ts';
import { endsFirst } from '../ends-first.ts';
import type { Game } from '../game.ts';
import { diagnoseCell, type Mistake } from './mistakes.ts';
import { readGraphTable } from '../pasted/read-graph-table.ts';
import { readPastedTable, type PastedTable } from '../pasted/read-table.ts';
import type { Rule } from '../rules/rule.ts';
import { coordinateNames } from '../rules/sample.ts';
import { cellFinder, cellName, type BoxTable, type Position } from '../tables/box.ts';
import { tabulate } from '../tables/tabulate.ts';

export interface Difference {
  readonly given: number;
  readonly truth: Explanation;
  readonly mistakes: readonly Mistake[];
}

export interface TableCheck extends Omit<PastedTable, 'entries'> {
  readonly count: number;
  /** The first and last positions that were compared. */
  readonly range: readonly [string, string];
  /** Where a table that does not say was taken to start. */
  readonly start?: 0 | 1;
  readonly wrong: number;
  /** It holds only 0 and 1, and is right when read as "the player to move loses" and "wins". */
  readonly rightAsOutcomes: boolean;
  readonly difference?: Difference;
}

/** How many right cells are searched for evidence against a diagnosis. */
const CELLS_OF_EVIDENCE = 64;

/** Compares a program's output with the true table. Without `start`, the better fit is taken. */
export function checkTable(
  rule: Rule,
  text: string,
  { misere, start }: { misere: boolean; start?: 0 | 1 },
  effort: Effort,
): TableCheck {
  const graph = rule.shape === 'graph' ? rule.graph : undefined;
  const names = coordinateNames(rule);
  const { entries, ...reading } = graph
    ? readGraphTable(text, [...graph.keys()])
    : readPastedTable(text, names);
  const saysWhere = graph || reading.layout === 'pairs' || reading.layout === 'two-rows';
  const shifts: (0 | 1)[] = saysWhere ? [0] : start === undefined ? [0, 1] : [start];
  const lasts = names.map(
    (_, axis) =>
      entries.reduce((most, { position }) => Math.max(most, position[axis]), 0) + shifts.at(-1)!,
  );
  const table = tabulate(rule, lasts, misere, effort);
  const cellOf = cellFinder(table);
  // A wrong vertex spoils those that lead to it, so the fault to show is the one nearest the ends.
  const ranks = graph && new Map(endsFirst(graph, effort).map((name, at) => [cellOf(name), at]));
  const rankOf = (cell: number): number => ranks?.get(cell) ?? cell;
  const outcomes = reading.outcomes || misere;
  const agrees = (cell: number, given: number): boolean =>
    (reading.outcomes ? Math.sign(table.values[cell]) : table.values[cell]) === given;

  const [best] = shifts
    .map((shift) => {
      const cells = entries
        .map(({ position, value }) => ({
          cell: cellOf(position.map((each) => each + shift)),
          value,
        }))
        .sort((a, b) => rankOf(a.cell) - rankOf(b.cell));
      const faults = cells.filter(({ cell, value }) => !agrees(cell, value));
      return {
        shift,
        cells,
        faults,
        rightUntil: faults[0] ? cells.indexOf(faults[0]) : cells.length,
      };
    })
    .sort((a, b) => b.rightUntil - a.rightUntil);
  const { shift, cells, faults, rightUntil } = best;

  const game = rule.game as Game<Position>;
  const rightAsOutcomes = cells.every(({ cell, value }) => Math.sign(table.values[cell]) === value);
  const optionsAt = ({ cell }: { cell: number }): ValuedOption[] =>
    optionsOf(game, table, cell, effort);
  const [fault] = faults;
  const ends = graph ? entries.map(({ position }) => position[0]) : cells.map(({ cell }) => cell);
  const evidence = cells.slice(Math.max(0, rightUntil - CELLS_OF_EVIDENCE), rightUntil);
  return {
    ...reading,
    outcomes,
    count: cells.length,
    range: [cellName(table, ends[0]), cellName(table, ends.at(-1)!)],
    start: saysWhere ? undefined : shift,
    wrong: faults.length,
    rightAsOutcomes,
    difference: fault && {
      given: fault.value,
      truth: explainCell(game, table, fault.cell, effort),
      mistakes:
        outcomes || rightAsOutcomes
          ? []
          : diagnoseCell(optionsAt(fault), fault.value, evidence.map(optionsAt)),
    },
  };
}

function optionsOf(
  game: Game<Position>,
  table: BoxTable,
  cell: number,
  effort: Effort,
): ValuedOption[] {
  const options: ValuedOption[] = [];
  scanValuedOptions(game, table, cell, (option) => options.push(option), effort);
  return options;
}
