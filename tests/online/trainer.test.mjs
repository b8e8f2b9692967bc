// What the trainer keeps of a game in a room.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until, untilSeat, untilText, useDevices } from '../support/online.mjs';
import { gameIn, untilPhase } from '../support/pages.mjs';

const { device, host } = await useDevices();
const TAG = 'yahtzee-game';
const join = (attributes) => device(TAG, `trainer ${attributes}`, { scripts: [TAG, 'online', 'trainer'] });

test('each device keeps its own seat, without the moves of a stand-in, and a watcher keeps nothing', async () => {
  const red = await join('players="Red"');
  const { room } = await red.evaluate('game.invite()');
  const blue = await join(`players="Blue" room="${room}"`);
  await untilSeat(blue, 1);
  await until(red, 'game.roll()');
  await until(red, 'game.score("chance")');

  blue.proxy.cut('down');
  await untilText(red, 'badge', 'Away');
  await host.restart(60_000);
  await red.getByRole('button', { name: 'Let the computer play' }).dispatchEvent('click');
  await until(red, 'game.game.active === 0');
  blue.proxy.state = 'up';
  await until(red, 'game.game.online.present[1]');
  // Only now, since with a watcher the button would offer them the seat.
  const watcher = await join(`room="${room}"`);
  await untilSeat(watcher, null);
  await Promise.all([red, blue].map((page) => page.evaluate('playOn()')));
  await untilPhase(watcher, ['won']);

  const { totals } = await gameIn(red);
  const kept = await Promise.all(
    [red, blue, watcher].map(async (page) => (await page.evaluate('game.progress()')).games),
  );
  // Each turn of `playOn()` has two choices. Red's first had one, and Blue's first was the stand-in's.
  assert.deepEqual(
    kept.map((games) => games.map(({ name, score, choices }) => [name, score, choices])),
    [[['Red', totals[0], 25]], [['Blue', totals[1], 24]], []],
  );
});
