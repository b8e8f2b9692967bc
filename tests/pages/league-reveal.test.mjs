import assert from 'node:assert/strict';
import { test } from 'node:test';
import { usePages } from '../support/pages.mjs';

const { openGame } = await usePages();
/** Fifteen places, each shared by two. */
const THIRTY = Array.from({ length: 30 }, (_, at) => ({
  name: `Pupil ${at}`,
  strategy: `pass at ${3 + (at % 15)}`,
}));

async function openCovered(attributes, options) {
  const page = await openGame('sixes-sevens-lab', `goal="30" ${attributes}`, options);
  await page.evaluate((entrants) => (window.game.entrants = entrants), THIRTY);
  await page.getByRole('switch', { name: 'Reveal from the bottom up' }).click();
  await page.locator('[part=league]').waitFor();
  return page;
}

/** Neither off the screen, nor under the table's headings. */
const isInView = (locator) =>
  locator.evaluate((node) => {
    const { x, top, bottom } = node.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => node.contains(node.getRootNode().elementFromPoint(x + 60, y)));
  });

for (const [width, height, attributes, hasTouch] of [
  [1280, 720, '', false],
  [1280, 720, 'fit="fill" style="height: 700px"', false],
  [360, 640, '', true],
  [640, 360, '', true],
]) {
  test(`at ${width}x${height} ${attributes}, the reveal's button stays still and each new row is in view`, async () => {
    const page = await openCovered(attributes, { viewport: { width, height }, hasTouch });
    const [button, latest] = [page.locator('[part=next-place]'), page.locator('.latest').first()];
    const scrollToButton = () => hasTouch && button.evaluate((node) => node.scrollIntoView({ block: 'nearest' }));
    await scrollToButton();
    assert.ok(await isInView(button));
    const { x, y } = await button.boundingBox();
    for (let shown = 2; shown <= THIRTY.length; shown += 2) {
      await (hasTouch ? page.touchscreen.tap(x + 20, y + 20) : page.mouse.click(x + 20, y + 20));
      await page
        .locator('[part=entrant]')
        .nth(shown - 1)
        .waitFor();
      // A pressed button sinks by a pixel.
      const isStill = Math.abs((await button.boundingBox()).y - y) <= 1;
      assert.deepEqual([isStill, await isInView(latest)], [true, true], `${shown} shown`);
    }
  });
}

test('after a visit to another tab, the reveal is where it was', async () => {
  const page = await openCovered('', { viewport: { width: 1280, height: 720 } });
  await page.locator('[part=next-place]').click();
  for (const name of ['Compare', 'League']) await page.getByRole('tab', { name }).click();
  assert.ok(await isInView(page.locator('.latest').first()));
});

test('a revealed row moves in, unless motion is reduced', async () => {
  const page = await openCovered('');
  await page.locator('[part=next-place]').click();
  const names = [];
  for (const reducedMotion of ['no-preference', 'reduce']) {
    await page.emulateMedia({ reducedMotion });
    names.push(
      await page
        .locator('.latest b')
        .first()
        .evaluate((node) => getComputedStyle(node).animationName),
    );
  }
  assert.deepEqual(names, ['uncover', 'none']);
});
