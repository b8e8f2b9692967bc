import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeViolations, gameIn } from '../support/pages.mjs';
import { useSite } from './support/site.mjs';

const { visit } = await useSite();
const CARD = 'yahtzee-game';

async function giveNames(page, names) {
  await page.getByLabel('Who is playing?').fill(names);
  await page.locator('#start').click();
}

test('the Score card asks for the names, says what is wrong with them, and keeps the game', async () => {
  const page = await visit('score-card.html');
  assert.deepEqual(await axeViolations(page), []);
  for (const [names, fault] of [
    ['a,b,c,d,e,f,g', 'That is 7 names'],
    ['4\n', 'not how many'],
    ['Red and Blue', 'one player?'],
    ['Red\nred', 'Two players are called Red'],
  ]) {
    await giveNames(page, names);
    await page.getByText(fault).waitFor();
  }
  await giveNames(page, ' Red\n\nBlue, Gold\tGrey\n');
  await page.keyboard.type('33555');
  await page.locator('[data-row=fullHouse]').click();
  await page.reload();
  await page.getByText('Blue: enter your final five dice.').first().waitFor();
  const { names, totals } = await gameIn(page, CARD);
  assert.deepEqual([names, totals[0]], [['Red', 'Blue', 'Gold', 'Grey'], 25]);

  await page.getByRole('button', { name: 'Change the players' }).click();
  assert.equal(await page.locator('#start').textContent(), 'Abandon this game and start');
  await giveNames(page, 'Pink');
  await page.reload();
  await page.locator('[part=pad]').waitFor();
  assert.deepEqual((await gameIn(page, CARD)).names, ['Pink']);
});

test('the Score card fits a phone, upright and sideways, with six players in Triple', async () => {
  const page = await visit('score-card.html', { hasTouch: true });
  await giveNames(page, 'Red, Blue, Green, Gold, Pink, Grey');
  await page.locator(CARD).evaluate((card) => (card.rules = 'triple'));
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    for (const control of await page.locator('.pad button, .action').all()) {
      const box = await control.boundingBox();
      assert.ok(box.y + box.height <= height && Math.min(box.width, box.height) >= 44, JSON.stringify(box));
    }
    assert.equal(await page.locator('.board').evaluate((board) => board.scrollHeight - board.clientHeight), 0);
  }
});
