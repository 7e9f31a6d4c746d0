import { subscribe } from '../../../islands/kit/host.ts';
import { all, currentIndex, currentSurface, slides } from './dom.ts';
import { PLACE_ID } from './place.ts';

const SIZES = [0.4, 0.5, 0.6, 0.7, 0.78, 0.85, 0.9, 0.95, 1, 1.1, 1.2, 1.3, 1.45, 1.6, 1.8];
/** Figures are drawn no smaller than this merely to keep them from scrolling or wrapping. */
const NATURAL_SIZE = 1;
/** Any larger, and a widget would lay itself out as if for a phone. */
const LARGEST_WIDGET = 1.45;
const LOOK_AHEAD_MILLISECONDS = 200;

const spills = (element: Element): boolean =>
  element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;

function wraps(row: Element): boolean {
  const [first, last] = [row.firstElementChild, row.lastElementChild] as (HTMLElement | null)[];
  return first?.offsetTop !== last?.offsetTop;
}

/** Draws a slide's widgets and figures as large as will fit. */
export function fit(slide: HTMLElement): void {
  const body = slide.querySelector('.slide-body')!;
  if (!body.querySelector('.not-content')) return;
  const frames = all('.not-content, .not-content :is(div, pre, ol, ul, p)', body).filter(
    (element) => getComputedStyle(element).overflowX === 'auto',
  );
  const rows = all('.heap-board, .strip-board', body);
  const resize = (index: number): void => slide.style.setProperty('--fit', String(SIZES[index]));
  // On an upright phone the slide scrolls, which is better than shrinking what must be tapped.
  const scrolls = getComputedStyle(body).overflowY === 'auto';

  let low = scrolls ? SIZES.indexOf(NATURAL_SIZE) : 0;
  let high = body.querySelector('.widget') ? SIZES.indexOf(LARGEST_WIDGET) : SIZES.length - 1;
  while (low < high && !scrolls) {
    const middle = Math.ceil((low + high) / 2);
    resize(middle);
    const cramped = SIZES[middle] > NATURAL_SIZE && (frames.some(spills) || rows.some(wraps));
    if (cramped || spills(body)) high = middle - 1;
    else low = middle;
  }
  resize(low);
}

const measure = (slide: HTMLElement): string =>
  [slide, ...all('.widget', slide)]
    .map((each) => `${each.offsetWidth}×${each.offsetHeight}`)
    .join();

const fitted = new Map<HTMLElement, string>();

function refit(slide: HTMLElement | undefined): void {
  if (!slide?.querySelector('.not-content')) return;
  if (fitted.get(slide) === measure(slide) && !spills(slide.querySelector('.slide-body')!)) return;
  fit(slide);
  fitted.set(slide, measure(slide));
}

/** Keeps what is showing fitted as panels unfold and the window changes, and the next slide ready. */
export function keepFitted(deck: HTMLElement): void {
  let frame = 0;
  let lookAhead: ReturnType<typeof setTimeout> | undefined;

  function refitSoon(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => refit(currentSurface()));
  }

  function arrive(): void {
    refit(currentSurface());
    clearTimeout(lookAhead);
    lookAhead = setTimeout(() => refit(slides[currentIndex() + 1]), LOOK_AHEAD_MILLISECONDS);
  }

  arrive();
  subscribe((id) => id === PLACE_ID && arrive());
  addEventListener('resize', refitSoon);
  new MutationObserver(refitSoon).observe(deck, { childList: true, subtree: true });
}
