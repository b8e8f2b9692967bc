// What 2,000 kept games do to a move, and how long the trainer's panel takes to open with them, on a slow phone.
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../scripts/lib/browsers.mjs';
import { globalScript } from '../scripts/lib/global-script.mjs';
import { ROOT } from '../scripts/lib/project.mjs';
import { serve } from '../scripts/lib/serve.mjs';
import { pack, unpack } from '../src/features/backup/text.js';
import type { KeptGame } from '../src/features/trainer/client/kept-game.js';
import { median, traceMainThread } from './trace.js';

const SLOWDOWN = 4;
const KEPT = 2000;
const RUNS = 15;

const scenes = globalScript('stories/scenes.ts', 'scenes');

const play = (games: number): string =>
  `scenes.playGames(game, ${games}, game.pass ? scenes.passingAt(10) : scenes.collecting)`;

/** Resolves with the milliseconds from the press to the first frame that has the player's figure. */
const OPEN_PANEL = `(async () => {
  const start = performance.now();
  game.shadowRoot.querySelector('[part~=trainer]').click();
  while (!game.shadowRoot.querySelector('.lead')) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
})()`;

async function device(browser: Browser, url: string, tag: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  const body = `<script>${scenes}</script><script src="/dist/${tag}.js"></script><script src="/dist/trainer.js"></script>
    <${tag} id="game" trainer seed="bench"></${tag}>`;
  await page.route(`${url}bench.html`, (route) => route.fulfill({ body, contentType: 'text/html' }));
  await page.goto(`${url}bench.html`);
  return page;
}

/** Twenty real games, copied under other ids. */
async function fill(page: Page): Promise<void> {
  await page.evaluate(play(20));
  const [backup] = await unpack(await page.evaluate<string>('game.backup()'));
  const played = backup.get('games').value as KeptGame[];
  const games = Array.from({ length: KEPT - played.length }, (_, at) => {
    const { figures, moves } = played[at % played.length];
    return { figures: { ...figures, id: `copy-${at}`, at: figures.at - 1e6 - at }, moves };
  });
  await page.evaluate(`game.restore(${JSON.stringify(await pack({ daily: [], games }))})`);
}

async function afresh(page: Page): Promise<Page> {
  await page.reload();
  // The page's own first drawing is not what is measured.
  await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve)))');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return page;
}

/** From a game's first move to its last. The seed gives both devices the same game. */
async function gameTime(page: Page): Promise<number> {
  const tasks = await traceMainThread(await afresh(page), () => page.evaluate(play(1)));
  // Judging it would otherwise run on into the other device's time.
  await page.evaluate('game.progress()');
  return tasks.reduce((sum, { cpu }) => sum + cpu, 0);
}

const [browser, server] = await Promise.all([launchChromium(), serve(ROOT)]);
const rows = [];
for (const tag of ['sixes-sevens', 'yahtzee-game']) {
  const [empty, full] = [await device(browser, server.url, tag), await device(browser, server.url, tag)];
  await fill(full);
  const [few, many, openings]: number[][] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    few.push(await gameTime(empty));
    many.push(await gameTime(full));
    openings.push(await (await afresh(full)).evaluate<number>(OPEN_PANEL));
  }
  rows.push({
    tag,
    [`a game with ${KEPT} kept, over one with none`]: Number((median(many) / median(few)).toFixed(2)),
    'panel opens in ms': Math.round(median(openings)),
  });
  await Promise.all([empty.close(), full.close()]);
}
await browser.close();
await server.close();
console.log(`Medians of ${RUNS} runs under ${SLOWDOWN}x throttling`);
console.table(rows);
