import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameIn, holdTime, playScene, SOLO, TAGS, untilPhase, usePages } from '../support/pages.mjs';

const { openGame } = await usePages();

async function openCounting(tag, attributes, options) {
  const page = await openGame(tag, `${SOLO[tag]} ${attributes}`, options);
  await page.evaluate('thrown = 0; game.rollDie = () => (thrown++, 2)');
  return { page, rolls: async () => (await page.evaluate('thrown')) / (tag === 'sixes-sevens' ? 2 : 5) };
}

for (const tag of TAGS) {
  test(`<${tag}> rolls once for a double click, even when dice land at once`, async () => {
    const { page, rolls } = await openCounting(tag, 'pace="instant"');
    await holdTime(page);
    await page.locator('[part~=roll]').dblclick({ delay: 20 });
    assert.equal(await rolls(), 1);
  });

  for (const key of ['Enter', 'Space', 'r']) {
    test(`<${tag}> rolls once for ${key} held down`, async () => {
      const { page, rolls } = await openCounting(tag, 'pace="instant"');
      await page.locator('[part~=roll]').focus();
      for (let repeat = 0; repeat < 8; repeat++) {
        await page.keyboard.down(key);
        await untilPhase(page, ['ready', 'choosing']);
      }
      await page.keyboard.up(key);
      assert.equal(await rolls(), 1);
    });
  }

  test(`<${tag}> is played by touch at 280 px, with no sideways scrolling`, async () => {
    const { page, rolls } = await openCounting(tag, '', { hasTouch: true, viewport: { width: 280, height: 650 } });
    await page.locator('[part~=roll]').tap();
    await untilPhase(page, ['choosing']);
    assert.deepEqual([await rolls(), await page.evaluate('document.documentElement.scrollWidth')], [1, 280]);
  });

  test(`<${tag}> keeps still under reduced motion`, async () => {
    const moving = [];
    for (const reducedMotion of ['no-preference', 'reduce']) {
      const page = await openGame(tag, SOLO[tag], { reducedMotion });
      await playScene(page, 'rolling');
      moving.push(
        await page
          .locator('game-die .cube')
          .first()
          .evaluate((cube) => [
            cube.getAnimations().length > 0,
            cube.checkVisibility({ visibilityProperty: true }),
          ]),
      );
    }
    assert.deepEqual(moving, [
      [true, true],
      [false, false],
    ]);
  });

  test(`<${tag}> keeps its dice and bars distinct under forced colours`, async () => {
    const page = await openGame(tag, SOLO[tag], { forcedColors: 'active', colorScheme: 'dark' });
    await playScene(page, 'won');
    const style = (selector, property) =>
      page
        .locator(selector)
        .first()
        .evaluate((node, name) => getComputedStyle(node)[name], property);
    assert.notEqual(await style('circle', 'fill'), await style('.face', 'fill'));
    assert.equal(await style('.track i', 'backgroundColor'), await style('[part=title]', 'color'));
  });

  for (const scene of ['choosing', 'rolling', 'aiThinking', 'won']) {
    test(`<${tag}> resumes the ${scene} scene after a real reload`, async () => {
      const page = await openGame(
        tag,
        `storage-key="k" ${tag === 'sixes-sevens' ? 'start-at="23 26 4"' : 'opponent="computer"'} paused`,
      );
      await page.evaluate('game.paused = false');
      await playScene(page, scene);
      const before = [await gameIn(page), await page.evaluate('game.save()')];
      await page.reload();
      assert.deepEqual([await gameIn(page), await page.evaluate('game.save()')], before);
    });
  }
}
