import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { LOCALES } from '../../scripts/lib/entries.mjs';
import { globalScript } from '../../scripts/lib/global-script.mjs';
import { readText } from '../../scripts/lib/project.mjs';
import { axeViolations, gameIn, untilPhase, usePages } from '../support/pages.mjs';

const TAG = 'sixes-sevens-party';
const { open, openGame } = await usePages();
const LAYOUT = globalScript('tests/support/layout-faults.ts', 'layout');
const COLOURS = [
  'Red',
  'Blue',
  'Gold',
  'Emerald',
  'Aquamarine',
  'Mauve',
  'Teal',
  'Midnight Blue',
  'Pink',
  'Vermilion',
];
const THIRTY = ['', ' B', ' C'].flatMap((initial) => COLOURS.map((name) => name + initial));
const FOUR = COLOURS.slice(0, 4);

/** Each of `moves` is a roll, a player who sits, or `all`. The dice of a round that plays on are given with `all`. */
function play(page, ...moves) {
  return page.evaluate(async (list) => {
    const { game } = window;
    for (const move of list) {
      const faces = [move.all ?? move].flat();
      game.rollDie = () => faces.shift();
      if (move.all) game.shadowRoot.querySelector('[part~=pass]').click();
      else if (Array.isArray(move)) game.roll(move);
      else game.pass(move);
      while (['rolling', 'busted'].includes(game.game.phase))
        await new Promise((resolve) => game.addEventListener('game-change', resolve, { once: true }));
      await game.updateComplete;
    }
  }, moves);
}

const scrollers = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...window.game.shadowRoot.querySelectorAll('.board, .roster, .ending')]
      .filter((node) => node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1)
      .map((node) => node.className || 'page'),
  );

const fontSize = (page, part) =>
  page.$$eval(`[part~=${part}]`, (nodes) => nodes.map((node) => parseFloat(getComputedStyle(node).fontSize)));

test('thirty fit a projector with no scrolling, and can be read from the back of the room', async () => {
  const page = await openGame(TAG, `pace="instant" rounds="1" players="${THIRTY}"`, {
    viewport: { width: 1280, height: 720 },
  });
  await play(page, [3, 4], 0, 5, [5, 5], 7);
  assert.deepEqual(await scrollers(page), []);
  const names = (await fontSize(page, 'name')).sort((a, b) => a - b);
  assert.ok(names[0] >= 16 && names[15] >= 22, String(names));
  assert.ok((await fontSize(page, 'running'))[0] >= 72);
  assert.ok((await page.locator('[part~=die]').first().boundingBox()).width >= 110);
  await play(page, { all: [6, 2] });
  await page.locator('.bestMean').waitFor({ state: 'attached' });
  assert.deepEqual(await scrollers(page), []);
});

for (const [width, height, players] of [
  [360, 640, FOUR],
  [640, 360, FOUR],
  [360, 640, []],
  [1280, 720, THIRTY],
  [1280, 720, []],
])
  test(`no words are cut or covered with ${players.length} names at ${width} by ${height}, in any language`, async () => {
    const scripts = [TAG, ...LOCALES.map((lang) => `locales/${lang}`)].map(
      (file) => `<script src="/dist/${file}.js"></script>`,
    );
    const page = await open(
      `<body style="margin:0">${scripts.join('')}<${TAG} id="game" pace="instant" players="${players}"></${TAG}>`,
      { viewport: { width, height }, reducedMotion: 'reduce' },
    );
    await page.addScriptTag({ content: LAYOUT });
    const faults = [];
    async function sweep(scene) {
      for (const lang of ['en', ...LOCALES]) {
        const found = await page.evaluate(async (code) => {
          const { game, layout } = window;
          game.lang = code;
          await new Promise(requestAnimationFrame);
          return layout.layoutFaults(game);
        }, lang);
        faults.push(...[...found, ...(await scrollers(page))].map((fault) => `${scene}, ${lang}: ${fault}`));
      }
    }
    await sweep('ready');
    await play(page, [5, 5], [5, 4], ...(players.length ? [1] : []));
    await sweep('in play');
    await play(page, { all: [2, 2, 6, 3] });
    await sweep('all sat');
    await play(page, [6, 1]);
    await sweep('after a seven');
    await page.evaluate('game.realDice = true; game.newGame()');
    await play(page, [5, 5]);
    await sweep('real dice');
    assert.deepEqual(faults, []);
  });

