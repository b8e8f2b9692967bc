import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from './support/site.mjs';

const { visit } = await useSite();

for (const name of ['index.html', 'pig.html', 'yahtzee.html', 'daily-sixes-sevens.html', 'daily-yahtzee.html']) {
  test(`${name} opens on a phone, upright or sideways, with Roll in view`, async () => {
    const page = await visit(name, { hasTouch: true });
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
