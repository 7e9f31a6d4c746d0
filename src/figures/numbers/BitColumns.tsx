import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { columnCount, columnSum, columnsLeftToRight, hasBit } from '../../solver/nim/columns.ts';
import { nimSum } from '../../solver/nim-sum.ts';
import { groupDigits } from '../../words/format.ts';
import './bit-columns.css';

export interface BitRow {
  readonly value: bigint;
  /** Stands before the number, such as "A" or "2n". */
  readonly label?: ComponentChildren;
  /** Stands in place of the number in decimal, such as a Grundy value in its colour. */
  readonly decimal?: ComponentChildren;
  readonly lit?: boolean;
  /** The columns in which this row's bit is ringed. */
  readonly litBits?: readonly number[];
  /** Working, such as carries: drawn small, without its 0s or its decimal, and never summed. */
  readonly note?: boolean;
}

interface Props {
  /** Names the figure for a screen reader. */
  label: string;
  rows: readonly BitRow[];
  /** At least this many columns, so that the figure keeps its size as the numbers change. */
  columns?: number;
  /** Feet: how many 1s each column has, and the nim-sum. Both mark the odd columns. */
  sums?: boolean;
  nimSum?: boolean;
  /** The columns that the feet mark, if not the odd ones. */
  unbalanced?: readonly number[];
  /** Column 0 holds the units. The first of these is kept in view. */
  litColumns?: readonly number[];
}

const LAST_PLACE_IN_DECIMAL = 9;
const MOST_DIGITS = 9;
/** Thousands of columns would take seconds to lay out. */
const MOST_COLUMNS = 256;

/** All the columns if they are few enough, or else those around `focus`. */
function columnsDrawn(count: number, focus: number): number[] {
  const lowest = Math.max(0, Math.min(focus - MOST_COLUMNS / 2, count - MOST_COLUMNS));
  return columnsLeftToRight(Math.min(count, MOST_COLUMNS)).map((column) => lowest + column);
}

function decimalOf(value: bigint): JSX.Element {
  const text = String(value);
  if (text.length <= MOST_DIGITS) return <>{text}</>;
  return <span title={text}>{`${text.slice(0, 3)}…${text.slice(-3)}`}</span>;
}

function RowHead({ name, decimal }: Record<'name' | 'decimal', ComponentChildren>): JSX.Element {
  return (
    <th scope="row">
      <span class="bits-head">
        <small>{name}</small> <b>{decimal}</b>
      </span>
    </th>
  );
}

/** Numbers in binary, one under another. A wide figure scrolls in its own frame. */
export function BitColumns(props: Props): JSX.Element {
  const { label, rows, litColumns = [] } = props;
  const summed = rows.filter(({ note }) => !note).map(({ value }) => value);
  const total = nimSum(summed);
  const count = Math.max(1, props.columns ?? 0, columnCount(rows.map(({ value }) => value)));
  const columns = columnsDrawn(count, litColumns[0] ?? count);
  const lit = (column: number): true | undefined => litColumns.includes(column) || undefined;
  const odd = (column: number): true | undefined =>
    (props.unbalanced?.includes(column) ?? hasBit(total, column)) || undefined;

  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (litColumns.length === 0) return;
    const view = frame.current!;
    const [heads, ...places] = view.querySelector('tr')!.cells;
    const place = places[columns.indexOf(litColumns[0])] as HTMLElement | undefined;
    if (!place) return;
    const least = place.offsetLeft + place.offsetWidth - view.clientWidth;
    const most = place.offsetLeft - heads.offsetWidth;
    view.scrollLeft = Math.min(Math.max(view.scrollLeft, least), most);
  }, [litColumns[0], count]);

  const foot = (digit: (column: number) => number): JSX.Element[] =>
    columns.map((column) => (
      <td data-lit={lit(column)} data-odd={odd(column)}>
        <span>{digit(column)}</span>
      </td>
    ));

  return (
    <div class="bits not-content" ref={frame} role="group" aria-label={label} tabIndex={0}>
      <table>
        {columns.length < count && (
          <caption>
            <span>{`Showing ${columns.length} of the ${groupDigits(count)} columns`}</span>
          </caption>
        )}
        <thead>
          <tr>
            <td />
            {columns.map((column) => (
              <th scope="col" data-lit={lit(column)}>
                {column <= LAST_PLACE_IN_DECIMAL ? 2 ** column : ['2', <sup>{column}</sup>]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr data-lit={row.lit || undefined} data-note={row.note || undefined}>
              <RowHead
                name={row.label}
                decimal={!row.note && (row.decimal ?? decimalOf(row.value))}
              />
              {columns.map((column) => {
                const bit = Number(hasBit(row.value, column));
                const ringed = row.litBits?.includes(column) || undefined;
                return (
                  <td data-lit={lit(column)} data-bit={bit} data-ringed={ringed}>
                    <span>{bit}</span>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
        <tfoot>
          {props.sums && (
            <tr class="bits-sums">
              <RowHead name="sums" decimal="" />
              {foot((column) => columnSum(summed, column))}
            </tr>
          )}
          {props.nimSum && (
            <tr class="bits-nim-sum">
              <RowHead name="nim-sum" decimal={decimalOf(total)} />
              {foot((column) => Number(hasBit(total, column)))}
            </tr>
          )}
        </tfoot>
      </table>
    </div>
  );
}
