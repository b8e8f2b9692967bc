import { unzipSync } from 'fflate';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SITE } from '../../../scripts/lib/site.mjs';
import { usePages } from '../../support/pages.mjs';

/** The built site, under a path. Its service worker, which would hide requests from a test, has tests of its own. */
export async function useSite(expected) {
  const pages = await usePages(SITE, '/some/base/', expected);
  const newPage = (options) =>
    pages.newPage({ serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'], ...options });

  /** `address` is whole, or from the site's root. */
  async function visit(address = '', options) {
    const page = await newPage(options);
    await page.goto(new URL(address, pages.url).href);
    return page;
  }
  return { url: pages.url, newPage, visit };
}

/** Presses `control`, and gives the path in `folder` of what it downloads. */
export async function download(control, folder) {
  const [file] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** Gives the names of the files. */
export function unzip(zip, folder) {
  const files = unzipSync(readFileSync(zip));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return Object.keys(files);
}

export const clipboardOf = (page) => page.evaluate('navigator.clipboard.readText()');

/** Plays `game`, a locator, to its end. The first seat banks at `limit`, or in Yahtzee takes the first open row. */
export const finishGame = (game, limit = 12) =>
  game.evaluate(async (element, passAt) => {
    element.pace = 'instant';
    const patience = AbortSignal.timeout(60_000);
    while (element.game.phase !== 'won') {
      patience.throwIfAborted();
      const { running, dice, cards } = element.game;
      if (cards && dice) element.shadowRoot.querySelector('[part~=cell]').click();
      else if (running >= passAt) element.pass();
      else element.roll();
      await new Promise((resolve) => setTimeout(resolve));
    }
    await element.updateComplete;
  }, limit);
