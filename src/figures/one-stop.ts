import { useState } from 'preact/hooks';

const ARROWS: Record<string, readonly [across: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The control that lies most nearly straight above (-1) or below (1). */
function inLine(controls: HTMLElement[], from: Element, down: number): HTMLElement | undefined {
  const { left, top, height } = from.getBoundingClientRect();
  return controls
    .map((control) => {
      const box = control.getBoundingClientRect();
      return { control, ahead: (box.top - top) * down, aside: Math.abs(box.left - left) };
    })
    .filter(({ ahead }) => ahead > height / 2)
    .sort((a, b) => a.ahead + 2 * a.aside - b.ahead - 2 * b.aside)[0]?.control;
}

/**
 * Moves the focus among the controls of one kind in a group: left and right in reading order, up
 * and down as they are drawn. As in any radio group, a radio button that is reached is chosen.
 */
export function followArrow(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  const [across, down] = arrow;
  const from = event.target as HTMLElement;
  const group = from.closest('[role=group], fieldset, nav')!;
  const controls = [...group.querySelectorAll<HTMLElement>(`${from.localName}:not(:disabled)`)];
  const next = down ? inLine(controls, from, down) : controls[controls.indexOf(from) + across];
  next?.focus();
  if (next?.matches('[type=radio]')) next.click();
}

interface StopAttributes {
  tabIndex: number;
  onFocus: () => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/**
 * Makes a group of controls one tab stop, given a key for each. The stop is the control last used,
 * or else the first. Returns the attributes for a control.
 */
export function useOneStop<K>(keys: readonly K[]): (key: K) => StopAttributes {
  const [used, setUsed] = useState<K>();
  const stop = keys.includes(used!) ? used : keys[0];
  return (key) => ({
    tabIndex: key === stop ? 0 : -1,
    onFocus: () => setUsed(key),
    onKeyDown: followArrow,
  });
}
