import type { JSX } from 'preact';
import { SKILL_NAMES, SKILLS } from '../../practice/catalogue.ts';
import { levelShown } from '../../practice/progress/progress.ts';
import { practiceLink } from './links.ts';
import { ProgressTools } from './ProgressTools.tsx';
import { SkillPips } from './SkillPips.tsx';
import { useProgress } from './use-progress.ts';
import '../kit/controls.css';
import '../kit/frame.css';
import './skills.css';

/** Each skill with the level shown, as a way into practice. */
export default function SkillsShown(): JSX.Element {
  const { progress, notice } = useProgress();
  return (
    <div id="skills">
      <div class="skill-chips">
        {SKILL_NAMES.map((skill) => (
          <a href={practiceLink({ skill })}>
            {SKILLS[skill].title} <SkillPips shown={levelShown(progress, skill)} />
          </a>
        ))}
      </div>
      <ProgressTools notice={notice} />
    </div>
  );
}
