import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { abridged, positionReading, sampleSentence } from '../../words/lab.ts';
import { readingTask } from '../../worker/tasks/lab/reading.ts';
import { verdictTask, type VerdictInput } from '../../worker/tasks/lab/verdict.ts';
import { Choice } from '../kit/Choice.tsx';
import { CopyButton } from '../kit/CopyButton.tsx';
import { Field } from '../kit/Field.tsx';
import { Status } from '../kit/Status.tsx';
import { addressOf, useAddress } from './address.ts';
import { GraphOffer, SampleOffer } from './ContestOffers.tsx';
import { CycleOffer } from './CycleOffer.tsx';
import { Gallery, Syntax } from './Starts.tsx';
import { Tabs } from './Tabs.tsx';
import { useExampleFirst } from './use-question.ts';
import { VerdictCard } from './VerdictCard.tsx';
import '../kit/controls.css';
import '../kit/frame.css';
import './lab.css';

const CONVENTIONS = { normal: 'Wins', misere: 'Loses (misère)' };
const unspaced = (text: string): string => text.replace(/\s/g, '');

/** Any game of the rule language: its winner first, and the rest in tabs. */
export default function Lab(): JSX.Element {
  const address = useAddress();
  const { input, edit } = address;
  const misere = input.misere === '1';

  const reading = useExampleFirst({ ask: 'reading', rule: input.rule }, readingTask);
  const { text, shape, sentences, sample } = reading.shown.answer;
  const ruleIsRead = reading.shown.input.rule === input.rule;

  // While the rule is unreadable the question stands still, so that the position is not blamed.
  const asked = useRef<VerdictInput>();
  const isChosen = input.position.trim() === '';
  const position = isChosen ? sample.from : input.position;
  if (ruleIsRead) asked.current = { ask: 'verdict', rule: input.rule, position, misere };
  const verdict = useExampleFirst(asked.current!, verdictTask);
  const { states, stateCount } = verdict.shown.answer;

  const { refusal, work } = ruleIsRead ? verdict : reading;
  const stale = Boolean(refusal ?? work);
  const form = { id: 'lab', input, refusal, edit };
  const positionHint = isChosen
    ? `None typed, so the lab uses ${abridged(sample.from)}.`
    : !stale && `Read as ${positionReading(states, stateCount)}`;

  return (
    <div id="lab" class="lab not-content" data-pagefind-ignore>
      <Gallery {...address} />
      <div class="lab-ask">
        <Field widget={form} name="rule" label="Rule" rows={1} />
        <GraphOffer {...address} />
        <CycleOffer rule={input.rule} refusal={refusal} />
        {ruleIsRead && (
          <div class="lab-reading">
            <p>{abridged(sentences.join(' '), 1200)}</p>
            <p>
              {shape !== 'graph' && unspaced(text) !== unspaced(input.rule) && (
                <>
                  Read as <code>{abridged(text, 120)}</code>.{' '}
                </>
              )}
              {sampleSentence(sample)}
            </p>
          </div>
        )}
        <Field widget={form} name="position" label="Position" rows={1} hint={positionHint} />
        <SampleOffer {...address} />
        <div class="lab-options">
          <Choice
            name="lab-misere"
            label="The last move"
            options={CONVENTIONS}
            value={misere ? 'misere' : 'normal'}
            onChange={(choice) => edit({ misere: choice === 'misere' ? '1' : '' })}
          />
          <CopyButton
            label="Copy link"
            text={() => new URL(addressOf(input), location.href).href}
          />
        </div>
      </div>
      <div class="lab-results">
        <div class="lab-card">
          <VerdictCard verdict={verdict.shown.answer} stale={stale} />
          <Status refusal={refusal} work={work} />
        </div>
        <Tabs
          input={input}
          edit={edit}
          game={{ rule: reading.shown.input.rule, misere }}
          reading={reading.shown.answer}
          position={asked.current!.position}
        />
      </div>
      <Syntax {...address} />
    </div>
  );
}
