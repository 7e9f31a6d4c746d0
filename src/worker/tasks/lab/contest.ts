import type { Effort } from '../../../solver/effort.ts';
import { InputError } from '../../../solver/input-error.ts';
import { readContestInput } from '../../../solver/pasted/contest-input.ts';
import { coordinateNames } from '../../../solver/rules/sample.ts';
import { groupDigits } from '../../../words/format.ts';
import { paidFor, readRule, type GameInput } from './game.ts';
import { verdictTask, type Verdict } from './verdict.ts';

const MOST_TESTS = 10;

export interface ContestQuestion extends GameInput {
  readonly ask: 'contest';
  readonly position: string;
}

export interface ContestReading {
  readonly label: string;
  readonly position: string;
  /** Absent if the position is past a limit. */
  readonly winner?: Verdict['winner'];
}

/** Who wins if the position is a contest's input, counts and all. Empty if it cannot be one. */
export function contestTask(input: ContestQuestion, effort: Effort): ContestReading[] {
  const { length } = coordinateNames(readRule(input.rule, effort));
  const { sum, tests = [] } = readContestInput(paidFor(input.position, effort), length) ?? {};
  const outOf = tests.length > MOST_TESTS ? ` of ${groupDigits(tests.length)}` : '';
  const readings = [
    ...(sum ? [{ label: 'Without the count', position: sum }] : []),
    ...tests
      .slice(0, MOST_TESTS)
      .map((position, at) => ({ label: `Test ${at + 1}${outOf}`, position })),
  ];
  return readings.map((reading) => {
    try {
      const { winner } = verdictTask(
        { ...input, ask: 'verdict', position: reading.position },
        effort,
      );
      return { ...reading, winner };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return reading;
    }
  });
}
