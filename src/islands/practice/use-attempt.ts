import { useRef, useState } from 'preact/hooks';
import { SKILLS } from '../../practice/catalogue.ts';
import { markAnswer, type Posed } from '../../practice/posing.ts';
import { withAttempt } from '../../practice/progress/progress.ts';
import type { Answer, Mark } from '../../practice/skill.ts';
import { NOT_LOADED } from '../../words/practice.ts';
import type { Cells } from './cells.ts';
import { changeProgress } from './use-progress.ts';

export interface AttemptListeners {
  /** Called once, when the first answer is marked or the solution is opened. */
  onFirstTry?: (right: boolean) => void;
  onSolved?: () => void;
}

interface Attempt {
  readonly cells: Cells;
  readonly mark?: Mark;
  /** The answer has been changed since it was marked. */
  readonly isChanged: boolean;
  /** How many times Check has been pressed. */
  readonly checks: number;
  /** Hints asked for. One more than there are is the worked solution. */
  readonly helps: number;
  write(entries: Answer, current: number): void;
  check(): Promise<void>;
  help(): void;
}

/** A learner's work on one exercise. Only the first readable answer goes into their progress. */
export function useAttempt(posed: Posed, { onFirstTry, onSolved }: AttemptListeners): Attempt {
  const { skill, text, level, problem } = posed;
  const names = problem.form.kind === 'move' ? ['Move'] : problem.form.names;
  const [entries, setEntries] = useState<Answer>(names.map(() => ''));
  const [current, choose] = useState(0);
  const [marked, setMarked] = useState<{ mark: Mark; entries: Answer }>();
  const [checks, setChecks] = useState(0);
  const [helps, setHelps] = useState(0);
  const recorded = useRef(false);

  function record(right: boolean): void {
    if (recorded.current) return;
    recorded.current = true;
    const attempt = { skill, exercise: text, level, right };
    changeProgress((progress) => withAttempt(progress, attempt, Date.now()));
    onFirstTry?.(right);
  }

  async function check(): Promise<void> {
    const failure: Mark = { verdict: 'unreadable', says: [NOT_LOADED] };
    const mark = await markAnswer(posed, entries).catch(() => failure);
    setMarked({ mark, entries });
    setChecks((before) => before + 1);
    if (mark.faulty?.length) choose(mark.faulty[0]);
    if (mark.verdict !== 'unreadable') record(mark.verdict === 'right' && helps === 0);
    if (mark.verdict === 'right') onSolved?.();
  }

  // The reply to a wrong answer stays while it is being mended.
  const stands = marked?.entries === entries || marked?.mark.verdict === 'wrong';
  const mark = stands ? marked?.mark : undefined;

  function markOf(cell: number): ReturnType<Cells['markOf']> {
    if (!mark || marked!.entries[cell] !== entries[cell]) return undefined;
    if (mark.verdict === 'right') return 'right';
    if (mark.following?.includes(cell)) return 'following';
    return (mark.faulty?.includes(cell) ?? mark.verdict === 'wrong') ? 'faulty' : undefined;
  }

  function help(): void {
    const next = mark?.verdict === 'right' ? problem.hints.length + 1 : helps + 1;
    if (next > problem.hints.length) record(false);
    setHelps(next);
  }

  function write(written: Answer, next: number): void {
    // Fetched as the answer begins, so that marking is instant. Check reports a failure.
    SKILLS[skill].load().catch(() => {});
    setEntries(written);
    choose(next);
  }

  return {
    cells: { names, entries, current, markOf, choose },
    mark,
    isChanged: marked?.entries !== entries,
    checks,
    helps,
    write,
    check,
    help,
  };
}
