import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { SKILLS } from '../../practice/catalogue.ts';
import type { Posed } from '../../practice/posing.ts';
import { isFinished, withLesson } from '../../practice/progress/progress.ts';
import { CheckCard } from './CheckCard.tsx';
import { practiceLink } from './links.ts';
import { StorageNotice } from './StorageNotice.tsx';
import { changeProgress, useProgress } from './use-progress.ts';

/** A lesson's closing checks. Answering them all finishes the lesson, and so does saying so. */
export default function LessonChecks(props: { lesson: string; set: Posed[] }): JSX.Element {
  const { lesson, set } = props;
  const { progress, notice } = useProgress();
  const solved = useRef(new Set<number>());
  const [acted, setActed] = useState(false);
  const finished = isFinished(progress, lesson);

  function setFinished(value: boolean): void {
    setActed(true);
    changeProgress((before) => withLesson(before, lesson, value, Date.now()));
  }

  function onSolved(index: number): void {
    if (solved.current.add(index).size === set.length) setFinished(true);
  }

  return (
    <div id="checks" class="checks not-content" data-pagefind-ignore>
      {set.map((posed, index) => (
        <CheckCard
          id={`check-${index + 1}`}
          title={`${index + 1}. ${SKILLS[posed.skill].title}`}
          posed={posed}
          onFirstTry={() => setActed(true)}
          onSolved={() => onSolved(index)}
          tools={
            <a class="tool" href={practiceLink({ skill: posed.skill, level: `${posed.level}` })}>
              More like this
            </a>
          }
        />
      ))}
      <label class="checks-finished screen-only">
        <input type="checkbox" checked={finished} onChange={() => setFinished(!finished)} />
        Mark this lesson as finished
      </label>
      <StorageNotice notice={acted ? notice : undefined} />
    </div>
  );
}
