// The Node server's files, and the accidents that befall them.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { join as joinPath } from 'node:path';
import { test } from 'node:test';
import { inProject } from '../../scripts/lib/project.mjs';
import { DAY_MS } from '../../src/server/limits.js';
import { gather, inStep, invite, ROLL } from './support/device.mjs';
import { alter, assertRefused, newFolder, NodeHost } from './support/hosts.mjs';

const RELEASED = inProject('tests/fixtures/rooms-v1.db');
const YAHTZEE = { game: 'yahtzee-game' };
const healthOf = async ({ url }) => (await fetch(`${url}health`)).status;

function hostWithBackup() {
  const backup = joinPath(newFolder(), 'copy.db');
  return Object.assign(new NodeHost(), { backup, flags: ['--backup', backup] });
}

/** Gives the player who has just rolled. */
async function beginGame({ url }) {
  const players = await gather(url, 2, YAHTZEE);
  await players[0].move(ROLL);
  await inStep(players);
  return players[0];
}

async function returnTo(file, player) {
  const host = new NodeHost();
  fs.copyFileSync(file, host.data);
  return player.again((await host.start()).url);
}

const recordIn = async (file, player) => (await returnTo(file, player)).record;

const refusalToStart = (host, words) => assertRefused(['--data', host.data, ...host.flags], words);

for (const [accident, befall] of Object.entries({
  deleted: (file) => fs.rmSync(file),
  'cut to nothing': (file) => fs.truncateSync(file),
  'cut short': (file) => fs.truncateSync(file, 4096),
  'moved away': (file) => fs.renameSync(file, `${file}.old`),
  'written over': (file) => fs.writeFileSync(file, fs.readFileSync(RELEASED)),
  'without its log': (file) => fs.rmSync(`${file}-wal`),
  'with its log cut short': (file) => fs.truncateSync(`${file}-wal`),
})) {
  test(`with the database ${accident}, no move is confirmed, /health is 503, and the backup stays`, async () => {
    const host = await hostWithBackup().start();
    const player = await beginGame(host);
    await host.signal('SIGTERM');
    const back = await player.again((await host.restart()).url);
    const copy = fs.readFileSync(host.backup);
    assert.equal(await healthOf(host), 200);

    befall(host.data);
    await back.ask({ type: 'move', number: back.number + 1, event: ROLL });
    assert.deepEqual([back.record, back.isClosed, await healthOf(host)], [player.record, true, 503]);
    // A refusal would make the device forget its seat.
    const again = await back.again();
    assert.deepEqual([again.heard, await host.signal('SIGTERM')], [[], 1]);
    assert.match(host.log, /rooms\.db(-wal)? was (deleted|replaced)/);
    assert.ok(fs.readFileSync(host.backup).equals(copy));
  });
}

test('the moves in a log that has been deleted are rescued', async () => {
  const host = await new NodeHost().start();
  const player = await beginGame(host);
  fs.rmSync(`${host.data}-wal`);
  assert.equal(await healthOf(host), 503);
  assert.deepEqual((await player.again((await host.restart()).url)).record, player.record);
});

for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) {
  test(`after ${signal}, the database and the backup are each one whole file`, async () => {
    const host = await hostWithBackup().start();
    const player = await beginGame(host);
    assert.deepEqual([await host.signal(signal), fs.readdirSync(host.folder)], [0, ['rooms.db']]);
    for (const file of [host.data, host.backup]) assert.deepEqual(await recordIn(file, player), player.record);
  });
}

test('only their owner may read the files, a released database among them', async () => {
  const host = hostWithBackup();
  fs.copyFileSync(RELEASED, host.data);
  fs.chmodSync(host.data, 0o644);
  await host.start();
  await beginGame(host);
  await host.restart();
  const files = [host.data, `${host.data}-wal`, host.backup, `${host.backup}.previous`];
  assert.deepEqual(
    files.map((file) => (fs.statSync(file).mode & 0o777).toString(8)),
    files.map(() => '600'),
  );
});

