import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GridTable } from '../../figures/tables/GridTable.tsx';
import { printTuple, type Tuple } from '../../solver/game.ts';
import { parseRule } from '../../solver/rules/parse-rule.ts';
import type { TupleRule } from '../../solver/rules/rule.ts';
import { variablesOf } from '../../solver/rules/syntax.ts';
import { grundyTrace } from '../../solver/traces/grundy.ts';
import { gameTitle } from '../../words/game-title.ts';
import { gridTraceTask, LAST_STEPPED_COORDINATE } from '../../worker/tasks/grid-trace.ts';
import { GrundyWalk } from './GrundyWalk.tsx';
import { Field } from '../kit/Field.tsx';
import { labLink } from '../kit/link.ts';
import { useWidget } from '../kit/use-widget.ts';

const LAST_COORDINATE_PRINTED = 20;

interface Props {
  id: string;
  /** Any rule with two coordinates, such as `wythoff`. */
  rule: string;
  /** The last cell, such as `7,7`. */
  to: string;
  /** What to call the example's game, if its rule is too long for a title. */
  name?: string;
  /** The cell that is about to be filled when the widget opens. */
  opensAt?: Tuple;
  predict?: boolean;
}

/** The Grundy table of a game in two coordinates, filled a step at a time. */
export default function GridStepper(props: Props): JSX.Element {
  const widget = useWidget({
    id: props.id,
    example: { rule: props.rule, to: props.to },
    task: gridTraceTask,
    worker: () => import('../../worker/grid-trace.worker.ts?worker&inline'),
    opensAt: ({ filled }) =>
      grundyTrace((parseRule(props.rule) as TupleRule).game, filled).stepOf(
        props.opensAt ?? [0, 0],
        'reach',
      ),
  });
  const { input, answer } = widget.shown;
  const { filled, to, last } = answer;
  const rule = useMemo(() => parseRule(input.rule) as TupleRule, [input]);
  const axes = variablesOf(rule.clauses[0]);
  const name = (input.rule === props.rule && props.name) || gameTitle(rule.text);

  function printed(): JSX.Element {
    const { valueOf } = grundyTrace(rule.game, filled);
    const corner = last.map((index) => Math.min(index, LAST_COORDINATE_PRINTED));
    return (
      <>
        <GridTable last={corner} axes={axes} valueOf={valueOf} />
        {Math.max(...last) > LAST_COORDINATE_PRINTED && <p>And so on to {printTuple(last)}.</p>}
      </>
    );
  }

  return (
    <GrundyWalk
      widget={widget}
      title={`Table for ${name}`}
      game={rule.game}
      filled={filled}
      verb="move to"
      table={(table) => <GridTable short last={last} axes={axes} {...table} />}
      finished={printed}
      lab={labLink({ rule: rule.text, position: printTuple(to) })}
      predict={props.predict}
      own={{
        label: 'Own game',
        content: (
          <div class="fields">
            <Field
              widget={widget}
              name="rule"
              label="Rule"
              rows={3}
              hint={`Read as “${rule.text}”.`}
            />
            <Field
              widget={widget}
              name="to"
              label="Last cell"
              hint={`Cells (0,0) to ${printTuple(to)}. The limit is ${LAST_STEPPED_COORDINATE} each way.`}
            />
          </div>
        ),
      }}
    />
  );
}
