import { HeapBoard, heapInstruction } from '../../figures/boards/HeapBoard.tsx';
import { OptionsBoard } from '../../figures/boards/OptionsBoard.tsx';
import type { Graph } from '../../solver/games/graph.ts';
import { isDrawable } from '../../solver/games/small-graph.ts';
import { movingWords, takingWords } from '../../words/match.ts';
import type { Setting } from '../../worker/tasks/match.ts';
import { LateGraphBoard } from './LateGraphBoard.tsx';
import type { Seat } from './MatchTable.tsx';

const HEAP: Seat<number> = {
  noun: 'heap',
  instruction: ({ parts, moves }) => heapInstruction(parts[0]?.position ?? 0, moves.length),
  board: (props) => <HeapBoard {...props} />,
  words: takingWords,
  tally: ({ parts }) => parts[0]?.position ?? 0,
};

const ANY_GAME: Seat = {
  noun: 'game',
  instruction: () => 'Choose what to leave.',
  board: (props) => <OptionsBoard {...props} />,
  words: movingWords,
};

const graphSeat = (graph: Graph): Seat<string> => ({
  noun: 'graph',
  instruction: () => 'Choose where the token goes, along one arrow.',
  board: (props) => <LateGraphBoard graph={graph} {...props} />,
  words: movingWords,
});

/** The best board that we have for a game written in the rule language. */
export function seatFor({ stones, graph }: Setting): Seat {
  if (graph && isDrawable(graph)) return graphSeat(graph);
  return stones ? HEAP : ANY_GAME;
}
