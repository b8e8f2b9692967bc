import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { CHROME_ARGS } from '../../scripts/lib/browsers.mjs';
import { ensureProgram } from '../../scripts/lib/programs.mjs';
import { inProject, readJson } from '../../scripts/lib/project.mjs';
import { gameIn, playScene, SOLO, TAGS, untilPhase, useFolder, usePages } from '../support/pages.mjs';
import { choose, pageWith, shows, TAKE_A_TURN, VERSUS } from '../support/tabs.mjs';

const folder = useFolder();
cpSync(inProject('dist'), join(folder, 'dist'), { recursive: true });
const { url, newPage, open } = await usePages(folder);

async function twoTabs(tag, attributes, others = attributes) {
  const first = await open(pageWith(tag, attributes));
  return [first, await open(pageWith(tag, others), { context: first.context() })];
}

for (const tag of TAGS) {
  test(`an idle tab follows a whole game of <${tag}>, with only game-change, no write and none of its own attributes`, async () => {
    const [first, second] = await twoTabs(
      tag,
      `${VERSUS} goal="30"`,
      'pace="instant" goal="99" rules="house" coach',
    );
    const caughtUp = await shows(second, first);
    await playScene(first, 'won');
    await caughtUp();
    await first.evaluate('game.newGame()');
    await caughtUp();
    assert.deepEqual(await second.evaluate('[[...new Set(heard)], writes]'), [['change'], 0]);
    assert.equal(await first.evaluate("heard.filter((type) => type === 'won').length"), 1);
  });

  test(`the tab last moved in plays the computer's turn in <${tag}>, and the other takes over when it closes`, async () => {
    const [first, second] = await twoTabs(tag, `${VERSUS} pace="instant"`);
    const rolls = (page) => page.evaluate("heard.splice(0).filter((type) => type === 'roll').length");
    for (const [mover, idle] of [
      [first, second],
      [second, first],
    ]) {
      const caughtUp = await shows(idle, mover);
      await mover.evaluate(TAKE_A_TURN);
      await untilPhase(mover, ['choosing']);
      await caughtUp();
      assert.deepEqual([(await rolls(mover)) > 1, await rolls(idle)], [true, 0]);
    }
    await first.evaluate(`${TAKE_A_TURN}.then(() => (game.paused = true))`);
    await second.locator('[part=last-turn]', { hasText: 'Waiting' }).waitFor();
    assert.deepEqual([(await gameIn(second)).phase, await rolls(second)], [(await gameIn(first)).phase, 0]);
    await first.close();
    await untilPhase(second, ['choosing']);
    assert.ok(await rolls(second));
  });

  test(`two tabs of <${tag}> share their settings`, async () => {
    const [first, second] = await twoTabs(tag, SOLO[tag]);
    const caughtUp = await shows(second, first);
    await choose(first, tag === 'sixes-sevens' ? 'playerOne' : 'players', 'Red');
    await caughtUp();
    await choose(second, 'pace', 'fast');
    await first.waitForFunction("localStorage.k.includes('fast')");
    await first.reload();
    await first.locator('[part=settings]').click();
    assert.deepEqual([(await gameIn(first)).names[0], await first.locator('#pace').inputValue()], ['Red', 'fast']);
  });

  test(`<${tag}> does not undo localStorage.clear() in another tab`, async () => {
    const [first, second] = await twoTabs(tag, SOLO[tag]);
    await choose(first, 'pace', 'instant');
    await playScene(first, 'won');
    await untilPhase(second, ['won']);
    await second.evaluate('localStorage.clear()');
    await untilPhase(first, ['ready']);
    await first.evaluate('game.roll()');
    const { tally, settings } = JSON.parse(await first.evaluate('localStorage.k'));
    assert.deepEqual([tally.scores ?? tally.human.recent, settings], [[], {}]);
  });

  test(`<${tag}> follows another in the same page, and catches up after it was removed`, async () => {
    const page = await open(
      `${pageWith(tag, `${SOLO[tag]} pace="instant"`)}<${tag} id="twin" storage-key="k" pace="instant"></${tag}>`,
    );
    await page.evaluate('window.other = twin; game.roll()');
    await untilPhase(page, ['choosing']);
    assert.deepEqual(await page.evaluate('other.matches(":state(choosing)")'), true);
    await page.evaluate('game.roll(); other.game; other.remove()');
    await playScene(page, 'won');
    const [game, stored] = [await gameIn(page), await page.evaluate('localStorage.k')];
    await page.evaluate('document.body.append(other)');
    // Reading its `game` would make it catch up.
    await page.locator('#twin .frame.won').waitFor();
    assert.deepEqual([await gameIn(page, '#twin'), await page.evaluate('localStorage.k')], [game, stored]);
  });

  test(`<${tag}> under way keeps its game when it gets its key late, and the key takes it at the next move`, async () => {
    const page = await open(
      `${pageWith(tag, `${SOLO[tag]} pace="instant"`)}<${tag} id="late" ${SOLO[tag]} pace="instant"></${tag}>`,
    );
    await page.evaluate('game.roll(); late.roll()');
    await untilPhase(page, ['choosing'], '#late');
    const { id } = await gameIn(page, '#late');
    await page.evaluate("late.storageKey = 'k'; late.game; game.newGame()");
    assert.deepEqual(await page.evaluate('[late.game.id, game.game.id === late.game.id]'), [id, false]);
    assert.equal(await page.evaluate('late.roll() && game.game.id'), id);
  });

  test(`<${tag}> catches up when it comes back from the back-forward cache, and writes nothing`, async (t) => {
    for (const name of ['first', 'second'])
      writeFileSync(join(folder, `${name}.html`), pageWith(tag, `${VERSUS} pace="fast"`));
    // Playwright turns the cache off.
    const browser = await puppeteer.launch({ executablePath: await ensureProgram('chromium'), args: CHROME_ARGS });
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`${url}first.html`);
    await page.evaluate(
      "addEventListener('pageshow', ({ persisted }) => { window.cached = persisted; writes = 0; }); addEventListener('game-change', ({ detail }) => (window.shown = detail.game))",
    );
    await Promise.all([
      page.waitForNavigation(),
      page.evaluate(`void ${TAKE_A_TURN}.then(() => (location = 'second.html'))`),
    ]);
    await page.evaluate("game.pace = 'instant'");
    const personToMove = () => page.waitForFunction("game.game.phase === 'choosing'");
    await personToMove();
    await page.evaluate(TAKE_A_TURN);
    await personToMove();
    const game = await page.evaluate('game.game');
    await page.goBack();
    await page.waitForFunction(`JSON.stringify(window.shown) === ${JSON.stringify(JSON.stringify(game))}`);
    // Ten seconds pass at once, for timers from before the page was cached too.
    const session = await page.createCDPSession();
    await Promise.all([
      new Promise((resolve) => session.once('Emulation.virtualTimeBudgetExpired', resolve)),
      session.send('Emulation.setVirtualTimePolicy', { policy: 'advance', budget: 10_000 }),
    ]);
    assert.deepEqual(await page.evaluate('[cached, writes, game.game]'), [true, 0, game]);
  });

  test(`embed.html leaves the site's own entries alone, and still opens <${tag}> from a bare key`, async () => {
    const { stored, game } = readJson(`tests/fixtures/${tag}-v1.json`);
    const site = { cart: '["socks"]', lesson: JSON.stringify(stored) };
    const page = await newPage();
    await page.goto(`${url}dist/embed.html`);
    await page.evaluate((items) => void Object.assign(localStorage, items), site);
    for (const key of Object.keys(site)) {
      await page.goto(`${url}dist/embed.html?game=${tag}&storage-key=${key}&paused`);
      assert.equal((await gameIn(page, tag)).id === game.id, key === 'lesson');
      await page.locator(tag).evaluate((element) => element.newGame());
    }
    const { cart, lesson, ...ours } = await page.evaluate('({ ...localStorage })');
    assert.deepEqual(
      [{ cart, lesson }, Object.keys(ours).sort()],
      [site, ['sixes-sevens.embed.cart', 'sixes-sevens.embed.lesson']],
    );
  });
}
