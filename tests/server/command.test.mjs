// dist/server.js: its flags, its database, and its place behind the demo.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { test } from 'node:test';
import { inProject, readJson, ROOT } from '../../scripts/lib/project.mjs';
import { serve } from '../../scripts/lib/serve.mjs';
import { spawnServer } from '../../scripts/lib/server.mjs';
import { gather, inStep, join, nextPress, play, ROLL } from './support/device.mjs';
import { alter, assertRefused, ENV, newFolder, NodeHost, runServer } from './support/hosts.mjs';

const STORED = inProject('tests/fixtures/rooms-v1.db');

test('--help lists the flags', () => {
  const { status, stdout } = runServer(['--help']);
  assert.deepEqual(
    [status, stdout.match(/--\w+/g)],
    [0, ['--port', '--host', '--data', '--backup', '--origin', '--proxy', '--help']],
  );
});

for (const [flags, words] of [
  [['--prot', '1'], /Unknown option '--prot'/],
  [['--port', '70000'], /--port takes .* not "70000"/],
  [['--origin', 'example.org'], /"example.org" is not an origin/],
  [['--proxy', 'nginx'], /invalid IP address: nginx/],
  [['--data', 'no/such/folder/rooms.db'], /Cannot keep rooms in .*no\/such\/folder.*no such file or directory/],
  [['--data', inProject('dist/rooms.db')], /--data must be outside/],
  [['--backup', inProject('dist/copy.db')], /--backup must be outside/],
  [['--backup', 'rooms.db'], /--backup would write over the database/],
  [['--backup', 'no/such/folder/copy.db'], /--backup needs the folder .*no\/such\/folder/],
  [['--backup', '.'], /--backup takes the name of a file/],
]) {
  test(`${flags[0]} is refused with ${words}`, () => assertRefused(flags, words));
}

