import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Effort } from '../../solver/effort.ts';
import { printTuple } from '../../solver/game.ts';
import { parseRule } from '../../solver/rules/parse-rule.ts';
import { graphTraceTask } from '../../worker/tasks/graph-trace.ts';
import { gridTraceTask } from '../../worker/tasks/grid-trace.ts';
import { heapTraceTask } from '../../worker/tasks/heap-trace.ts';
import { paidFor } from '../../worker/tasks/lab/game.ts';
import { reachTraceTask } from '../../worker/tasks/lab/reach-trace.ts';
import GraphStepper from '../grundy/GraphStepper.tsx';
import GridStepper from '../grundy/GridStepper.tsx';
import GrundyStepper from '../grundy/GrundyStepper.tsx';
import ReachStepper from './ReachStepper.tsx';
import { rehearse } from './rehearse.ts';

interface Props {
  /** A widget's state outlives it under its id, so give each rule an id of its own. */
  id: string;
  /** Anything that a reader may have typed. */
  rule: string;
  /** Where to start a game of three or more coordinates, if it is small enough. */
  position?: string;
}

const LAST_HEAP = 20;
const LAST_CELL = '6,6';

function stepperFor({ id, rule, position = '' }: Props, effort: Effort): JSX.Element {
  const parsed = parseRule(paidFor(rule, effort));
  if (parsed.shape === 'graph') {
    graphTraceTask({ rule }, effort);
    return <GraphStepper key={id} id={id} rule={rule} />;
  }
  if (parsed.shape === 'heap') {
    heapTraceTask({ rule, to: String(LAST_HEAP) }, effort);
    return <GrundyStepper key={id} id={id} rule={rule} to={LAST_HEAP} />;
  }
  if (parsed.coordinates > 2) {
    const cube = (side: number): string => printTuple(Array(parsed.coordinates).fill(side));
    const fits = (from: string): boolean =>
      'answer' in rehearse(() => reachTraceTask({ rule, from }));
    const from = [position, cube(2)].find(fits) ?? cube(1);
    reachTraceTask({ rule, from });
    return (
      <>
        {position.trim() !== '' && from !== position && (
          <p class="notice">Only one small position can be stepped, so this starts from {from}.</p>
        )}
        <ReachStepper key={id} id={id} rule={rule} from={from} />
      </>
    );
  }
  gridTraceTask({ rule, to: LAST_CELL }, effort);
  return <GridStepper key={id} id={id} rule={rule} to={LAST_CELL} />;
}

/** Steps through the Grundy table of any rule, or says why it cannot. */
export default function AnyGame(props: Props): JSX.Element {
  const outcome = useMemo(
    () => rehearse((effort) => stepperFor(props, effort)),
    [props.id, props.rule, props.position],
  );
  if ('answer' in outcome) return outcome.answer;
  return (
    <p class="notice" role="status">
      This game cannot be stepped through. {outcome.refusal.message}
    </p>
  );
}
