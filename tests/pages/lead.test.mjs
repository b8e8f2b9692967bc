import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { CHROME_ARGS } from '../../scripts/lib/browsers.mjs';
import { ensureProgram } from '../../scripts/lib/programs.mjs';
import { gameIn, TAGS, untilPhase, usePages } from '../support/pages.mjs';
import { pageWith, TAKE_A_TURN, VERSUS } from '../support/tabs.mjs';

const { url, open } = await usePages();

const WAITING = 'Waiting for this game in another tab or window.';
const rolls = (page) => page.evaluate("heard.splice(0).filter((type) => type === 'roll').length");

// A browser with no screen hides no tab.
const OUT_OF_SIGHT = {
  hidden: (page) => page.evaluate("Object.defineProperty(document, 'hidden', { value: true }); 0"),
  'not displayed': (page) => page.evaluate('game.hidden = true'),
};

for (const tag of TAGS) {
  for (const [how, putAway] of Object.entries(OUT_OF_SIGHT)) {
    test(`<${tag}> waits for a leader in view at the step pace, and replaces it once it is ${how}`, async () => {
      const first = await open(pageWith(tag, `${VERSUS} pace="step"`));
      const second = await open(pageWith(tag, `${VERSUS} pace="instant"`), { context: first.context() });
      await first.evaluate(TAKE_A_TURN);
      await second.locator('[part=last-turn]', { hasText: WAITING }).waitFor();
      await second.locator('[role=log]', { hasText: WAITING }).waitFor({ state: 'attached' });
      assert.deepEqual([(await gameIn(second)).phase, await rolls(second)], ['aiThinking', 0]);
      await putAway(first);
      await untilPhase(second, ['choosing']);
      assert.ok(await rolls(second));
      assert.doesNotMatch(await second.locator('[part=last-turn]').innerText(), /Waiting/);
    });
  }

  test(`<${tag}> replaces a leader that is frozen in the middle of the computer's turn`, async (t) => {
    // Playwright's pages cannot be frozen.
    const browser = await puppeteer.launch({ executablePath: await ensureProgram('chromium'), args: CHROME_ARGS });
    t.after(() => browser.close());
    const [second, first] = [await browser.newPage(), await browser.newPage()];
    for (const page of [first, second]) {
      await page.goto(`${url}src/hosts/iframe/embed.html`);
      await page.setContent(pageWith(tag, `${VERSUS} pace="instant"`));
    }
    // Held in view first, so that it cannot finish before it is frozen.
    await first.evaluate(`${TAKE_A_TURN}.then(() => (game.paused = true))`);
    await (await first.createCDPSession()).send('Page.setWebLifecycleState', { state: 'frozen' });
    await first.evaluate('game.paused = false; game.game');
    await second.waitForFunction("heard.includes('roll') && game.game.phase === 'choosing'", { polling: 100 });
  });

  test(`<${tag}> replaces a leader that cannot write`, async () => {
    const first = await open(pageWith(tag, `${VERSUS} pace="instant"`));
    const second = await open(pageWith(tag, `${VERSUS} pace="instant"`), { context: first.context() });
    await first.evaluate(`game.pace = 'step'; ${TAKE_A_TURN}.then(() => {
      Storage.prototype.setItem = () => { throw new Error('Full'); };
      game.pace = 'instant';
    })`);
    await second.waitForFunction("heard.includes('roll')");
  });

  test(`<${tag}> finishes the computer's turn when its pop-out window is closed`, async () => {
    const first = await open(pageWith(tag, `${VERSUS} pace="fast"`));
    await first.evaluate(`((game) => {
      const popOut = open('', '', 'width=500');
      popOut.document.body.append((window.kept = game));
      return ${TAKE_A_TURN}.then(() => popOut.close());
    })(game)`);
    await first.waitForFunction("JSON.parse(localStorage.k).phase === 'choosing'");
  });

  test(`with the clock set back an hour, the <${tag}> last moved in still sends the events`, async () => {
    const html = pageWith(tag, `${VERSUS} pace="fast"`);
    const first = await open(html);
    await first.evaluate(`game.pace = 'instant'; ${TAKE_A_TURN}`);
    await untilPhase(first, ['choosing']);
    const second = await open(html, { context: first.context() });
    for (const page of [first, second])
      await page.evaluate('((now) => void (Date.now = () => now() - 3_600_000))(Date.now)');
    await rolls(first);
    await second.evaluate(TAKE_A_TURN);
    await untilPhase(second, ['choosing']);
    assert.deepEqual([(await rolls(second)) > 1, await rolls(first)], [true, 0]);
  });
}
