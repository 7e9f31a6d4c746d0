import type { Task } from './protocol.ts';
import { serve } from './serve.ts';
import { guessTask } from './tasks/lab/checks.ts';
import { contestTask } from './tasks/lab/contest.ts';
import { pastedTask } from './tasks/lab/pasted.ts';
import { periodTask } from './tasks/lab/period.ts';
import { readingTask } from './tasks/lab/reading.ts';
import { tableTask, whyTask } from './tasks/lab/table.ts';
import { verdictTask } from './tasks/lab/verdict.ts';

/** One worker serves every question, so that the solver is downloaded once. */
const TASKS = {
  reading: readingTask,
  verdict: verdictTask,
  contest: contestTask,
  table: tableTask,
  why: whyTask,
  period: periodTask,
  guess: guessTask,
  pasted: pastedTask,
};

serve((input: { ask: keyof typeof TASKS }, effort) =>
  (TASKS[input.ask] as Task<typeof input, unknown>)(input, effort),
);
