import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import '../more-to-scroll.css';
import './strip.css';

/** What a lesson's column holds, for the first picture, which is drawn before it can be measured. */
const CELLS_AT_FIRST = 16;
/** Drawn on each side of the view, for a flick. */
const SPARE_CELLS = 5;

interface Props {
  class: string;
  label: string;
  /** Row names, which stay put at the left. */
  gutter: ComponentChildren;
  count: number;
  /** The cell to keep in view, and one more to show with it if both fit. */
  focus: number;
  companion?: number;
  cell: (index: number) => ComponentChildren;
  /** Drawn over the cells, given the first and last that are drawn. */
  overlay?: (first: number, last: number) => ComponentChildren;
}

/**
 * A row of any length that scrolls in its own frame. Only the cells near the view are drawn, so it
 * remembers which those are, and nothing else.
 */
export function Strip(props: Props): JSX.Element {
  const { label, gutter, count, focus, companion = focus, cell, overlay } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [leftmost, setLeftmost] = useState(0);
  const [inView, setInView] = useState(CELLS_AT_FIRST);
  const cellWidth = (): number => frame.current!.firstElementChild!.clientWidth / count;
  function noteScroll(): void {
    setLeftmost(Math.floor(frame.current!.scrollLeft / cellWidth()) || 0);
    setInView(Math.ceil(frame.current!.clientWidth / cellWidth()) || CELLS_AT_FIRST);
  }

  useLayoutEffect(() => {
    addEventListener('resize', noteScroll);
    return () => removeEventListener('resize', noteScroll);
  }, [count]);

  useLayoutEffect(() => {
    const view = frame.current!;
    const width = cellWidth();
    let left = view.scrollLeft;
    for (const index of [companion, focus]) {
      left = Math.min(Math.max(left, (index + 1) * width - view.clientWidth), index * width);
    }
    const far = Math.abs(left - view.scrollLeft) > 3 * width;
    view.scrollTo({ left, behavior: far ? 'instant' : 'auto' });
    noteScroll();
  }, [focus, companion, count]);

  const length = Math.min(count, Math.max(inView + 2 * SPARE_CELLS, CELLS_AT_FIRST));
  const first = Math.max(0, Math.min(leftmost - SPARE_CELLS, count - length));
  const drawn = Array.from({ length }, (_, place) => first + place);

  return (
    <div class={`strip ${props.class}`}>
      <div class="strip-gutter" aria-hidden="true">
        {gutter}
      </div>
      <div
        class="strip-frame more-to-scroll"
        ref={frame}
        role="group"
        aria-label={label}
        tabIndex={0}
        onScroll={noteScroll}
      >
        <div class="strip-track" style={{ '--count': String(count) }}>
          {overlay?.(first, first + drawn.length - 1)}
          {drawn.map((index) => (
            <div key={index} class="strip-cell" style={{ '--index': String(index) }}>
              {cell(index)}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
