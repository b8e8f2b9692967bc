import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SITE } from '../../scripts/lib/site.mjs';
import { usePages } from '../support/pages.mjs';

const { url, newPage } = await usePages(SITE);

for (const name of ['index.html', 'yahtzee.html', 'daily.html', 'online.html']) {
  test(`${name} opens on a phone, upright or sideways, with Roll in view`, async () => {
    const page = await newPage({ hasTouch: true });
    await page.goto(url + name);
    for (const [width, height] of [
      [360, 640],
      [375, 553],
      [640, 360],
      [844, 340],
      [568, 280],
    ]) {
      await page.setViewportSize({ width, height });
      const roll = await page.locator('[part~=roll]').first().boundingBox();
      assert.ok(roll.y + roll.height <= height, `${width} by ${height}`);
    }
  });
}
