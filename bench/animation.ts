// A throw and a win in the built games, on a phone's screen, with the processor slowed four times.
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../scripts/lib/browsers.mjs';
import { ROOT } from '../scripts/lib/project.mjs';
import { serve } from '../scripts/lib/serve.mjs';
import { median, traceMainThread } from './trace.js';

const SLOWDOWN = 4;
const RUNS = 5;

interface Case {
  name: string;
  tag: string;
  attributes: string;
  /** A page script that sets the scene, unmeasured. */
  prepare: string;
  /** The selector of what is then tapped. */
  button: string;
  /** Long enough for every animation to end. */
  watchMs: number;
}

const ALL_BUT_THE_LAST_ROW = `(async () => {
  const rows = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes', 'threeOfAKind', 'fourOfAKind', 'fullHouse',
    'smallStraight', 'largeStraight', 'yahtzee', null];
  game.pace = 'instant';
  for (const row of rows) {
    game.roll();
    while (game.game.phase !== 'choosing') await new Promise((resolve) => setTimeout(resolve));
    if (row) game.score(row);
  }
  game.pace = 'normal';
})()`;

const ROLL = '[part~=roll]';
const SIXES = { tag: 'sixes-sevens', prepare: 'game.rollDie = () => 4; 0', button: ROLL };
const YAHTZEE = { tag: 'yahtzee-game', attributes: 'seed="bench"' };
const CASES: Case[] = [
  { ...SIXES, name: 'throw', attributes: 'start-at="23 26 4"', watchMs: 1500 },
  { ...SIXES, name: 'win', attributes: 'start-at="45 26 4"', watchMs: 3000 },
  { ...YAHTZEE, name: 'throw', prepare: '', button: ROLL, watchMs: 1500 },
  { ...YAHTZEE, name: 'win', prepare: ALL_BUT_THE_LAST_ROW, button: '[data-row=chance]', watchMs: 2500 },
];

/** Gives the length in ms of tasks that the page's main thread runs during `act`. */
type Meter = (page: Page, act: () => Promise<void>) => Promise<number[]>;

/** The browser's own report, which has only the tasks of 50 ms or more. */
const longTasks: Meter = async (page, act) => {
  await page.evaluate(`lengths = [];
    new PerformanceObserver((list) => lengths.push(...list.getEntries().map(({ duration }) => duration)))
      .observe({ type: 'longtask' })`);
  await act();
  return page.evaluate<number[]>('lengths');
};

/** Every task, to show how much room is left. */
const tracedTasks: Meter = async (page, act) => (await traceMainThread(page, act)).map(({ wall }) => wall);

/** Plays the case in a fresh page, and gives its longest task that `meter` saw, or 0. */
async function longestTask(browser: Browser, url: string, scene: Case, meter: Meter): Promise<number> {
  const { tag, attributes, name, prepare, button, watchMs } = scene;
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true });
  const body = `<!doctype html><script src="dist/${tag}.js"></script><${tag} id="game" ${attributes}></${tag}>`;
  await page.route(url, (route) => route.fulfill({ body, contentType: 'text/html' }));
  await page.goto(url);
  await page.evaluate(prepare);
  await page.waitForTimeout(700);
  const { x, y, width, height } = (await page.locator(button).boundingBox())!;
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const tasks = await meter(page, async () => {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(watchMs);
  });
  if (!(await page.evaluate(`game.game.phase === '${name === 'win' ? 'won' : 'choosing'}'`)))
    throw new Error(`The tap made no ${name} in <${tag}>.`);
  await page.close();
  return Math.round(Math.max(0, ...tasks));
}

/** One row for each case. It needs a build. */
export async function animationTasks(): Promise<Record<string, string | number>[]> {
  const [browser, server] = await Promise.all([launchChromium(), serve(ROOT)]);
  const rows = [];
  for (const scene of CASES) {
    const [long, traced]: number[][] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      long.push(await longestTask(browser, server.url, scene, longTasks));
      traced.push(await longestTask(browser, server.url, scene, tracedTasks));
    }
    rows.push({
      case: `${scene.tag}, ${scene.name}`,
      'runs with a long task': `${long.filter(Boolean).length} of ${RUNS}`,
      'their ms': long.filter(Boolean).join(', '),
      'longest traced task, median ms': median(traced),
    });
  }
  await browser.close();
  server.close();
  return rows;
}
