// The trainer and the backup in whole pages: their scripts, tabs, files and screens.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LOCALES } from '../../scripts/lib/entries.mjs';
import { globalScript } from '../../scripts/lib/global-script.mjs';
import { gameIn, TAGS, untilPhase, usePages } from '../support/pages.mjs';

const { url, open, openGame, newPage } = await usePages();
const scripts = (...names) => names.map((name) => `<script src="/dist/${name}.js"></script>`).join('');
const openTrained = (tag, attributes = '', options = {}, before = '') =>
  open(
    `${before}${scripts('trainer', tag)}<${tag} id="game" trainer seed="pages" ${attributes}></${tag}>`,
    options,
  );
const play = (page, count = 1, game = 'game') =>
  page.evaluate(`scenes.playGames(${game}, ${count}, ${game}.pass ? scenes.passingAt(5) : scenes.collecting)`);
const keptIn = async (page, game = 'game') => (await page.evaluate(`${game}.progress()`)).games.length;
const press = (page, selector) => page.locator(selector).first().dispatchEvent('click');

for (const tag of TAGS) {
  test(`<${tag} trainer> plays with no trainer.js, and keeps what has ended when that comes`, async () => {
    const page = await openGame(tag, 'trainer');
    await page.evaluate('errors = []; addEventListener("game-error", (event) => errors.push(event.detail))');
    await play(page);
    assert.deepEqual(await page.evaluate('Promise.all([errors, indexedDB.databases()])'), [[], []]);
    await assert.rejects(page.evaluate('game.progress()'), /needs dist\/trainer\.js/);
    assert.equal(await page.locator('[part~=trainer]').count(), 0);
    await page.addScriptTag({ url: `${url}dist/trainer.js` });
    await page.locator('[part~=trainer]').waitFor();
    assert.equal(await keptIn(page), 1);
  });
}

test('a game that two tabs show is kept once', async () => {
  const one = await openTrained('sixes-sevens', 'storage-key="k" opponent="human"');
  const two = await openTrained('sixes-sevens', 'storage-key="k" opponent="human"', { context: one.context() });
  await play(one);
  await untilPhase(two, ['won']);
  assert.deepEqual([await keptIn(two), await keptIn(one)], [2, 2]);
});

test('with IndexedDB blocked, the game plays on and says so once', async () => {
  const blocked = `<script>errors = []; addEventListener('game-error', ({ detail }) => errors.push(detail.code));
    IDBFactory.prototype.open = () => { throw new DOMException('no', 'SecurityError'); }</script>`;
  const page = await openTrained('sixes-sevens', '', {}, blocked);
  await play(page, 2);
  assert.deepEqual([await keptIn(page), await page.evaluate('errors')], [0, ['storage']]);
  await press(page, '[part~=trainer]');
  await page.locator('.panel').getByText('The trainer cannot keep games in this browser.').waitFor();
  await press(page, '[part~=practise]');
  await page.locator('.on-board').waitFor();
});

test('embed.html keeps its games apart from the site’s', async () => {
  const site = await openTrained('sixes-sevens');
  await play(site, 2);
  const embed = await newPage({ context: site.context() });
  await embed.goto(`${url}dist/embed.html?trainer`);
  const game = 'document.querySelector("sixes-sevens")';
  await play(embed, 1, game);
  assert.deepEqual([await keptIn(embed, game), await keptIn(site)], [1, 2]);
});

test('a saved file moves a streak to a page with no trainer, which says what it could not add', async () => {
  const old = await openTrained('yahtzee-game', 'daily');
  await play(old);
  await press(old, '.ending button:text("Backup")');
  const [download] = await Promise.all([
    old.waitForEvent('download'),
    old.getByRole('button', { name: 'Save a file' }).click(),
  ]);
  assert.match(download.suggestedFilename(), /^dice-backup-[\d-]{10}\.txt$/);

  const page = await openGame('yahtzee-game', 'daily seed="pages"');
  await press(page, '[part~=settings]');
  await press(page, 'button:text("Backup")');
  await page.locator('#backup-file').setInputFiles(await download.path());
  await page.getByText('on a page that has the trainer').waitFor();
  assert.deepEqual(await page.locator('.backup td').allTextContents(), ['', '1', '0', '1', '0', '0', '1']);
  assert.equal((await gameIn(page)).daily.streak, 1);
});

test('where the page may not copy, the backup is shown to be copied by hand', async () => {
  const page = await openGame('sixes-sevens', 'daily');
  await page.evaluate('navigator.clipboard.writeText = () => Promise.reject(new Error()); 0');
  await press(page, '[part~=settings]');
  await press(page, 'button:text("Backup")');
  await page.getByRole('button', { name: 'Copy as text' }).click();
  assert.equal(await page.locator('textarea[readonly]').inputValue(), await page.evaluate('game.backup()'));
});

const FAULTS = globalScript('tests/support/layout-faults.ts', 'layout');

for (const [tag, attributes] of [
  ['sixes-sevens', ''],
  ['yahtzee-game', 'opponent="computer"'],
]) {
  test(`<${tag}>’s trainer fits a phone, upright and sideways, in every language`, async () => {
    const before = `<script>${FAULTS}</script><style>body { margin: 0 }</style>${scripts(...LOCALES.map((lang) => `locales/${lang}`))}`;
    const page = await openTrained(tag, attributes, { reducedMotion: 'reduce' }, before);
    await play(page, 3);
    await keptIn(page);
    await press(page, '[part~=trainer]');
    const faults = [];
    async function look(what, ready, findFaults) {
      await page.locator(ready).first().waitFor();
      for (const [width, height] of [
        [360, 640],
        [640, 360],
      ]) {
        await page.setViewportSize({ width, height });
        for (const lang of ['en', ...LOCALES]) {
          await page.evaluate(`game.lang = '${lang}'; new Promise(requestAnimationFrame)`);
          faults.push(...(await page.evaluate(findFaults)).map((fault) => `${what}, ${width}, ${lang}: ${fault}`));
        }
      }
    }
    const TOO_WIDE = `[...game.shadowRoot.querySelectorAll('.panel-body, .panel button')].filter((node) => node.scrollWidth > node.clientWidth + 1).map((node) => node.textContent.slice(0, 30) + ' is too wide')`;
    for (const [tab, ready] of ['.plot small', '.example', '.kept-game'].entries()) {
      await press(page, `.tabs button:nth-child(${tab + 1})`);
      await look(`tab ${tab}`, ready, TOO_WIDE);
    }
    await press(page, '.tabs button:nth-child(2)');
    await press(page, '.example [part~=replay]');
    await look('replay', '.ranking', 'layout.layoutFaults(game)');
    await press(page, '.panel [part~=close]');
    await press(page, '[part~=practise]');
    await look('puzzle', '.on-board', 'layout.layoutFaults(game)');
    await press(page, '.panel .offer, .panel [part~=pass]');
    await look('answer', '.ranking', 'layout.layoutFaults(game)');
    assert.deepEqual(faults, []);
  });
}
