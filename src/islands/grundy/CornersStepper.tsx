import type { JSX } from 'preact';
import { GridTable } from '../../figures/tables/GridTable.tsx';
import type { Tuple } from '../../solver/game.ts';
import { loneCorner } from '../../solver/games/coin-turning.ts';
import { grundyTrace } from '../../solver/traces/grundy.ts';
import { cornersTraceTask, LAST_STEPPED_FACTOR } from '../../worker/tasks/corners-trace.ts';
import { GrundyWalk } from './GrundyWalk.tsx';
import { Field } from '../kit/Field.tsx';
import { useWidget } from '../kit/use-widget.ts';

interface Props {
  id: string;
  /** The last row and column. */
  to: number;
  /** The cell that is about to be filled when the widget opens. */
  opensAt?: Tuple;
}

const AXES = ['x', 'y'];

/** The nim multiplication table, filled as the Grundy table of Turning Corners. */
export default function CornersStepper({ id, to, opensAt = [0, 0] }: Props): JSX.Element {
  const widget = useWidget({
    id,
    example: { to: String(to) },
    task: cornersTraceTask,
    opensAt: (filled) => grundyTrace(loneCorner, filled).stepOf(opensAt, 'reach'),
  });
  const filled = widget.shown.answer;
  const last = filled.cells.at(-1)!;
  const hint = `Up to ${LAST_STEPPED_FACTOR}.`;

  return (
    <GrundyWalk
      widget={widget}
      title="Table for Turning Corners"
      game={loneCorner}
      filled={filled}
      verb="leave"
      table={(table) => <GridTable short last={last} axes={AXES} {...table} />}
      finished={() => (
        <GridTable last={last} axes={AXES} valueOf={grundyTrace(loneCorner, filled).valueOf} />
      )}
      own={{
        label: 'Size',
        content: <Field widget={widget} name="to" label="Last row and column" hint={hint} />,
      }}
    />
  );
}
