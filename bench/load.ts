// The main thread's time from a script's arrival to the first drawn game, in an article on a slow phone.
// An optional argument is the dist folder of another release, which is timed in turn with ours.
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../scripts/lib/browsers.mjs';
import { inProject } from '../scripts/lib/project.mjs';
import { median, traceMainThread } from './trace.js';

const SLOWDOWN = 4;
const RUNS = 25;
/** Never requested: the page and its script are served from memory. */
const ORIGIN = 'http://localhost';

const article = (tag: string): string => `<!doctype html><html lang="en">
  <meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/placeholder.css">
  <h1>An article</h1><p>Some words before the game.</p><${tag}></${tag}>${'<p>More words after it.</p>'.repeat(20)}`;

/** Adds the script, and resolves after the first frame that has the game in it. */
const loadGame = (tag: string): string => `(async () => {
  document.head.append(Object.assign(document.createElement('script'), { src: '/${tag}.js' }));
  await customElements.whenDefined('${tag}');
  await document.querySelector('${tag}').updateComplete;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
})()`;

async function loadTime(browser: Browser, dist: string, tag: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, isMobile: true });
  await page.route(`${ORIGIN}/`, (route) => route.fulfill({ body: article(tag), contentType: 'text/html' }));
  await page.route(`${ORIGIN}/*.{js,css}`, (route) =>
    route.fulfill({ path: join(dist, new URL(route.request().url()).pathname) }),
  );
  await page.goto(ORIGIN);
  await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const tasks = await traceMainThread(page, () => page.evaluate(loadGame(tag)));
  await page.close();
  return tasks.reduce((sum, { cpu }) => sum + cpu, 0);
}

const dists = [inProject('dist'), ...process.argv.slice(2)];
const browser = await launchChromium();
const rows = [];
for (const tag of ['sixes-sevens', 'yahtzee-game']) {
  const times = dists.map((): number[] => []);
  for (let run = 0; run < RUNS; run++)
    for (const [at, dist] of dists.entries()) times[at].push(await loadTime(browser, dist, tag));
  const [ours, theirs] = times.map(median);
  rows.push({
    tag,
    'median ms': Math.round(ours),
    ...(theirs && { 'release: ms': Math.round(theirs), 'share of its time': Number((ours / theirs).toFixed(2)) }),
  });
}
await browser.close();
console.log(`From the script's arrival to the first drawn game, in CPU time, under ${SLOWDOWN}x throttling`);
console.table(rows);
