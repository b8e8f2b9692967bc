import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { LOCALES } from '../../scripts/lib/entries.mjs';
import { inProject, readText } from '../../scripts/lib/project.mjs';
import { gameIn, SOLO, TAGS, untilPhase, useFolder, usePages } from '../support/pages.mjs';

const { url, newPage, open } = await usePages();
const folder = useFolder();
const DROP_INS = [
  ...LOCALES.map((lang) => `locales/${lang}`),
  'game-die',
  ...TAGS,
  'sixes-sevens-party',
  'sixes-sevens-lab',
  'online',
  'trainer',
];

for (const [file, budget] of [
  ['sixes-sevens', 82_000],
  ['yahtzee-game', 89_000],
  ['sixes-sevens-party', 69_000],
  ['online', 22_000],
  ['trainer', 16_000],
]) {
  test(`dist/${file}.js is at most ${budget} bytes gzipped`, (t) => {
    const size = gzipSync(readText(`dist/${file}.js`)).length;
    t.diagnostic(`${size} bytes`);
    assert.ok(size <= budget, `${size} bytes`);
  });
}

test('each drop-in file holds only its own game, and the die has no XState', () => {
  const has = (text) => ['game-die', ...TAGS].map((file) => readText(`dist/${file}.js`).includes(text));
  assert.deepEqual(['xstate.init', 'Six and one', 'fullHouse', 'Einstellungen'].map(has), [
    [false, true, true],
    [false, true, false],
    [false, false, true],
    [false, false, false],
  ]);
  assert.deepEqual(has('Everyone sits'), [false, false, false]);
  assert.match(readText('dist/sixes-sevens-party.js'), /Everyone sits/);
  assert.match(readText('dist/locales/de.js'), /Einstellungen/);
});

test('the drop-in files are ASCII, for pages with no charset', () => {
  for (const file of DROP_INS) assert.doesNotMatch(readText(`dist/${file}.js`), /[^\n -~]/, file);
});

test('the modules import in Node with no DOM, and export only what is promised', async () => {
  const exported = {};
  for (const path of [
    '',
    '/yahtzee',
    '/party',
    '/die',
    '/engine',
    '/yahtzee/engine',
    '/machine',
    '/yahtzee/machine',
    '/lab',
    '/online',
    '/trainer',
    '/react/sixes-sevens',
    '/react/yahtzee-game',
    '/locales/de',
  ])
    exported[path] = Object.keys(await import(`sixes-sevens${path}`));
  assert.deepEqual(exported, {
    '': ['SixesSevens'],
    '/yahtzee': ['YahtzeeGame'],
    '/party': ['SixesSevensParty'],
    '/die': ['GameDie'],
    '/online': [],
    '/trainer': [],
    '/engine': ['compare', 'league', 'play', 'simulate', 'solve', 'solveParty'],
    '/yahtzee/engine': ['scoreHand', 'solve'],
    '/machine': ['gameOf', 'sixesMachine'],
    '/yahtzee/machine': ['gameOf', 'yahtzeeMachine'],
    '/lab': ['SixesSevensLab'],
    '/react/sixes-sevens': ['SixesSevens'],
    '/react/yahtzee-game': ['YahtzeeGame'],
    '/locales/de': [],
  });
});

test('the files load from file://, in any order and twice, with no request and no global of ours', async () => {
  const scripts = [...DROP_INS, ...DROP_INS.toReversed()].map(
    (file) => pathToFileURL(inProject(`dist/${file}.js`)).href,
  );
  writeFileSync(
    join(folder, 'page.html'),
    `<html lang="zh"><script>const before = Object.keys(window)</script>${scripts.map((src) => `<script src="${src}"></script>`).join('')}<sixes-sevens id="game"></sixes-sevens>`,
  );
  const page = await newPage();
  const requests = new Set();
  page.on('request', (request) => requests.add(request.url()));
  await page.goto(pathToFileURL(join(folder, 'page.html')).href);
  assert.deepEqual((await gameIn(page)).names, ['你', '电脑']);
  assert.equal(requests.size, DROP_INS.length + 1);
  assert.deepEqual(
    await page.evaluate(
      'Object.keys(window).filter((key) => !before.includes(key) && !/^(lit|reactiveElement)/.test(key))',
    ),
    [],
  );
});

for (const tag of TAGS) {
  test(`<${tag}> plays and solves under a strict CSP header`, async () => {
    const headers = {
      'content-security-policy': "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'",
    };
    const page = await open(
      `<script src="/dist/${tag}.js"></script><${tag} id="game" coach sound ${SOLO[tag]}></${tag}>`,
      { headers },
    );
    await page.locator('[part~=roll]').click();
    await page.locator('[part=coach]').filter({ hasText: /\d/ }).first().waitFor();
  });

  test(`embed.html gives <${tag}> to a sandboxed iframe, and reads its query as attributes`, async () => {
    const query = `game=${tag}&Goal=75&starter=one&rules=house&lang=de&storage-key=k&pace=instant&onclick=alert(1)&--game-accent=%23123456`;
    const page = await open(
      `<iframe sandbox="allow-scripts" width="400" height="900" src="${url}dist/embed.html?${query}"></iframe>`,
    );
    const frame = page.frameLocator('iframe');
    const button = frame.getByRole('button', { name: 'Würfeln' });
    assert.equal(await button.evaluate((node) => getComputedStyle(node).backgroundColor), 'rgb(18, 52, 86)');
    await button.click();
    await untilPhase(frame, ['choosing', 'won'], tag);
    const { goal, rules } = await gameIn(frame, tag);
    assert.equal(goal ?? rules, tag === 'sixes-sevens' ? 75 : 'house');
    assert.equal(await frame.locator(tag).getAttribute('onclick'), null);
  });
}