for (const [fault, spoil, words] of [
  ['no database', (file) => writeFileSync(file, 'A shopping list. '.repeat(99)), /not a database/],
  ["another program's", (file) => alter(file, 'PRAGMA application_id = 0'), /another program's/],
  ['from a newer server', (file) => alter(file, 'PRAGMA user_version = 2'), /version 2, from a newer server/],
  ['damaged', (file) => writeFileSync(file, readFileSync(file).fill(7, 12_288, 12_400)), /damaged/],
]) {
  test(`a file that is ${fault} is named, and left as it is`, () => {
    const file = joinPath(newFolder(), 'rooms.db');
    copyFileSync(STORED, file);
    spoil(file);
    const bytes = readFileSync(file);
    assertRefused(['--data', file], words);
    assert.ok(readFileSync(file).equals(bytes));
  });
}

test('a second server can have neither the port nor the file, and a stopped one leaves one whole file', async () => {
  const host = await new NodeHost().start();
  assertRefused(['--port', new URL(host.url).port], /address already in use/);
  assertRefused(['--data', host.data], /another server is using it/);
  const [first] = await gather(host.url, 2);
  host.child.kill('SIGTERM');
  assert.deepEqual([await host.exit, readdirSync(host.folder)], [[0, null], ['rooms.db']]);
  await host.restart();
  assertRefused(['--data', host.data], /another server is using it/);
  assert.equal((await first.again(host.url)).seat, 0);
});

test('rooms that version 1 stored are opened, and played on', async () => {
  const { storedAt, players } = readJson('tests/fixtures/rooms-v1.json');
  const host = Object.assign(new NodeHost(), { shift: storedAt - Date.now() });
  copyFileSync(STORED, host.data);
  await host.start();
  for (const { room, hello, seat, number, record } of players) {
    const player = await join(host.url, room, hello);
    assert.deepEqual([player.seat, player.number, player.record], [seat, number, { ...record, version: 3 }]);
  }
  const [{ room, hello, mover }] = players;
  const player = await join(host.url, room, { ...hello, secret: mover });
  assert.equal(await player.move(nextPress(player)), undefined);
});

test('a move that cannot be stored is sent to nobody, and the server goes on', async () => {
  const host = await new NodeHost().start();
  host.child.kill('SIGTERM');
  await host.exit;
  alter(
    host.data,
    `CREATE TRIGGER full BEFORE INSERT ON moves WHEN new.move LIKE '%HOLD%'
     BEGIN SELECT RAISE(ABORT, 'This test refuses to store a hold.'); END`,
  );
  await host.restart();
  const players = await gather(host.url, 2, { game: 'yahtzee-game' });
  await players[0].move(ROLL);
  await inStep(players);
  const { number, record } = players[0];
  players[0].send({ type: 'move', number: number + 1, event: { type: 'HOLD', index: 0 } });
  for (const player of players) await player.until(() => player.isClosed || player.number > number);
  const back = await players[0].again();
  assert.deepEqual([players[1].number, back.number, back.record], [number, number, record]);
  assert.equal(await back.move(ROLL), undefined);
});

test("a whole game is played through the demo's own address", async (t) => {
  const host = await new NodeHost().start();
  const { url, close } = await serve(newFolder(), { gameServer: host.url });
  t.after(close);
  const players = await gather(url, 2);
  await play(players);
  assert.equal(players[1].state.phase, 'won');
});

test('a link does not get a database into the folder that is served', () => {
  const link = joinPath(newFolder(), 'public');
  symlinkSync(inProject('dist'), link);
  assertRefused(['--data', joinPath(link, 'rooms.db')], /--data must be outside/);
});

test('PORT and HOST are the defaults of the flags', async (t) => {
  const addressWith = async (env, ...flags) => {
    const options = { cwd: newFolder(), env: { ...ENV, ...env } };
    const { child, url } = await spawnServer([inProject('dist/server.js'), ...flags], options);
    t.after(() => child.kill('SIGKILL'));
    return new URL(url);
  };
  const fromEnv = await addressWith({ PORT: '0', HOST: 'localhost' });
  assert.deepEqual([fromEnv.hostname, fromEnv.port === '8067'], ['localhost', false]);
  const fromFlags = await addressWith({ PORT: 'none', HOST: 'none' }, '--port', '0', '--host', '127.0.0.1');
  assert.equal(fromFlags.hostname, '127.0.0.1');
  assert.match(runServer([], { PORT: 'eighty' }).stderr, /PORT takes .* not "eighty"/);
});

test('with ws 7 it names the version that it needs', () => {
  const cwd = newFolder();
  mkdirSync(joinPath(cwd, 'node_modules/ws'), { recursive: true });
  writeFileSync(joinPath(cwd, 'node_modules/ws/package.json'), '{ "version": "7.5.10" }');
  for (const name of ['libsql', 'xstate'])
    symlinkSync(inProject('node_modules', name), joinPath(cwd, 'node_modules', name));
  cpSync(inProject('dist/server.js'), joinPath(cwd, 'server.mjs'));
  const { status, stderr } = spawnSync(process.execPath, ['server.mjs'], { cwd, encoding: 'utf8' });
  assert.deepEqual(
    [status, stderr],
    [1, 'The server needs ws 8.17.1 or later, but 7.5.10 is installed.\nRun: npm install ws@8\n'],
  );
});

test('SIGTERM to npm run server stops the server cleanly, and leaves no orphan', { timeout: 60_000 }, async (t) => {
  const host = new NodeHost();
  const args = ['run', '--silent', 'server', '--', '--port', '0', '--data', host.data];
  const npm = spawn('npm', args, { cwd: ROOT, env: ENV, detached: true });
  t.after(() => npm.stdout.closed || process.kill(-npm.pid, 'SIGKILL'));
  await once(npm.stdout, 'data');
  npm.kill('SIGTERM');
  // The output stays open for as long as any process holds it.
  await once(npm, 'close');
  assert.deepEqual(readdirSync(host.folder), ['rooms.db']);
});
