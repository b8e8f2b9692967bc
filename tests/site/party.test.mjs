import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameIn } from '../support/pages.mjs';
import { addNames, outOfView, PARTY, rollFours, teams } from './support/party.mjs';
import { useSite } from './support/site.mjs';

const { visit } = await useSite();
const PROJECTOR = { viewport: { width: 1280, height: 720 } };

test('the front page leads to the party, where thirty names fill a projector that does not scroll', async () => {
  const page = await visit('', PROJECTOR);
  await page.locator('.cards').getByRole('link', { name: 'Party' }).click();
  await addNames(page, teams(30));
  await rollFours(page);
  assert.deepEqual(
    [await outOfView(page), await page.evaluate('document.documentElement.scrollHeight')],
    [[], 720],
  );
  assert.ok((await page.locator(`${PARTY} [part=frame]`).boundingBox()).width >= 1250);
  await page.getByText('SKUNK (Dan Brutlag, 1994)').waitFor();
  await page.getByRole('link', { name: 'All pages' }).click();
  await page.locator('#all-pages').getByRole('link', { name: 'Score card' }).waitFor();
});

for (const [count, width, height] of [
  [4, 360, 640],
  [4, 640, 360],
  [30, 768, 1024],
]) {
  test(`${count} names are all in view at ${width} by ${height}`, async () => {
    const page = await visit('party.html', { viewport: { width, height } });
    await addNames(page, teams(count));
    await rollFours(page);
    assert.deepEqual(await outOfView(page), []);
  });
}

test('a reload loses nothing, the names stay for the next game, and the browser is asked to keep them', async () => {
  const page = await visit('party.html');
  await page.evaluate('asked = 0; navigator.storage.persist = async () => !!++asked; 0');
  await addNames(page, teams(3));
  await rollFours(page);
  await page.locator(PARTY).evaluate((party) => party.pass(1));
  const game = await gameIn(page, PARTY);
  assert.deepEqual([game.scores, await page.evaluate('asked')], [[0, 8, 0], 1]);
  await page.reload();
  assert.deepEqual(await gameIn(page, PARTY), game);
  await page.locator(PARTY).evaluate((party) => party.newGame());
  await page.reload();
  const { phase, names } = await gameIn(page, PARTY);
  assert.deepEqual([phase, names], ['ready', teams(3)]);
});
