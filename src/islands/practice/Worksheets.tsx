import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SKILL_NAMES, SKILLS, type SkillName } from '../../practice/catalogue.ts';
import { MOST_IN_A_SET, type Posed } from '../../practice/posing.ts';
import { MOST_VERSIONS } from '../../practice/worksheet.ts';
import { plural } from '../../words/format.ts';
import { Button } from '../kit/Button.tsx';
import { Choice } from '../kit/Choice.tsx';
import { CopyButton } from '../kit/CopyButton.tsx';
import { Field } from '../kit/Field.tsx';
import { Status } from '../kit/Status.tsx';
import { Sheet } from './Sheet.tsx';
import { useSheets } from './use-sheets.ts';
import '../kit/controls.css';
import '../kit/frame.css';
import './skills.css';

const LEVEL_CHOICES: Record<string, string> = { 1: '1', 2: '2', 3: '3', rising: 'Rising' };

/** Worksheets to print, in several versions, and their keys. */
export default function Worksheets({ first }: { first: Posed[][] }): JSX.Element {
  const sheets = useSheets(first);
  const { input, edit, refusal, busy, shown, link } = sheets;
  const [side, setSide] = useState('sheets');
  const chosen = input.skills.split(',');
  const widget = { ...sheets, id: 'worksheets' };

  function toggle(skill: SkillName): void {
    const skills = SKILL_NAMES.filter((name) => chosen.includes(name) !== (name === skill));
    edit({ skills: skills.join(',') });
  }

  return (
    <div id="worksheets" class="worksheets not-content" data-pagefind-ignore>
      <div class="widget screen-only" role="group" aria-label="Worksheet settings">
        <div class="worksheet-settings">
          <fieldset class="skill-chips">
            <legend>Skills</legend>
            {SKILL_NAMES.map((skill) => (
              <label>
                <input
                  type="checkbox"
                  checked={chosen.includes(skill)}
                  onChange={() => toggle(skill)}
                />
                {SKILLS[skill].title}
              </label>
            ))}
          </fieldset>
          <Status refusal={refusal?.field === 'skills' ? { message: refusal.message } : refusal} />
          <div class="fields">
            <Choice
              name="level"
              label="Level"
              options={LEVEL_CHOICES}
              value={input.level}
              onChange={(level) => edit({ level })}
            />
            <Field
              widget={widget}
              name="count"
              label="Questions"
              hint={`Up to ${MOST_IN_A_SET}.`}
            />
            <Field
              widget={widget}
              name="versions"
              label="Versions"
              hint={`Up to ${MOST_VERSIONS}.`}
            />
            <Field widget={widget} name="seed" label="Seed" hint="Any word or number." />
          </div>
          <div class="worksheet-actions">
            <Choice
              name="side"
              label="Show"
              options={{ sheets: 'Sheets', keys: 'Keys' }}
              value={side}
              onChange={setSide}
            />
            <Button primary idle={busy} onPress={() => print()}>
              Print the {side}
            </Button>
            <CopyButton label="Copy link" text={link} />
          </div>
        </div>
      </div>
      <p class="visually-hidden screen-only" role="status">
        {!busy &&
          `${plural(shown.versions.length, 'sheet')} of ${plural(shown.versions[0].length, 'question')}, from the seed ${shown.settings.seed}.`}
      </p>
      <div class="worksheet-sheets" aria-busy={busy}>
        {shown.versions.map((set, version) => (
          <Sheet set={set} version={version} seed={shown.settings.seed} isKey={side === 'keys'} />
        ))}
      </div>
    </div>
  );
}
