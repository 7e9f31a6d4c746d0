import { SKILL_NAMES, SKILLS, type SkillName } from './catalogue.ts';
import { attemptsAt, isFinished, levelShown, type Progress } from './progress/progress.ts';
import type { Random } from './random.ts';
import type { Level } from './skill.ts';

const ATTEMPTS_WEIGHED = 4;
const WEIGHT_OF_A_MISS = 2;
const ALWAYS_MIXED = 3;

/** The level above the one already shown. */
export const levelDue = (progress: Progress, skill: SkillName): Level =>
  Math.min(levelShown(progress, skill) + 1, 3) as Level;

/** The first few skills, and any other that the learner has tried or whose lesson is finished. */
function skillsMet(progress: Progress): SkillName[] {
  return SKILL_NAMES.filter(
    (skill, place) =>
      place < ALWAYS_MIXED ||
      isFinished(progress, SKILLS[skill].lesson) ||
      attemptsAt(progress, skill).length > 0,
  );
}

/** The next skill of a mixed set: never the last again, and more often one lately missed. */
export function nextInMix(progress: Progress, random: Random, last?: SkillName): SkillName {
  const tickets = skillsMet(progress)
    .filter((skill) => skill !== last)
    .flatMap((skill) => {
      const lately = attemptsAt(progress, skill).slice(-ATTEMPTS_WEIGHED);
      const misses = lately.filter(({ right }) => !right).length;
      return Array<SkillName>(1 + WEIGHT_OF_A_MISS * misses).fill(skill);
    });
  return random.pick(tickets);
}
