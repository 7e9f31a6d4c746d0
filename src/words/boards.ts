import { andList } from './format.ts';

/** Where a board holds something, such as "heads at 2 and 6", to be read out in place of a picture. */
export const placesText = (things: string, places: readonly (string | number)[]): string =>
  places.length > 0 ? `${things} at ${andList(places)}` : `no ${things}`;
