import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { FateGraph } from '../../figures/graph/FateGraph.tsx';
import type { Graph } from '../../solver/games/graph.ts';
import { retrogradeTrace, type RetrogradeStep } from '../../solver/traces/retrograde.ts';
import { conventionNote } from '../../words/match.ts';
import { fateSentence, graphReading, retrogradeSentence } from '../../words/retrograde.ts';
import { retrogradeTask } from '../../worker/tasks/retrograde.ts';
import { LargeGraph } from './LargeGraph.tsx';
import { Field } from '../kit/Field.tsx';
import { Frame } from '../kit/Frame.tsx';
import { Stepper } from '../kit/Stepper.tsx';
import { useWidget, type Widget } from '../kit/use-widget.ts';

function Walk({ widget, graph }: { widget: Widget; graph: Graph }): JSX.Element {
  const trace = useMemo(() => retrogradeTrace(graph), [graph]);
  const [asked, setAsked] = useState<{ step: RetrogradeStep; vertex: string }>();
  const chosenAt = (step: RetrogradeStep): string | undefined =>
    asked?.step === step ? asked.vertex : undefined;

  function sentence(step: RetrogradeStep): string {
    const chosen = chosenAt(step);
    return chosen ? fateSentence(chosen, step.known.get(chosen)!) : retrogradeSentence(step);
  }

  return (
    <Stepper
      widget={widget}
      trace={trace}
      figure={(step) => (
        <FateGraph
          graph={graph}
          step={step}
          chosen={chosenAt(step)}
          onChoose={step.phase === 'finish' ? (vertex) => setAsked({ step, vertex }) : undefined}
        />
      )}
      sentence={sentence}
      sentenceLines={4}
    />
  );
}

/** Any graph, cycles and all, labelled P, N and D with a queue. */
export default function RetrogradeStepper(props: { id: string; graph: string }): JSX.Element {
  const widget = useWidget({
    id: props.id,
    example: { graph: props.graph },
    task: retrogradeTask,
    worker: () => import('../../worker/retrograde.worker.ts?worker&inline'),
  });
  const { graph, fates, arrows, drawable, mayOpenWithCounts } = widget.shown.answer;
  const hint = graphReading(graph.size, arrows, mayOpenWithCounts);
  const own = <Field widget={widget} name="graph" label="Graph" rows={4} hint={hint} />;

  return (
    <Frame
      widget={widget}
      title="Win, lose or draw"
      note={conventionNote(false)}
      panels={[{ label: 'Own graph', content: own }]}
    >
      {drawable ? (
        <Walk widget={widget} graph={graph} />
      ) : (
        <LargeGraph id={widget.id} fates={fates} />
      )}
    </Frame>
  );
}