test('thirty fill an upright tablet, with every name in view', async () => {
  const attributes = `fit="fill" style="height: 96vh" players="${THIRTY}"`;
  const page = await openGame(TAG, attributes, { viewport: { width: 768, height: 1024 } });
  await page.locator('[part~=roll]').waitFor();
  assert.deepEqual(await scrollers(page), []);
});

for (const colorScheme of ['light', 'dark'])
  test(`axe finds nothing in a ${colorScheme} party, from its names to its ending`, async () => {
    const page = await openGame(
      TAG,
      `theme="${colorScheme}" pace="instant" rounds="2" players="${THIRTY.slice(0, 6)}"`,
      { reducedMotion: 'reduce' },
    );
    const check = async () => assert.deepEqual(await axeViolations(page, '#game'), []);
    await page.locator('[part~=names]').press('Enter');
    await check();
    await page.keyboard.press('Escape');
    await play(page, [3, 4], 0, [1, 1], 1);
    await check();
    await play(page, { all: [2, 2, 6, 3] });
    await check();
    await play(page, [6, 2]);
    await page.locator('.bestMean').waitFor({ state: 'attached' });
    await check();
    await page.evaluate('game.players = null; game.newGame()');
    await play(page, [6, 2], [6, 2]);
    await check();
  });

test('a reload loses nothing: not the dice in the air, nor those that were taken back', async () => {
  const page = await openGame(TAG, `storage-key="7B" pace="instant" players="${FOUR}"`);
  await play(page, [3, 4], 0, [2, 2], [5, 4]);
  await page.evaluate('game.undo(); game.undo(); game.roll(); game.remove()');
  await page.reload();
  await untilPhase(page, ['choosing']);
  await play(page, [1, 1]);
  const { running, scores, dice } = await gameIn(page);
  assert.deepEqual({ running, scores, dice }, { running: 20, scores: [7, 0, 0, 0], dice: [5, 4] });
});

test('an ending that is undone in one tab is undone in the other', async () => {
  const attributes = `storage-key="7B" pace="instant" rounds="1" players="${FOUR}"`;
  const one = await openGame(TAG, attributes);
  const two = await openGame(TAG, attributes, { context: one.context() });
  await play(one, [3, 4], { all: [6, 2] });
  await untilPhase(two, ['won']);
  await one.evaluate('game.undo()');
  await untilPhase(two, ['choosing']);
  assert.equal((await gameIn(one)).running, 7);
});

test('a party that was stored by the first release to have one opens whole', async () => {
  const page = await openGame(TAG, 'storage-key="7B" pace="instant"');
  await page.evaluate(
    (text) => localStorage.setItem('7B', text),
    readText('tests/fixtures/sixes-sevens-party-v3.json'),
  );
  await page.reload();
  const { names, scores, standing, round, rounds, running } = await gameIn(page);
  assert.deepEqual(
    { names, scores, standing, round, rounds, running },
    { names: FOUR, scores: [7, 16, 11, 11], standing: [true, false, true, true], round: 2, rounds: 3, running: 5 },
  );
  await play(page, [1, 1]);
  assert.deepEqual((await gameIn(page)).dice, [4, 4]);
  await page.evaluate('game.newGame()');
  assert.deepEqual((await gameIn(page)).names, FOUR);
});

test('the numbers are saved as a CSV file', async () => {
  const page = await openGame(TAG, `pace="instant" rules="pig" rounds="1" players="Red, Blue"`);
  await play(page, [6], 0, [1]);
  await page.locator('.bestMean').waitFor({ state: 'attached' });
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('[part~=download]').click()]);
  assert.equal(download.suggestedFilename(), 'pig-party.csv');
  assert.match(
    readFileSync(await download.path(), 'utf8'),
    /^\ufeffName,Total,Round 1\r\nRed,6,6\r\nBlue,0,0\r\n[^]*,8\.14,\r\n$/,
  );
});

test('placeholder.css holds the party’s room until its script has run', async () => {
  for (const viewport of [
    { width: 360, height: 640 },
    { width: 640, height: 360 },
    { width: 1280, height: 720 },
  ]) {
    const page = await open(`<link rel="stylesheet" href="/dist/placeholder.css"><${TAG} id="game"></${TAG}>`, {
      viewport,
    });
    const height = async () => Math.round((await page.locator('#game').boundingBox()).height);
    const before = await height();
    await page.addScriptTag({ url: `/dist/${TAG}.js` });
    await page.locator('[part~=roll]').waitFor();
    assert.equal(await height(), before);
  }
});
