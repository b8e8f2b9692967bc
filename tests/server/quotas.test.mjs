// The Node host's limits and timers. It runs in this process, so that a test can shrink a limit, or ring a timer.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join as joinPath } from 'node:path';
import { test } from 'node:test';
import { inProject } from '../../scripts/lib/project.mjs';
import { RoomStore } from '../../src/server/room-store.js';
import { readFlags } from '../../src/server/node/flags.js';
import { startServer } from '../../src/server/node/host.js';
import { HOST_LIMITS, Quotas } from '../../src/server/node/quotas.js';
import { Device, gather, inStep, invite, join, ROLL } from './support/device.mjs';
import { newFolder } from './support/hosts.mjs';

const NO_SUCH_ROOM = 'CCCCCCCC';

async function serverWith(t, limits, settings) {
  const usual = readFlags(['--port', '0', '--data', joinPath(newFolder(), 'rooms.db')], inProject('dist'));
  const { url, close } = await startServer({ ...usual, ...settings }, { ...HOST_LIMITS, ...limits });
  t.after(close);
  return url;
}

/** As a reverse proxy on this machine would pass it on. */
const from = (address) => ({ headers: { 'x-forwarded-for': address } });
const refusalOf = async (device) => (await device).refusal?.message;

test('an empty --host is refused, and not taken for every network', () => {
  assert.throws(() => readFlags(['--host', ''], 'dist'), /--host takes an address/);
});

test('forty pupils behind one address each mistype five codes, open five rooms, and watch one game', async (t) => {
  const url = await serverWith(t);
  const [teacher] = await gather(url, 2);
  const pupils = Array.from({ length: 40 }, async () => {
    for (let times = 0; times < 5; times++) {
      assert.equal((await join(url, NO_SUCH_ROOM)).refusal.reason, 'no-room');
      assert.equal((await invite(url)).seat, 0);
    }
    assert.equal((await join(url, teacher.room)).seat, null);
  });
  await Promise.all(pupils);
});

test('new rooms are limited by address, and in IPv6 by network', async (t) => {
  const url = await serverWith(t, { newRoomsPerHour: 1 });
  for (const [address, isRefused] of [
    ['192.0.2.1', false],
    ['192.0.2.1', true],
    ['::ffff:192.0.2.1', true],
    ['made-up, 192.0.2.9, 192.0.2.1', true],
    ['192.0.2.2', false],
    ['2001:db8::1', false],
    ['2001:db8::2', true],
    ['2001:db8:0:1::1', false],
    ['192.0.2.2:50123', true],
    ['192.0.2.3:50123', false],
    ['192.0.2.3:50124, 127.0.0.1:8080', true],
    ['[2001:db8::3]:50123', true],
    ['[2001:db8:0:2::1]:50123', false],
    ['nonsense', false],
    ['other nonsense', true],
  ])
    assert.equal(/new rooms/.test(await refusalOf(invite(url, {}, from(address)))), isRefused, address);
});

test('only a proxy is believed about the address', async (t) => {
  const url = await serverWith(t, { newRoomsPerHour: 1 }, { proxies: [] });
  assert.equal(await refusalOf(invite(url, {}, from('192.0.2.1'))), undefined);
  assert.match(await refusalOf(invite(url, {}, from('192.0.2.2'))), /new rooms/);
});

test('past its wrong codes an address learns nothing by guessing, but its players keep their seats', async (t) => {
  const url = await serverWith(t, { wrongCodesPerHour: 2 });
  const [first] = await gather(url, 5);
  for (let times = 0; times < 2; times++) assert.match(await refusalOf(join(url, NO_SUCH_ROOM)), /no room/);
  for (const code of [NO_SUCH_ROOM, first.room]) assert.match(await refusalOf(join(url, code)), /wrong codes/);
  assert.equal((await first.again()).seat, 0);
  assert.equal(await refusalOf(join(url, first.room, {}, from('192.0.2.1'))), undefined);
});

