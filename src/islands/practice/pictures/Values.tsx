import type { JSX } from 'preact';
import { ValueRows } from '../../../figures/tables/ValueRows.tsx';
import type { PictureProps } from '../cells.ts';

/** So few cells shrink to share a row on a phone, sooner than leave one or two on a second. */
const MOST_IN_ONE_ROW = 10;

export default function Values({ values, names }: PictureProps<'values'>): JSX.Element {
  const width = values.length <= MOST_IN_ONE_ROW ? values.length : undefined;
  return <ValueRows values={values} names={names} width={width} />;
}
