import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TableFigureProps } from '../../figures/tables/table-figure.ts';
import { VirtualTable } from '../../figures/tables/VirtualTable.tsx';
import { printTuple, type Tuple } from '../../solver/game.ts';
import { parseRule } from '../../solver/rules/parse-rule.ts';
import type { TupleRule } from '../../solver/rules/rule.ts';
import { plural } from '../../words/format.ts';
import { abridged } from '../../words/lab.ts';
import { reachTraceTask } from '../../worker/tasks/lab/reach-trace.ts';
import { GrundyWalk } from '../grundy/GrundyWalk.tsx';
import { Field } from '../kit/Field.tsx';
import { labLink } from '../kit/link.ts';
import { useWidget } from '../kit/use-widget.ts';
import './reach.css';

interface Props {
  id: string;
  rule: string;
  from: string;
}

/** What fits across a phone, in the type of a cell's name. */
const LETTERS_ACROSS = 48;
const MOST_COLUMNS = 4;
const UNWRITTEN = -1;

/** Three coordinates have no flat table, so this steps the positions that play can reach, ends first. */
export default function ReachStepper({ id, rule, from }: Props): JSX.Element {
  const widget = useWidget({ id, example: { rule, from }, task: reachTraceTask });
  const { input, answer: filled } = widget.shown;
  const { game } = useMemo(() => parseRule(input.rule) as TupleRule, [input.rule]);
  const names = useMemo(() => filled.cells.map(printTuple), [filled]);
  const cells = useMemo(() => new Map(names.map((name, cell) => [name, cell])), [names]);
  const cellOf = (position: Tuple): number => cells.get(printTuple(position))!;
  const longest = names.reduce((most, { length }) => Math.max(most, length), 0);
  const columns = Math.min(MOST_COLUMNS, Math.floor(LETTERS_ACROSS / longest) || 1);

  function table({ valueOf, current, reads, onChoose }: TableFigureProps<Tuple>): JSX.Element {
    const values = filled.cells.map((position) => valueOf(position) ?? UNWRITTEN);
    return (
      <div class="reach" onKeyDown={(event) => event.defaultPrevented && event.stopPropagation()}>
        <VirtualTable
          id={`${id}-cells`}
          label="Grundy values"
          values={values}
          columns={columns}
          digits={1}
          textOf={(value) => (value === UNWRITTEN ? '?' : String(value))}
          nameOf={(cell) => names[cell]}
          current={cellOf(current)}
          reads={new Set(reads.map(cellOf))}
          onChoose={(cell) => values[cell] !== UNWRITTEN && onChoose?.(filled.cells[cell])}
        />
      </div>
    );
  }

  const hint = `Play can reach ${plural(names.length, 'position')}.`;
  return (
    <GrundyWalk
      widget={widget}
      title={`Working back to ${abridged(input.from, 30)}`}
      game={game}
      filled={filled}
      verb="move to"
      table={table}
      lab={labLink({ rule: input.rule, position: input.from })}
      own={{
        label: 'Own position',
        content: <Field widget={widget} name="from" label="Start" hint={hint} />,
      }}
    />
  );
}