test('the rooms are limited, those from before a restart too, and a full server still plays', async (t) => {
  const data = joinPath(newFolder(), 'rooms.db');
  copyFileSync(inProject('tests/fixtures/rooms-v1.db'), data);
  t.mock.method(Date, 'now', () => 0);
  const url = await serverWith(t, { rooms: 3 }, { data });
  const [first] = await gather(url, 2, { game: 'yahtzee-game' });
  assert.match(await refusalOf(invite(url)), /too many rooms/);
  assert.equal(await first.move(ROLL), undefined);
});

test('connections are limited by address and in all, and one that closes makes room', async (t) => {
  const url = await serverWith(t, { connectionsPerAddress: 2 });
  const [first, second] = await gather(url, 2);
  assert.match(await refusalOf(first.again()), /Too many connections/);
  second.cut();
  await first.until(() => !first.present[1]);
  assert.equal((await second.again()).seat, 1);

  const small = await serverWith(t, { tcpSockets: 2 });
  await gather(small, 2);
  assert.equal((await invite(small, {}, from('192.0.2.1'))).isClosed, true);
});

test('the clean-up forgets no address that has something counted against it', () => {
  const quotas = new Quotas({ ...HOST_LIMITS, connectionsPerAddress: 1, newRoomsPerHour: 1, wrongCodesPerHour: 1 });
  const [opener, guesser] = ['192.0.2.1', '192.0.2.2', '192.0.2.3'].map((address) => quotas.forConnection(address));
  opener.countNewRoom();
  guesser.countGuess(false);
  for (const quota of [opener, guesser]) quota.release();
  quotas.cleanUp(0);
  assert.throws(() => quotas.forConnection('192.0.2.1').countNewRoom(), /new rooms/);
  assert.throws(() => quotas.forConnection('192.0.2.2').countGuess(true), /wrong codes/);
  assert.match(quotas.forConnection('192.0.2.3').message, /Too many connections/);
});

test('a reader that never reads is cut off, and the others play on', async (t) => {
  // Time stands still, so that it is not silence that ends the connection.
  t.mock.method(Date, 'now', () => 0);
  const intervals = t.mock.method(globalThis, 'setInterval').mock;
  const url = await serverWith(t, { unreadBytes: 10_000 });
  const [checkLines] = intervals.calls.find((call) => call.arguments[1] === 1000).arguments;
  // Each of these characters takes six bytes in JSON.
  const name = (round) => `${round}`.padEnd(60, '\u0001');
  const [deaf, ...others] = await gather(url, 6, { game: 'yahtzee-game', name: name(0) });
  deaf.socket.pause();
  // First the system's own buffers must fill, which hold some megabytes.
  for (let round = 0; others[0].present[0]; round++) {
    assert.ok(round < 90, 'it is still there');
    const long = Array.from({ length: 100 }, (_, count) => ({ type: 'name', name: name(count) }));
    await others[round % others.length].ask(...long);
    checkLines();
  }
  await others[1].ask({ type: 'name', name: 'Blue' });
  await others[0].until(() => others[0].seats[2].name === 'Blue');
});

test('a silent connection is found out with nobody asking', async (t) => {
  const url = await serverWith(t);
  const [first] = await gather(url, 2);
  first.fallSilent();
  await first.ask();
  const later = Date.now() + 9000;
  t.mock.method(Date, 'now', () => later);
  await first.until(() => first.isClosed);
  assert.equal(first.refusal, undefined);
});

test("the server's own stall is not taken for a device's silence", async (t) => {
  const url = await serverWith(t);
  const [first, second] = await gather(url, 2);
  for (const player of [first, second]) player.fallSilent();
  await inStep([first, second]);
  // Both clocks jump, as they do when the process has had no turn.
  for (const clock of [Date, performance]) {
    const now = clock.now.bind(clock);
    t.mock.method(clock, 'now', () => now() + 20_000);
  }
  await first.ask({ type: 'check' });
  await second.ask();
  assert.deepEqual([first.isClosed, second.isClosed, first.present], [false, false, [true, true]]);
});

