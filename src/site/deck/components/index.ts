import Statement from '../../components/Statement.astro';
import Table from '../../components/Table.astro';
import type { ComponentName } from '../decks.ts';
import Answer from './Answer.astro';
import Ask from './Ask.astro';
import Clicks from './Clicks.astro';
import Columns from './Columns.astro';
import Lines from './Lines.astro';
import Mistake from './Mistake.astro';
import Notes from './Notes.astro';
import Program from './Program.astro';
import Slide from './Slide.astro';

/** What a deck can use without importing it. */
export const components = {
  Answer,
  Ask,
  Clicks,
  Columns,
  Lines,
  Mistake,
  Notes,
  Program,
  Slide,
  Statement,
  Table,
} satisfies Record<ComponentName, unknown>;