test('a start writes the backup, with the moves that a kill left in the log, and keeps the one before', async () => {
  const host = await hostWithBackup().start();
  const player = await beginGame(host);
  const back = await player.again((await host.restart()).url);
  await back.move(ROLL);
  await host.restart();
  assert.deepEqual(await recordIn(host.backup, player), back.record);
  assert.deepEqual(await recordIn(`${host.backup}.previous`, player), player.record);
});

for (const [state, spoil] of Object.entries({
  missing: (file) => fs.rmSync(file),
  'cut to nothing': (file) => fs.truncateSync(file),
  'full of junk': (file) => fs.writeFileSync(file, 'Junk. '.repeat(99)),
  damaged: (file) => fs.writeFileSync(file, fs.readFileSync(file).fill(7, 4096, 4200)),
  'mixed up with another that has rooms': (file) => fs.copyFileSync(RELEASED, file),
  'made anew by a start with no backup': async (file, host) => {
    fs.rmSync(file);
    await (await Object.assign(new NodeHost(), { data: host.data }).start()).stop();
  },
})) {
  test(`with the database ${state} it does not start, and the restore that it prints works`, async () => {
    const host = await hostWithBackup().start();
    const player = await beginGame(host);
    await host.signal('SIGTERM');
    await spoil(host.data, host);
    const copy = fs.readFileSync(host.backup);
    const [, second] = [1, 2].map(() =>
      refusalToStart(host, /rooms\.db is (missing|new|damaged).*, but .*copy\.db has rooms/),
    );
    assert.ok(fs.readFileSync(host.backup).equals(copy));
    for (const command of second.match(/^ {2}.*/gm)) execSync(command);
    assert.deepEqual((await player.again((await host.restart()).url)).record, player.record);
  });
}

test("a restore that forgets the old file's log is told so", async () => {
  const host = await hostWithBackup().start();
  await beginGame(host);
  await host.stop();
  fs.copyFileSync(host.backup, host.data);
  refusalToStart(host, /rooms\.db-wal is left from a file that has been deleted or replaced/);
});

test('a database that is deleted after a kill is missed, even with no backup', async () => {
  const host = await new NodeHost().start();
  await beginGame(host);
  await host.stop();
  fs.rmSync(host.data);
  for (let tries = 0; tries < 2; tries++) refusalToStart(host, /rooms\.db-wal is left from/);
});

test('a server whose rooms have all expired starts again, and its backup forgets them too', async () => {
  const host = await hostWithBackup().start();
  const player = await beginGame(host);
  await host.signal('SIGTERM');
  for (const later of [31 * DAY_MS, 0]) await host.restart(later);
  assert.equal((await player.again(host.url)).refusal.reason, 'no-room');
  assert.equal((await returnTo(host.backup, player)).refusal.reason, 'no-room');
});

test('a file that is no backup is not written over', () => {
  const host = hostWithBackup();
  const list = 'A shopping list. '.repeat(99);
  fs.writeFileSync(host.backup, list);
  refusalToStart(host, /copy\.db is not a sound backup/);
  assert.equal(fs.readFileSync(host.backup, 'utf8'), list);
});

test('a room whose text is not UTF-8 is refused, and the others play on', async () => {
  const host = await new NodeHost().start();
  const [spoiled, sound] = [await beginGame(host), await beginGame(host)];
  await host.signal('SIGTERM');
  alter(host.data, `UPDATE rooms SET room = CAST(x'ff' AS TEXT) || room WHERE code = '${spoiled.room}'`);
  await host.restart();
  assert.equal((await spoiled.again(host.url)).refusal.reason, 'damaged');
  assert.equal(await (await sound.again(host.url)).move(ROLL), undefined);
});

test('a fault in the clean-up is logged, and the server goes on', async () => {
  const host = await new NodeHost().start();
  await invite(host.url);
  await host.signal('SIGTERM');
  alter(host.data, `CREATE TRIGGER kept BEFORE DELETE ON rooms BEGIN SELECT RAISE(ABORT, 'Not deleted.'); END`);
  await host.restart(31 * DAY_MS);
  assert.equal((await beginGame(host)).state.game.board.rollsLeft, 2);
  await host.signal('SIGTERM');
  assert.match(host.log, /Not deleted/);
});