const renames = (count) => Array.from({ length: count }, (_, name) => ({ type: 'name', name: `${name}` }));
const heardBy = (devices) => devices.reduce((sum, { heard }) => sum + heard.length, 0);

for (const [whom, address, most] of [
  ['another address', '192.0.2.2', 200],
  ['a classmate at the same address', '192.0.2.1', 1000],
]) {
  test(`a flood on many connections takes turns with ${whom}`, async (t) => {
    const url = await serverWith(t);
    const flooders = await Promise.all(Array.from({ length: 100 }, () => invite(url, {}, from('192.0.2.1'))));
    const [player] = await gather(url, 2, { game: 'yahtzee-game' }, from(address));
    const before = heardBy(flooders);
    const flood = Promise.all(flooders.map((flooder) => flooder.ask(...renames(40))));
    assert.equal(await player.move(ROLL), undefined);
    assert.ok(heardBy(flooders) - before < most, `${heardBy(flooders) - before} renames went first`);
    await flood;
  });
}

test('when too much from an address is waiting, the connections that flood are closed, and no other', async (t) => {
  const url = await serverWith(t, { waitingMessages: 100 });
  const flooders = await Promise.all(Array.from({ length: 40 }, () => invite(url)));
  const [player] = await gather(url, 2, { game: 'yahtzee-game' });
  const flood = Promise.all(flooders.map((flooder) => flooder.ask(...renames(200))));
  await Promise.race(flooders.map((flooder) => flooder.until(() => flooder.heard.length > 1)));
  assert.equal(await player.move(ROLL), undefined);
  await flood;
  assert.deepEqual([flooders.some(({ isClosed }) => isClosed), player.isClosed], [true, false]);
});

/** The server takes a few turns of its event loop to learn of a close. */
async function assertLetInSoon(url) {
  for (let tries = 0; (await invite(url)).seat !== 0; tries++) assert.ok(tries < 20, 'it is still kept out');
}

test('idle TCP sockets are limited by address, and one that closes makes room', async (t) => {
  const url = await serverWith(t, { tcpSocketsPerAddress: 1 }, { proxies: [] });
  const idle = connect(new URL(url).port, '127.0.0.1').resume();
  await once(idle, 'connect');
  assert.equal((await invite(url)).isClosed, true);
  await once(idle.end(), 'close');
  await assertLetInSoon(url);
});

test('a connection that is refused, and does not answer the close, counts against its address until it is cut', async (t) => {
  const url = await serverWith(t, { connectionsPerAddress: 1 });
  const timeouts = t.mock.method(globalThis, 'setTimeout', () => ({ unref() {} })).mock;
  const deaf = new Device(url, 'no-code', null);
  deaf.socket.on('open', () => deaf.socket.pause());
  await deaf.opened();
  const [cut] = timeouts.calls.findLast((call) => call.arguments[1] === 2000).arguments;
  timeouts.restore();
  assert.match(await refusalOf(invite(url)), /Too many connections/);
  cut();
  await assertLetInSoon(url);
});

test('every hour the backup is written, even though the clean-up has failed', async (t) => {
  const intervals = t.mock.method(globalThis, 'setInterval').mock;
  const backup = joinPath(newFolder(), 'copy.db');
  const url = await serverWith(t, {}, { backup });
  const [hourly] = intervals.calls.find((call) => call.arguments[1] === 3_600_000).arguments;
  const { room } = await invite(url);
  const logged = t.mock.method(console, 'error', () => {}).mock;
  t.mock.method(RoomStore.prototype, 'deleteIdle', () => assert.fail('No tidying.'));
  assert.equal(readFileSync(backup).includes(room), false);
  await hourly();
  assert.equal(readFileSync(backup).includes(room), true);
  assert.match(logged.calls[0].arguments.join(), /No tidying/);
});
