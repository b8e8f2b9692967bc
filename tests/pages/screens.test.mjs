// A plain tag on low screens, and in browsers that lack the newest CSS.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { globalScript } from '../../scripts/lib/global-script.mjs';
import { readText } from '../../scripts/lib/project.mjs';
import { playScene, SOLO, TAGS, usePages } from '../support/pages.mjs';

const { url, newPage, open } = await usePages();

const USUAL = { 'sixes-sevens': 544, 'yahtzee-game': 632 };
const SCREENS = [
  [640, 360],
  [568, 340],
  [568, 280],
  [667, 300],
  [844, 330],
  [844, 390],
  [375, 553],
  [320, 568],
  [1280, 720],
];

const heightIn = (page) => page.evaluate('game.offsetHeight');

const FINDER = globalScript('tests/support/layout-faults.ts', 'finder');

const faultsIn = (page) =>
  page.evaluate(`${FINDER}; finder.layoutFaults(document.querySelector('${TAGS.join()}'))`);

for (const tag of TAGS) {
  test(`<${tag}> is never taller than the screen, down to 280 px, and placeholder.css agrees`, async () => {
    const page = await open(
      `<link rel="stylesheet" href="/dist/placeholder.css"><${tag} id="game" ${SOLO[tag]} players="Red, Blue"></${tag}>`,
      { hasTouch: true },
    );
    for (const isDefined of [false, true]) {
      if (isDefined) await page.addScriptTag({ url: `/dist/${tag}.js` }).then(() => playScene(page, 'choosing'));
      for (const [width, height] of [...SCREENS, [640, 240]]) {
        await page.setViewportSize({ width, height });
        const where = `${width} by ${height}, ${isDefined ? 'game' : 'placeholder'}`;
        assert.equal(await heightIn(page), Math.min(USUAL[tag], Math.max(280, height)), where);
        if (isDefined) assert.deepEqual(await faultsIn(page), [], where);
      }
    }
  });

  test(`<${tag}> keeps its height in a low frame, which may be about to take it`, async () => {
    const page = await open(
      `<iframe width="640" height="150" srcdoc="<script src=/dist/${tag}.js></script><${tag} id=game></${tag}>"></iframe>`,
    );
    assert.equal(await heightIn(page.frames()[1]), USUAL[tag]);
  });

  test(`<${tag}> prints its colours, and shows no win early, without the newest CSS`, async () => {
    const script = readText(`dist/${tag}.js`);
    const content = script.replace(/(?<!-)(print-color-adjust|content-visibility)/g, 'no-$1');
    assert.notEqual(content, script);
    const page = await open(`<${tag} id="game" ${SOLO[tag]}></${tag}>`);
    await page.addScriptTag({ content });
    await page.addStyleTag({ content: '::part(banner) { animation-play-state: paused }' });
    await playScene(page, 'won');
    const banner = page.locator('[part=banner]');
    assert.equal(await banner.evaluate((node) => node.getBoundingClientRect().width), 0);
    await page.emulateMedia({ media: 'print' });
    assert.equal(await banner.evaluate((node) => getComputedStyle(node).webkitPrintColorAdjust), 'exact');
  });
}

test('embed.html shows all of Yahtzee on a phone held sideways, with cells for a finger', async () => {
  const page = await newPage({ viewport: { width: 640, height: 360 }, hasTouch: true });
  await page.goto(`${url}dist/embed.html?game=yahtzee&players=Red,Blue&pace=instant`);
  await page.locator('[part~=roll]').tap();
  const { width, height } = await page.locator('[part~=cell]').first().boundingBox();
  assert.deepEqual([await faultsIn(page), Math.min(width, height) >= 40], [[], true]);
});

test('on a touch screen too, a long verdict in Triple keeps clear of the table and the buttons', async () => {
  const page = await open(
    `<script src="/dist/yahtzee-game.js"></script><script src="/dist/locales/de.js"></script>
    <yahtzee-game id="game" lang="de" rules="triple" players="Red, Blue" coach="after" fit="fill" style="width: 400px; height: 544px"></yahtzee-game>`,
    { hasTouch: true },
  );
  await playScene(page, 'choosing');
  await page.locator('[part=coach]', { hasText: 'Endstand' }).waitFor();
  assert.deepEqual(await faultsIn(page), []);
});
