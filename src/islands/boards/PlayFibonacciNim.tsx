import type { JSX } from 'preact';
import { FibonacciBoard } from '../../figures/boards/FibonacciBoard.tsx';
import { heapInstruction } from '../../figures/boards/HeapBoard.tsx';
import { FibonacciDigits } from '../../figures/numbers/FibonacciDigits.tsx';
import type { Tuple } from '../../solver/game.ts';
import { FIBONACCI_NIM_RULE } from '../../solver/games/fibonacci-nim.ts';
import type { Match, MatchMove } from '../../solver/match.ts';
import { zeckendorfDigits } from '../../solver/numbers/zeckendorf.ts';
import { fibonacciWords, limitText } from '../../words/nim-variants.ts';
import { FIBONACCI_STONES, fibonacciNimTask } from '../../worker/tasks/nim-variants.ts';
import type { Seat } from '../play/MatchTable.tsx';
import { PlayOn, type Example } from '../play/PlayOn.tsx';

const SEAT: Seat<Tuple> = {
  noun: 'heap',
  instruction: ({ parts, moves }) => heapInstruction(parts[0].position[0], moves.length),
  board: (board) => <FibonacciBoard {...board} />,
  words: fibonacciWords,
  reading: ([{ position }]) => String(position[0]),
  tally: ({ parts }) => parts[0].position[0],
  caption: ({ parts, chosen }) => <span>{limitText(parts[0].position, chosen?.to[0])}</span>,
};

function digits({ start, parts }: Match<Tuple>, chosen?: MatchMove<Tuple>): JSX.Element {
  const [stones] = chosen?.to[0] ?? parts[0].position;
  return (
    <FibonacciDigits digits={zeckendorfDigits(BigInt(stones), BigInt(start[0].position[0]))} />
  );
}

/** Fibonacci Nim on one heap. With `explain`, its Zeckendorf digits stand beside it. */
export default function PlayFibonacciNim(props: Example & { explain?: boolean }): JSX.Element {
  return (
    <PlayOn
      {...props}
      title="Play Fibonacci Nim"
      task={fibonacciNimTask}
      seat={SEAT}
      label="Stones"
      hint={`From 2 to ${FIBONACCI_STONES}.`}
      aside={props.explain ? digits : undefined}
      lab={({ start }) => ({ rule: FIBONACCI_NIM_RULE, position: start[0].text })}
    />
  );
}
