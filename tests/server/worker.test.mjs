// What only the host on Cloudflare does.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { readJson } from '../../scripts/lib/project.mjs';
import { DAY_MS } from '../../src/server/limits.js';
import { gather, invite, join, ROLL } from './support/device.mjs';
import { WorkerHost } from './support/hosts.mjs';

/** Cloudflare lets an object hibernate after ten. */
const IDLE_MS = 12_000;

test('a room hibernates through pings, and wakes with its game, its seats and its watchers', async () => {
  const host = await new WorkerHost().start();
  const [first, second] = await gather(host.url, 2, { game: 'yahtzee-game' });
  await first.move(ROLL);
  const watcher = await join(host.url, first.room, { game: 'yahtzee-game' });
  const [staying, going] = await gather(host.url, 2);
  const queue = await gather(host.url, 6);

  // A look inside wakes it, and starts the wait again. Only a very busy machine needs a second one.
  const isAsleep = async ({ room }) => (await host.inspect(room)).made > 1;
  await sleep(IDLE_MS);
  going.socket.close();
  await staying.until(() => !staying.present[1]);
  await queue[0].ask({ type: 'leave' });
  for (let tries = 0; !(await isAsleep(first)); tries++) {
    assert.ok(tries < 3, 'it stays awake');
    await sleep(IDLE_MS);
  }

  assert.ok(first.pongs > 3);
  await first.ask({ type: 'check' });
  assert.equal(await second.move(ROLL), 'not-yours');
  assert.equal(await first.move(ROLL), undefined);
  await Promise.all([watcher.ask(), queue[2].ask()]);
  assert.deepEqual([watcher.state.game.board.rollsLeft, watcher.present, queue[2].seat], [1, [true, true], 1]);
});

test('neither a wrong code nor an expired room leaves anything stored', async () => {
  const host = await new WorkerHost().start();
  const stored = async (room) => {
    const { tables, alarm } = await host.inspect(room);
    return { tables, daysToAlarm: alarm && Math.round((alarm - Date.now() - host.shift) / DAY_MS) };
  };
  await join(host.url, 'CCCCCCCC');
  assert.deepEqual(await stored('CCCCCCCC'), { tables: 0, daysToAlarm: null });

  const { room } = await invite(host.url);
  assert.deepEqual(await stored(room), { tables: 2, daysToAlarm: 30 });
  await host.restart(10 * DAY_MS);
  await join(host.url, room);
  await host.restart(21 * DAY_MS);
  assert.deepEqual(await stored(room), { tables: 2, daysToAlarm: 1 });
  await host.restart(10 * DAY_MS);
  assert.deepEqual(await stored(room), { tables: 0, daysToAlarm: null });
});

test('past the rate limit an address is told that the server is busy, and another is let in', async () => {
  const host = await Object.assign(new WorkerHost(), { limit: { limit: 2, period: 60 } }).start();
  const refusalFor = async (address) =>
    (await invite(host.url, {}, { headers: { 'cf-connecting-ip': address } })).refusal?.reason;
  // The count starts again on the minute, which may fall among these.
  const refusals = [];
  for (let count = 0; count < 5; count++) refusals.push(await refusalFor('192.0.2.1'));
  assert.deepEqual([refusals[0], refusals.includes('busy')], [undefined, true]);
  assert.equal(await refusalFor('192.0.2.2'), undefined);
});

test('a deploy leaves ORIGINS as the operator has set it', () => {
  const { keep_vars, vars } = readJson('wrangler.json');
  assert.deepEqual([keep_vars, vars], [true, undefined]);
});
