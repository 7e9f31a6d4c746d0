import {
  getState,
  LAST_STEP,
  setState,
  steppers,
  subscribe,
  type Input,
} from '../../../islands/kit/host.ts';
import { all, currentIndex, currentSurface, slides } from './dom.ts';
import { linesOf, moversOn, openingStep, rewound } from './movers.ts';
import { getPlace, setPlace } from './place.ts';

/** Takes one step on the slide or the board, in reading order. */
export function step(direction: 1 | -1): boolean {
  const movers = moversOn(currentSurface());
  return (direction > 0 ? movers : movers.reverse()).some((mover) => mover.move(direction));
}

export const stepsLeft = (): number =>
  moversOn(currentSurface()).reduce((sum, mover) => sum + mover.clicksLeft(), 0);

export function openSlide(index: number, finished: boolean = false): void {
  const slide = slides[index];
  if (!slide) return;
  const lines = finished ? linesOf(slide).length : 0;
  setPlace({ slide: slide.dataset.slide, lines, board: false, blank: false });
}

export function rewind(): void {
  for (const mover of moversOn(currentSurface())) mover.rewind();
}

/** Gives the figure its full size back once the lecturer has typed an example, if that was good. */
function foldFields(): void {
  for (const widget of all('.widget:not(:has([aria-invalid="true"]))', currentSurface())) {
    const buttons = all('.widget-foot > [aria-expanded="true"]', widget);
    all('.widget-panel', widget).forEach((panel, index) => {
      if (panel.querySelector('.field')) buttons[index].click();
    });
  }
}

/** A press of the clicker. On a blank screen it only brings the slide back. */
export function click(direction: 1 | -1): void {
  const { blank, board } = getPlace();
  foldFields();
  if (blank) setPlace({ blank: false });
  else if (step(direction)) return;
  else if (board) setPlace({ board: false });
  else openSlide(currentIndex() + direction, direction < 0);
}

export function skip(): void {
  if (stepsLeft() === 0) return click(1);
  for (const mover of moversOn(currentSurface())) mover.finish();
}

/** In a lesson a finished table stays finished when its rule changes. A lecturer wants to step it. */
export function restartEditedSteppers(): void {
  const inputs = new Map<string, Input>();
  subscribe((id) => {
    if (!steppers.has(id)) return;
    const { input, step } = getState(id)!;
    const widget = document.getElementById(id)!;
    const edited =
      input !== (inputs.get(id) ?? input) &&
      widget.contains(document.activeElement) &&
      document.hasFocus();
    inputs.set(id, input);
    if (step < openingStep(widget)) rewound.add(id);
    if (edited && step === LAST_STEP) setState(id, { input, step: 0 });
  });
}
