import type { JSX } from 'preact';
import { GraphBoard } from '../../figures/graph/GraphBoard.tsx';
import type { Effort } from '../../solver/effort.ts';
import { plural } from '../../words/format.ts';
import { movingWords } from '../../words/match.ts';
import { playCyclesTask } from '../../worker/tasks/play-cycles.ts';
import type { PlayInput } from '../../worker/tasks/play-on.ts';
import { Field } from '../kit/Field.tsx';
import { useWidget } from '../kit/use-widget.ts';
import { MatchTable, type Seat } from '../play/MatchTable.tsx';
import type { Example } from '../play/PlayOn.tsx';
import { readSeating } from '../play/use-turns.ts';

/** A token on a graph that may have cycles, against an opponent that never gives up a draw. */
export default function PlayCycles(props: Example & { graph: string }): JSX.Element {
  const { id, graph, position, first = 'you' } = props;
  const widget = useWidget({
    id,
    example: { graph, position, first, moves: '' } as PlayInput,
    task: (input: PlayInput, effort: Effort) => readSeating(input) && playCyclesTask(input, effort),
  });
  const match = widget.shown.answer;
  const seat: Seat<string> = {
    noun: 'graph',
    instruction: () => 'Choose where the token goes, along one arrow.',
    board: (board) => <GraphBoard graph={match.graph} {...board} />,
    words: movingWords,
    caption: () => (
      <>
        <span>{match.repeats && 'Play has come full circle.'}</span>
        <span>{plural(match.history.length, 'move')} made</span>
      </>
    ),
  };

  return (
    <MatchTable
      widget={widget}
      title="Play on a graph with cycles"
      match={match}
      seats={[seat]}
      fields={
        <div class="fields own-position">
          <Field
            widget={widget}
            name="graph"
            label="Graph"
            rows={3}
            hint="Arrows such as “a->b, b->a”, or one pair to a line."
            resets={{ moves: '', position: '' }}
          />
          <Field
            widget={widget}
            name="position"
            label="Start"
            hint="A vertex. If this is blank, the first."
            resets={{ moves: '' }}
          />
        </div>
      }
    />
  );
}
