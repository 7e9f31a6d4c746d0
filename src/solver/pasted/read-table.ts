import type { Tuple } from '../game.ts';
import { wholeOf } from '../text/numbers.ts';
import { refuse } from '../text/reader.ts';
import { readRows, type Item } from './rows.ts';

export interface Entry {
  readonly position: Tuple;
  readonly value: number;
}

export interface PastedTable {
  /** A `list` and a `grid` do not say where they start, so their positions count from 0. */
  readonly layout: 'list' | 'grid' | 'pairs' | 'two-rows' | 'vertices';
  readonly entries: readonly Entry[];
  /** The values were words such as W and L. */
  readonly outcomes: boolean;
  readonly headings: readonly string[];
}

type Row = readonly Item[];
interface Found {
  readonly layout: PastedTable['layout'];
  readonly cells: readonly { position: Tuple; item: Item }[];
}

const VALUE_COLUMN = /^(s?g\b|grundy|value|nimber|outcome)/i;
const HEAP_COLUMN = /^(n|i|heap|pile|size|stones|position)$/i;
const spanOf = (row: Row): { start: number; end: number } => ({
  start: row[0].start,
  end: row.at(-1)!.end,
});
const countsUp = (items: Row): boolean =>
  items.every(({ value, isOutcome }, index) => !isOutcome && value === items[0].value + index);

/** Reads a program's table for a game whose coordinates have these names. */
export function readPastedTable(text: string, names: readonly string[]): PastedTable {
  const { headings, rows } = readRows(text);
  if (rows.length === 0)
    refuse('There are no values here. Paste numbers, such as 0 1 0 1 2.', wholeOf(text));
  const header = headings.at(-1)?.split(/[,;\t|]/.test(headings.at(-1)!) ? /[,;\t|]/ : /\s+/) ?? [];
  const trimmed = header.map((name) => name.trim());
  // A data frame's index is a column with no name.
  const columns = trimmed.length === rows[0].length ? trimmed : trimmed.filter(Boolean);
  return tableOf(findLayout(rows, columns, names), headings);
}

export function tableOf({ layout, cells }: Found, headings: readonly string[]): PastedTable {
  const odd = cells.find(({ item }) => item.isOutcome !== cells[0].item.isOutcome);
  if (odd) refuse('This mixes numbers with wins and losses. Paste one kind.', odd.item);
  const entries = cells.map(({ position, item }) => ({ position, value: item.value }));
  return { layout, entries, outcomes: cells[0].item.isOutcome, headings };
}

function findLayout(
  rows: readonly Row[],
  columns: readonly string[],
  names: readonly string[],
): Found {
  const width = names.length + 1;
  const valueColumn = columns.findIndex((name) => VALUE_COLUMN.test(name));
  const named = names.map((name) =>
    columns.findIndex(
      (column) => column.toLowerCase() === name || (width === 2 && HEAP_COLUMN.test(column)),
    ),
  );
  const isHeader = columns.length === width || columns.length === rows[0].length;
  if (isHeader && valueColumn >= 0 && !named.includes(-1))
    return keyed(rows, [...named, valueColumn], columns.length);
  const fitting = rows.filter((row) => row.length === width).length;
  // A grid three wide looks like lines of x, y and g, but those change one coordinate at a time.
  // And a grid's corner has few options, so a small value.
  const isGrid =
    width === 3 &&
    rows.length > 1 &&
    rows[0][0].value <= 3 &&
    rows[0][0].value !== rows[1][0].value &&
    rows[0][1]?.value !== rows[1][1]?.value;
  if ((rows.length > 1 || width > 2) && 2 * fitting > rows.length && !isGrid) {
    return keyed(rows, [...Array(width).keys()], width);
  }
  if (names.length === 1) return heapRows(rows);
  if (names.length > 2 || rows.length === 1) {
    const grid = names.length === 2 ? `, or a row of values for each ${names[0]}` : '';
    refuse(`Paste a line “${names.join(' ')} g” for each position${grid}.`, spanOf(rows[0]));
  }
  const cells = rows.flatMap((row, x) => row.map((item, y) => ({ position: [x, y], item })));
  return { layout: 'grid', cells };
}

/** Each row has a position and its value, in the columns `picked`. */
function keyed(rows: readonly Row[], picked: readonly number[], width: number): Found {
  const seen = new Set<string>();
  const cells = rows.map((row) => {
    if (row.length !== width) {
      refuse(`Each line should have ${width} items, and this one has ${row.length}.`, spanOf(row));
    }
    const position = picked.slice(0, -1).map((column) => {
      const item = row[column];
      if (item.isOutcome || item.value < 0)
        refuse('A position is a whole number, 0 or more.', item);
      return item.value;
    });
    if (seen.size === seen.add(position.join()).size) {
      refuse(
        `Each line was read as a position and its value, but ${position.join()} comes twice.`,
        spanOf(row),
      );
    }
    return { position, item: row[picked.at(-1)!] };
  });
  return { layout: 'pairs', cells };
}

function heapRows(rows: readonly Row[]): Found {
  const [top, bottom] = rows;
  // Nim's own values count up too, and may simply have wrapped on to a second line.
  const isHeapRow =
    rows.length === 2 &&
    top.length > 2 &&
    top[0].value >= 0 &&
    countsUp(top) &&
    !countsUp(rows.flat());
  if (isHeapRow && top.length === bottom.length) {
    const cells = bottom.map((item, index) => ({ position: [top[index].value], item }));
    return { layout: 'two-rows', cells };
  }
  const isLabelled =
    rows.length > 2 &&
    top.length > 3 &&
    top[0].value >= 0 &&
    rows
      .slice(1)
      .every((row, above) => row[0].value === rows[above][0].value + rows[above].length - 1);
  if (isLabelled) {
    const cells = rows.flatMap(([label, ...items]) =>
      items.map((item, index) => ({ position: [label.value + index], item })),
    );
    return { layout: 'pairs', cells };
  }
  if (rows.length > 3 && top.length > 2 && countsUp(rows.map((row) => row[0]))) {
    refuse(
      `These lines have ${top.length} columns. Keep only the heap and its value, or name those columns n and g.`,
      spanOf(top),
    );
  }
  return { layout: 'list', cells: rows.flat().map((item, heap) => ({ position: [heap], item })) };
}
