import { allStates, getState, setState, type WidgetState } from '../../../islands/kit/host.ts';
import { openSlide, rewind, step } from './clicker.ts';
import { all, drawn, say, slides } from './dom.ts';
import { fit } from './fit.ts';
import { inputsMover } from './movers.ts';
import { showAllLines, snapshot } from './snapshot.ts';

/** A longer trace, such as a lecturer's own table of a thousand heaps, skips to its end. */
const MOST_PAGES_A_SLIDE = 150;

let pages: HTMLElement | undefined;

function clearPages(): void {
  pages?.remove();
  pages = undefined;
}

function newPages(): HTMLElement {
  clearPages();
  pages = Object.assign(document.createElement('div'), { className: 'deck-pages' });
  return document.body.appendChild(pages);
}

function restore(states: ReadonlyMap<string, WidgetState>): void {
  for (const [id, state] of states) if (getState(id) !== state) setState(id, state);
}

/** Settles now what a page shows, so that it can be measured on the screen as it will print. */
function keepOnly(page: HTMLElement, kept: string, dropped: string): void {
  for (const element of all(
    `.${dropped}, .widget-foot, .widget-panel, .stepper-controls, .working`,
    page,
  ))
    element.remove();
  for (const element of all(`.${kept}`, page)) element.classList.remove(kept);
}

function addFinishedPage(slide: HTMLElement, holder: HTMLElement): void {
  const page = snapshot(slide, holder);
  showAllLines(page);
  keepOnly(page, 'print-only', 'screen-only');
  fit(page);
}

async function layOutHandout(): Promise<void> {
  const widgets = all('.slides .widget').filter(inputsMover);
  const before = new Map(allStates());
  for (const widget of widgets) inputsMover(widget)!.finish();
  // Preact draws in a microtask, and the browser's own Print would wait for nothing longer.
  await Promise.resolve();
  const holder = newPages();
  for (const slide of slides) addFinishedPage(slide, holder);
  for (const widget of widgets) inputsMover(widget)!.rewind();
  restore(before);
}

async function layOutSteps(): Promise<void> {
  const holder = newPages();
  for (const [index, slide] of slides.entries()) {
    openSlide(index);
    rewind();
    let count = 0;
    let size: string | undefined;
    do {
      await drawn();
      const page = snapshot(slide, holder);
      keepOnly(page, 'screen-only', 'print-only');
      if (size === undefined) fit(page);
      page.style.setProperty('--fit', (size ??= page.style.getPropertyValue('--fit')));
    } while (++count < MOST_PAGES_A_SLIDE && step(1));
    if (count === MOST_PAGES_A_SLIDE) addFinishedPage(slide, holder);
    rewind();
  }
}

/** Walks through the whole deck, copying a page at each step, and then puts everything back. */
export async function printSteps(): Promise<void> {
  const before = new Map(allStates());
  const { dataset } = document.documentElement;
  say('Laying out a page for each step…');
  dataset.busy = '';
  await layOutSteps();
  restore(before);
  delete dataset.busy;
  say('');
  print();
}

export async function printHandout(): Promise<void> {
  await layOutHandout();
  print();
}

/** The browser's own Print gives the handout. */
export function listenToPrinting(): void {
  addEventListener('beforeprint', () => void (pages ?? layOutHandout()));
  addEventListener('afterprint', clearPages);
}
