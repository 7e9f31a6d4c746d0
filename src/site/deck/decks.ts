import { readFileSync } from 'node:fs';
import { getCollection, type CollectionEntry } from 'astro:content';
import { getLessons, type Lesson } from '../lessons.ts';
import { readOutline, type SlideOutline } from './outline.ts';

export interface Deck {
  readonly entry: CollectionEntry<'slides'>;
  readonly slug: string;
  readonly href: string;
  readonly title: string;
  readonly description: string;
  readonly number: number;
  readonly minutes: number;
  readonly slides: readonly SlideOutline[];
  readonly lessons: readonly Lesson[];
}

const COMPONENTS = [
  'Answer',
  'Ask',
  'Clicks',
  'Columns',
  'Lines',
  'Mistake',
  'Notes',
  'Program',
  'Slide',
  'Statement',
  'Table',
] as const;
export type ComponentName = (typeof COMPONENTS)[number];

async function readDecks(): Promise<Deck[]> {
  const lessons = await getLessons();
  const known = {
    components: COMPONENTS,
    lessons: lessons.map(({ slug }) => slug),
    statements: (await getCollection('statements')).map(({ id }) => id),
  };
  const decks = (await getCollection('slides')).map((entry): Deck => {
    // The entry's own body lacks the front matter, so its line numbers would be wrong.
    const slides = readOutline(entry.filePath!, readFileSync(entry.filePath!, 'utf8'), known);
    return {
      ...entry.data,
      entry,
      slug: entry.id,
      href: `${import.meta.env.BASE_URL}slides/${entry.id}/`,
      minutes: Math.round(slides.reduce((sum, { minutes }) => sum + minutes, 0)),
      slides,
      lessons: lessons.filter(({ slug }) => slides.some(({ lesson }) => lesson === slug)),
    };
  });
  return decks.sort((a, b) => a.number - b.number);
}

let built: Promise<Deck[]> | undefined;

/** Every deck, in teaching order. */
export const getDecks = (): Promise<Deck[]> =>
  import.meta.env.DEV ? readDecks() : (built ??= readDecks());

/** The address of the first slide that names a lesson. */
export async function slidesFor(lesson: string): Promise<string | undefined> {
  for (const { href, slides } of await getDecks()) {
    const slide = slides.find((each) => each.lesson === lesson);
    if (slide) return `${href}#/${slide.id}`;
  }
}
