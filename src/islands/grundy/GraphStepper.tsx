import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GraphTable } from '../../figures/graph/GraphTable.tsx';
import { graphGame } from '../../solver/games/graph.ts';
import { graphTraceTask } from '../../worker/tasks/graph-trace.ts';
import { GrundyWalk } from './GrundyWalk.tsx';
import { Field } from '../kit/Field.tsx';
import { labLink } from '../kit/link.ts';
import { useWidget } from '../kit/use-widget.ts';

interface Props {
  id: string;
  /** Such as `graph a->b, b->c, a->c`. */
  rule: string;
  predict?: boolean;
}

/** The Grundy values of a graph's vertices, found a step at a time. */
export default function GraphStepper({ id, rule, predict }: Props): JSX.Element {
  const widget = useWidget({ id, example: { rule }, task: graphTraceTask });
  const { graph, text, filled } = widget.shown.answer;
  const game = useMemo(() => graphGame(graph), [graph]);
  const hint = 'Arrows, such as a->b, b->c. Play must end, so there can be no cycle.';

  return (
    <GrundyWalk
      widget={widget}
      title="Grundy values on a graph"
      game={game}
      filled={filled}
      verb="move to"
      table={(table) => <GraphTable graph={graph} {...table} />}
      lab={labLink({ rule: text, position: filled.cells.at(-1) })}
      predict={predict}
      own={{
        label: 'Own graph',
        content: <Field widget={widget} name="rule" label="Graph" rows={3} hint={hint} />,
      }}
    />
  );
}
