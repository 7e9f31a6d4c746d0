import {
  branchesBelow,
  countUpTo,
  fibonacci,
  hasAdjacentOnes,
} from '../../solver/euler301/count.ts';
import { numberIn } from '../exercise-text.ts';
import { total } from '../heap-moves.ts';
import { markNumbers, right, wrong } from '../marking.ts';
import type { Random } from '../random.ts';
import type { Exercise, Level, Mark } from '../skill.ts';

export function generate(random: Random, level: Level): string {
  if (level === 1) return String(random.between(6, 24));
  if (level === 3) return String(random.between(65, 700));
  return String(random.oneIn(2) ? 2 ** random.between(5, 12) : random.between(25, 63));
}

/** `100`, the largest n. */
export function read(text: string): Exercise {
  const bound = numberIn(text, 2, 2 ** 20);
  const count = (last: number): number => Number(countUpTo(BigInt(last)));
  const answer = count(bound);
  const binary = bound.toString(2);
  const boundCounts = !hasAdjacentOnes(BigInt(bound));
  const terms = [...branchesBelow(BigInt(bound))].map((each) => Number(each.count)).filter(Boolean);
  const working = `${answer}. In binary ${bound} is ${binary}. Below it lie ${terms.join(' + ')} numbers with no two adjacent 1s, ${bound} itself ${boundCounts ? 'adds 1' : 'adds none'}, and n = 0 takes 1 away.`;
  const everyOne = [...binary].map(
    (bit, index) => Number(bit) * Number(fibonacci(binary.length + 1 - index)),
  );
  const topBit = 2 ** (binary.length - 1);

  function mark(given: number): Mark {
    if (given === answer) return right(working);
    return wrong(
      {
        'counted-zero':
          given === answer + 1 && `Counting n = 0 too would give ${given}. Here n starts at 1.`,
        'missed-bound':
          boundCounts &&
          given === answer - 1 &&
          `Leaving out ${bound} itself would give ${given}. In binary it is ${binary}, so it counts.`,
        'one-bit-too-many':
          given === count(2 * topBit) &&
          `Counting every string of ${binary.length} bits would give ${given}. Some of those are above ${bound}.`,
        'counted-wins':
          given === bound - answer &&
          `${given} is how many of the positions are won. Count those that are lost.`,
        'walked-past-11':
          !boundCounts &&
          given === total(everyOne) - 1 &&
          `Counting a branch at every 1 of ${binary} would give ${given}. Stop once two 1s have met: no number that begins that way can count.`,
      },
      `That is too ${given < answer ? 'few' : 'many'}. Check the first step: from 1 to ${topBit - 1} there are ${count(topBit - 1)} such numbers. Then ${topBit === bound ? `think about ${bound} itself` : `count those from ${topBit} to ${bound}`}.`,
    );
  }

  return {
    problem: {
      question: `For how many n from 1 to ${bound} does the player to move lose Nim on the heaps (n, 2n, 3n)?`,
      note: 'last move wins',
      form: { kind: 'numbers', names: ['Count'] },
      hints: [
        { text: 'The position is lost exactly when n has no two adjacent 1s in binary.' },
        { text: 'Strings of 0, 1, 2, 3, … bits with no two adjacent 1s number 1, 2, 3, 5, 8, …' },
        {
          text: `In binary ${bound} is ${binary}. At each of its 1s, count the numbers that agree so far and have a 0 there. Stop after two adjacent 1s. Then think about ${bound} and 0.`,
        },
      ],
      key: working,
      solution: { widget: 'EulerDigits', props: { bound } },
    },
    mark: markNumbers(1, mark),
  };
}
