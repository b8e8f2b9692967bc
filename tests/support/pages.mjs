import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach } from 'node:test';
import { launchChromium } from '../../scripts/lib/browsers.mjs';
import { globalScript } from '../../scripts/lib/global-script.mjs';
import { inProject, ROOT } from '../../scripts/lib/project.mjs';
import { serve } from '../../scripts/lib/serve.mjs';
import { findViolations } from './axe.js';

export const TAGS = ['sixes-sevens', 'yahtzee-game'];
/** Attributes for a game in which a person always moves first. */
export const SOLO = { 'sixes-sevens': 'opponent="human" starter="one"', 'yahtzee-game': '' };

const SCENES = globalScript('stories/scenes.ts', 'scenes');

/** A folder outside the checkout, for one test file. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sixes-'));
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A Chromium and a server for one test file. An uncaught error, or one on the console that is not `expected`, fails the test. */
export async function usePages(folder = ROOT, base = '/', expected = /$^/) {
  const [browser, server] = await Promise.all([
    launchChromium(['--js-flags=--expose-gc']),
    serve(folder, { base }),
  ]);
  const errors = [];
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(errors.splice(0), []);
  });
  after(async () => {
    await browser.close();
    server.close();
  });

  async function newPage({ context, ...options } = {}) {
    const page = await (context ?? (await browser.newContext(options))).newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    page.on(
      'console',
      (message) =>
        message.type() === 'error' &&
        !message.location().url.endsWith('favicon.ico') &&
        !expected.test(message.text()) &&
        errors.push(message.text()),
    );
    await page.addInitScript(SCENES);
    return page;
  }

  /** Opens `html` as a page on the server's origin, with no charset declared. */
  async function open(html, { headers = {}, ...options } = {}) {
    const page = await newPage(options);
    const address = `${server.url}page.html`;
    await page.route(address, (route) =>
      route.fulfill({ headers: { 'content-type': 'text/html', ...headers }, body: `<!doctype html>${html}` }),
    );
    await page.goto(address);
    return page;
  }

  const openGame = (tag, attributes = '', options = {}) =>
    open(`<script src="/dist/${tag}.js"></script><${tag} id="game" ${attributes}></${tag}>`, options);
  return { url: server.url, newPage, open, openGame };
}

/** The page's time stands still until the test adds to `now`, so a busy machine cannot slow a slip into a decision. */
export const holdTime = (page) => page.evaluate('now = 1000; performance.now = () => now; 0');

export const gameIn = (page, selector = '#game') => page.locator(selector).evaluate((element) => element.game);

export function untilPhase(page, phases, selector = '#game') {
  return page.locator(selector).evaluate(async (element, wanted) => {
    const patience = AbortSignal.timeout(60_000);
    while (!wanted.includes(element.game.phase)) {
      await new Promise((resolve, reject) => {
        element.addEventListener('game-change', resolve, { once: true });
        patience.onabort = () => reject(new Error(`The game stayed in ${element.game.phase}, not ${wanted}.`));
      });
    }
  }, phases);
}

export const playScene = (page, name) =>
  page.evaluate((scene) => {
    const { game, scenes } = window;
    return scenes.playScene(
      game,
      (game.localName === 'sixes-sevens' ? scenes.SIXES_SCENES : scenes.YAHTZEE_SCENES)[scene],
    );
  }, name);

export async function axeViolations(page, selector = 'html') {
  await page.addScriptTag({ path: inProject('node_modules/axe-core/axe.min.js') });
  return page.$eval(selector, findViolations);
}
