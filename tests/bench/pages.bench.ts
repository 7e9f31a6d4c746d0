// The pages as a phone meets them: Lighthouse's scores, and a step on a slowed processor.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../scripts/browser.js';
import { serveSite } from '../../src/cli/serve.ts';
import { hydratedWidget } from '../support/browser.ts';
import { builtPages, isLesson } from '../support/built-site.ts';
import { judge } from './measure.ts';

/** Fetched when first needed, because it would add a third to every install. */
const LIGHTHOUSE = 'lighthouse@13.8.0';
const FLAGS = [
  '--headless',
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];
const STEPS = 60;

const site = await serveSite(0);

async function lighthouse(path: string) {
  const { stdout } = await promisify(execFile)(
    'npx',
    ['--yes', LIGHTHOUSE, new URL(path, site.url).href, '--quiet', '--output=json'].concat(
      '--no-enable-error-reporting',
      `--only-categories=${CATEGORIES}`,
      `--chrome-flags=${FLAGS.join(' ')}`,
    ),
    { env: { ...process.env, CHROME_PATH: findBrowser() }, maxBuffer: 2 ** 27 },
  );
  return JSON.parse(stdout);
}

/** One audit's blocking time can be several times the next one's, so the middle of three counts. */
async function audit(path: string) {
  const runs = [await lighthouse(path), await lighthouse(path), await lighthouse(path)];
  runs.sort((a, b) => a.categories.performance.score - b.categories.performance.score);
  const { categories, audits } = runs[1];
  for (const name of CATEGORIES) {
    const must = name === 'performance' ? 95 : 100;
    judge(`${path} ${name}`, Math.round(100 * categories[name].score), 'points', must, 100);
  }
  const metrics = [
    'first-contentful-paint',
    'largest-contentful-paint',
    'total-blocking-time',
    'cumulative-layout-shift',
  ];
  console.log(`    ${metrics.map((id) => `${id} ${audits[id].displayValue}`).join(', ')}`);
}

/** From the press to the page laid out again: the median, and the worst. */
async function timeSteps(query: string) {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: FLAGS });
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  await page.goto(new URL(`lessons/grundy-tables/?widget=stepper&${query}`, site.url).href);
  const stepper = await hydratedWidget(page, 'stepper');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const next = stepper.getByRole('button', { name: 'Next step' });
  const times = await next.evaluate(async (button: HTMLElement, steps) => {
    const times = [];
    while (times.length < steps) {
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      const start = performance.now();
      button.click();
      // Preact draws in a microtask.
      await Promise.resolve();
      button.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b);
  }, STEPS);
  await browser.close();
  judge(`a step of ${query}, slowed fourfold`, times[STEPS / 2], 'ms', 50, 16);
  console.log(`    the slowest of ${STEPS}: ${times[STEPS - 1].toFixed(0)} ms`);
}

try {
  await timeSteps('rule=3,4&to=14&step=0');
  await timeSteps('rule=1,3,4&to=10000&step=59000');
  const lessons = [...builtPages()].filter(([path]) => isLesson(path));
  const [heaviest] = lessons.sort((a, b) => b[1].length - a[1].length)[0];
  for (const path of ['/', heaviest, '/lab/']) await audit(path);
} finally {
  await site.close();
}
