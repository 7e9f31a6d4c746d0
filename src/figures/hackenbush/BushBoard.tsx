import type { JSX } from 'preact';
import { cutBetween, type Drawing, type Edge } from '../../solver/games/hackenbush.ts';
import { cuttingWords } from '../../words/hackenbush.ts';
import { capitalise } from '../../words/format.ts';
import type { BoardProps } from '../boards/board.ts';
import { Bush, type EdgeLook } from './Bush.tsx';
import { MoveInput } from '../boards/MoveInput.tsx';

/** A drawing to cut. Fallen edges leave a trace, so that the board never changes size. */
export function BushBoard(board: BoardProps<Drawing>): JSX.Element {
  const { start, parts, moves, chosen, last } = board;
  const drawing = parts[0].position;
  const cuts = new Map(moves.map((move) => [cutBetween(drawing, move.to[0]), move]));

  function look(edge: Edge): EdgeLook {
    if (!drawing.includes(edge)) return last?.from.position.includes(edge) ? 'fallen' : 'gone';
    if (!chosen || chosen.to[0].includes(edge)) return undefined;
    return cuts.get(edge)?.code === chosen.code ? 'lit' : 'falling';
  }

  function handle(edge: Edge): JSX.Element | undefined {
    const move = cuts.get(edge);
    return (
      move && <MoveInput board={board} move={move} label={capitalise(cuttingWords(move).present)} />
    );
  }

  return <Bush label="Edges to cut" drawing={start.position} look={look} handle={handle} />;
}
