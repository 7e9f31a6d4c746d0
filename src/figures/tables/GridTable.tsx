import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { printTuple, type Tuple } from '../../solver/game.ts';
import type { TableFigureProps } from './table-figure.ts';
import { valueColour } from '../Value.tsx';
import './grid-table.css';

/** Rows and columns: more than the largest frame holds, with some to spare for a flick. */
const DRAWN = [22, 36];
const BEHIND = 4;
const ARROWS: Record<string, Tuple | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

type Props = Pick<TableFigureProps<Tuple>, 'valueOf'> &
  Partial<TableFigureProps<Tuple>> & {
    /** The last cell. The first coordinate runs down and the second across, both from 0. */
    last: Tuple;
    /** A letter for each coordinate. */
    axes: readonly string[];
    /** The coordinates of the rows and of the columns, if they are not in the usual order. */
    order?: readonly Tuple[];
    label?: string;
    /** Keeps it short enough to share a phone's screen with a tray, a sentence and buttons. */
    short?: boolean;
  };

/** In the units that scrolling uses, which a slide's zoom does not change. */
function sizeOf(cell: Element): { height: number; width: number } {
  const { height, width } = cell.getBoundingClientRect();
  const zoom = cell.currentCSSZoom || 1;
  return { height: height / zoom, width: width / zoom };
}

/**
 * A table in two coordinates that scrolls in its own frame under fixed headers. It is one control:
 * a tap or an arrow key chooses a written cell. Only the cells near the view are drawn, so it
 * remembers how far it has scrolled, and nothing else.
 */
export function GridTable(props: Props): JSX.Element {
  const { last, axes, order, valueOf, current, onChoose, label = 'Grundy table' } = props;
  const frame = useRef<HTMLDivElement>(null);
  const corner = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState<Tuple>([0, 0]);
  const reads = new Set(props.reads?.map(printTuple));
  const reading = new Set(props.reading?.map(printTuple));
  const here = current && printTuple(current);
  const cellAt = (place: Tuple): Tuple => place.map((index, axis) => order?.[axis][index] ?? index);
  const placeOf = (cell: Tuple): Tuple =>
    cell.map((index, axis) => order?.[axis].indexOf(index) ?? index);
  const now = current && placeOf(current);

  function noteScroll(): void {
    const { height, width } = sizeOf(corner.current!);
    const { scrollTop, scrollLeft } = frame.current!;
    setScrolled([Math.floor(scrollTop / height) || 0, Math.floor(scrollLeft / width) || 0]);
  }

  useLayoutEffect(() => {
    const view = frame.current!;
    const { height, width } = sizeOf(corner.current!);
    let { scrollTop: top, scrollLeft: left } = view;
    // The current cell comes last, so that it stays in view if not all of them fit.
    for (const [row, column] of [...(props.reading ?? []).map(placeOf), ...(now ? [now] : [])]) {
      top = Math.min(Math.max(top, (row + 2) * height - view.clientHeight), row * height);
      left = Math.min(Math.max(left, (column + 2) * width - view.clientWidth), column * width);
    }
    view.scrollTo(left, top);
    noteScroll();
  }, [now?.join(), [...reading].join(), printTuple(last)]);

  const [rows, columns] = DRAWN.map((most, axis) => {
    const count = last[axis] + 1;
    const first = Math.max(0, Math.min(scrolled[axis] - BEHIND, count - most));
    return Array.from({ length: Math.min(most, count) }, (_, place) => first + place);
  });

  function choose(place: Tuple): void {
    const inside = place.every((index, axis) => index >= 0 && index <= last[axis]);
    if (inside && valueOf(cellAt(place)) !== undefined) onChoose?.(cellAt(place));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || !onChoose || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    choose(now ? [now[0] + arrow[0], now[1] + arrow[1]] : [0, 0]);
  }

  function roleOf(name: string): string | undefined {
    if (name === here) return 'current';
    return reading.has(name) ? 'reading' : reads.has(name) ? 'read' : undefined;
  }

  function drawCell(place: Tuple): JSX.Element {
    const cell = cellAt(place);
    const [name, value] = [printTuple(cell), valueOf(cell)];
    const colour = value === undefined ? undefined : valueColour(value);
    return (
      <div
        key={place[1]}
        role={onChoose ? 'gridcell' : 'cell'}
        aria-current={name === here || undefined}
        aria-colindex={place[1] + 2}
        aria-label={`${name}, ${colour ? `value ${value}` : 'empty'}`}
        data-role={roleOf(name)}
        data-value={value}
        style={`--column:${place[1]};${colour?.style ?? ''}`}
        onClick={() => choose(place)}
      >
        {value ?? (name === here && '?')}
      </div>
    );
  }

  return (
    <div
      ref={frame}
      class="grid-table"
      role={onChoose ? 'grid' : 'table'}
      aria-label={label}
      aria-rowcount={last[0] + 2}
      aria-colcount={last[1] + 2}
      data-short={props.short}
      tabIndex={0}
      style={`--rows:${last[0] + 1};--columns:${last[1] + 1}`}
      onScroll={noteScroll}
      onKeyDown={onKeyDown}
    >
      <div class="grid-track" role="rowgroup">
        <div class="grid-head" role="row" aria-rowindex={1}>
          <div ref={corner} class="grid-corner" role="columnheader">
            <i>{axes[0]}</i>
            <i>{axes[1]}</i>
          </div>
          {columns.map((column) => (
            <div
              key={column}
              role="columnheader"
              aria-colindex={column + 2}
              data-now={column === now?.[1]}
              style={`--column:${column}`}
            >
              {cellAt([0, column])[1]}
            </div>
          ))}
        </div>
        {rows.map((row) => (
          <div key={row} class="grid-row" role="row" aria-rowindex={row + 2} style={`--row:${row}`}>
            <div role="rowheader" data-now={row === now?.[0]}>
              {cellAt([row, 0])[0]}
            </div>
            {columns.map((column) => drawCell([row, column]))}
          </div>
        ))}
      </div>
    </div>
  );
}
