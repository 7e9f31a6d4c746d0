import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { HeapTable } from '../../figures/tables/HeapTable.tsx';
import { ValueRows } from '../../figures/tables/ValueRows.tsx';
import type { Filled } from '../../solver/backwards.ts';
import { parseRule } from '../../solver/rules/parse-rule.ts';
import type { HeapRule } from '../../solver/rules/rule.ts';
import { grundyTrace, LAST_STEPPED_HEAP } from '../../solver/traces/grundy.ts';
import { groupDigits } from '../../words/format.ts';
import { gameTitle } from '../../words/game-title.ts';
import { heapTraceTask } from '../../worker/tasks/heap-trace.ts';
import { GrundyWalk } from './GrundyWalk.tsx';
import { EmbedButton } from '../kit/EmbedButton.tsx';
import { Field } from '../kit/Field.tsx';
import { labLink } from '../kit/link.ts';
import { useWidget } from '../kit/use-widget.ts';

const MOST_CELLS_PRINTED = 300;

interface Props {
  id: string;
  /** Any rule for one heap, such as `take 3,4` or `kayles`. */
  rule: string;
  /** The largest heap. */
  to: number;
  /** The heap whose cell is about to be filled when the widget opens. */
  opensAt?: number;
  predict?: boolean;
}

function PrintedTable({ filled }: { filled: Filled<number> }): JSX.Element {
  const shown = filled.cells
    .map((heap, rank) => ({ heap, value: filled.values[rank] }))
    .sort((a, b) => a.heap - b.heap)
    .slice(0, MOST_CELLS_PRINTED);
  const rest = filled.cells.length - shown.length;
  return (
    <>
      <ValueRows
        values={shown.map(({ value }) => value)}
        names={shown.map(({ heap }) => `${heap}`)}
      />
      {rest > 0 && <p>And {groupDigits(rest)} more.</p>}
    </>
  );
}

/** The Grundy table of a heap game, filled a step at a time. */
export default function GrundyStepper(props: Props): JSX.Element {
  const widget = useWidget({
    id: props.id,
    example: { rule: props.rule, to: String(props.to) },
    task: heapTraceTask,
    worker: () => import('../../worker/heap-trace.worker.ts?worker&inline'),
    opensAt: (filled) =>
      grundyTrace((parseRule(props.rule) as HeapRule).game, filled).stepOf(
        props.opensAt ?? 0,
        'reach',
      ),
  });
  const { input, answer: filled } = widget.shown;
  const rule = useMemo(() => parseRule(input.rule) as HeapRule, [input]);
  const last = useMemo(() => Math.max(...filled.cells), [filled]);

  return (
    <GrundyWalk
      widget={widget}
      title={`Table for ${gameTitle(rule.text)}`}
      game={rule.game}
      filled={filled}
      verb="leave"
      table={(table) => <HeapTable count={last + 1} {...table} />}
      finished={() => <PrintedTable filled={filled} />}
      lab={labLink({ rule: rule.text, position: String(last) })}
      predict={props.predict}
      own={{
        label: 'Own game',
        content: (
          <div class="fields">
            <Field widget={widget} name="rule" label="Move set" hint={`Read as “${rule.text}”.`} />
            <Field
              widget={widget}
              name="to"
              label="Largest heap"
              hint={`Heaps 0 to ${groupDigits(last)}. The limit is ${groupDigits(LAST_STEPPED_HEAP)}.`}
            />
            <EmbedButton widget={widget} page="stepper" />
          </div>
        ),
      }}
    />
  );
}
