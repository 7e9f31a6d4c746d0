import type { JSX } from 'preact';
import { ValuedTree } from '../../figures/hackenbush/ValuedTree.tsx';
import { inField } from '../../solver/input-error.ts';
import { MOST_EDGES, parseDrawing } from '../../solver/pasted/drawing.ts';
import { treeTrace } from '../../solver/traces/hackenbush.ts';
import { treeSentence } from '../../words/hackenbush.ts';
import { conventionNote } from '../../words/match.ts';
import { Field } from '../kit/Field.tsx';
import { Frame } from '../kit/Frame.tsx';
import { Stepper } from '../kit/Stepper.tsx';
import { useWidget } from '../kit/use-widget.ts';

const HINT = `Paths such as “0-a-b, a-c”, where 0 is the ground. Up to ${MOST_EDGES} edges.`;

/** A Hackenbush tree, valued from its leaves down. */
export default function TreeStepper(props: { id: string; tree: string }): JSX.Element {
  const widget = useWidget({
    id: props.id,
    example: { tree: props.tree },
    task: (input: { tree: string }) =>
      inField('tree', () => {
        const tree = parseDrawing(input.tree);
        return { tree, trace: treeTrace(tree) };
      }),
  });
  const { tree, trace } = widget.shown.answer;
  const own = <Field widget={widget} name="tree" label="Tree" rows={2} hint={HINT} />;
  const last = trace.at(trace.length - 1);
  const valued = last.phase === 'cut' ? trace.at(trace.length - 2) : last;

  return (
    <Frame
      widget={widget}
      title="Value a tree"
      note={conventionNote(false)}
      panels={[{ label: 'Own tree', content: own }]}
    >
      <Stepper
        widget={widget}
        trace={trace}
        figure={(step) => <ValuedTree tree={tree} step={step} />}
        sentence={treeSentence}
        finished={() => <ValuedTree tree={tree} step={valued} />}
      />
    </Frame>
  );
}
