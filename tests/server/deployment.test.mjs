// The manual's worked deployment: the unit's command and the restore, behind a real Caddy, in a folder of their own.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join as joinPath } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from 'node:tls';
import { ensureProgram } from '../../scripts/lib/programs.mjs';
import { ROOT } from '../../scripts/lib/project.mjs';
import { spawnServer } from '../../scripts/lib/server.mjs';
import { HOST_LIMITS } from '../../src/server/node/quotas.js';
import { usePages } from '../support/pages.mjs';
import { snippetsIn } from '../support/snippets.mjs';
import { gather, join, play, ROLL } from './support/device.mjs';
import { ENV, newFolder } from './support/hosts.mjs';

const caddyPath = await ensureProgram('caddy');
const { newPage } = await usePages();
const snippet = (name) => snippetsIn('docs/server.md').find((each) => each.name === name).code;
const under = (root, text) => text.replace(/ (\/(opt|var)\/)/g, ` ${root}$1`);
const LOCAL_CERTIFICATE = { rejectUnauthorized: false };

function installed() {
  const root = newFolder();
  for (const folder of ['opt/sixes-sevens/node_modules', 'var/lib/sixes-sevens', 'var/backups/sixes-sevens'])
    mkdirSync(joinPath(root, folder), { recursive: true });
  symlinkSync(ROOT, joinPath(root, 'opt/sixes-sevens/node_modules/sixes-sevens'));
  return root;
}

async function startUnit(t, root) {
  const command = /^ExecStart=(.*)/m.exec(snippet('sixes-sevens.service').replaceAll('\\\n', ''))[1];
  const { child, url } = await spawnServer(under(root, command).split(/ +/).slice(1), { env: { ...ENV, PORT: 0 } });
  const exit = once(child, 'exit');
  const stop = () => (child.kill('SIGTERM'), exit);
  t.after(stop);
  return { url, stop };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function shakesHands(origin) {
  const socket = connect({
    port: new URL(origin).port,
    host: '127.0.0.1',
    servername: 'localhost',
    ...LOCAL_CERTIFICATE,
  });
  return once(socket, 'secureConnect').then(
    () => socket.destroy(),
    () => false,
  );
}

/** Gives the site's origin. Caddy stays on loopback, with a certificate of its own making. */
async function startCaddy(t, caddyfile, server) {
  const [home, origin] = [newFolder(), `https://localhost:${await freePort()}`];
  const options = ['admin off', 'default_bind 127.0.0.1', 'auto_https disable_redirects', 'skip_install_trust'];
  const site = caddyfile.replace(/^\S+/, origin).replace('127.0.0.1:8067', new URL(server).host);
  writeFileSync(joinPath(home, 'Caddyfile'), ['{', ...options, '}', site].join('\n'));
  const caddy = spawn(caddyPath, ['run'], { cwd: home, env: { HOME: home } });
  const exit = once(caddy, 'exit');
  t.after(() => (caddy.kill('SIGKILL'), exit));
  let log = '';
  caddy.stderr.on('data', (text) => (log += text));
  // Caddy makes the certificate after it has begun to listen.
  while (!(await shakesHands(origin))) {
    assert.equal(caddy.exitCode, null, log);
    await sleep(50);
  }
  return origin;
}

for (const [name, path] of [
  ['own-name', ''],
  ['sub-path', '/dice'],
]) {
  test(
    `behind the ${name} Caddyfile, a friend follows a link and a game is played`,
    { timeout: 120_000 },
    async (t) => {
      const unit = await startUnit(t, installed());
      const url = (await startCaddy(t, snippet(name), unit.url)) + path;
      const [inviter, friend] = [
        await newPage({ ignoreHTTPSErrors: true }),
        await newPage({ ignoreHTTPSErrors: true }),
      ];
      await inviter.goto(`${url}?game=yahtzee`);
      const { url: link } = await inviter.locator('yahtzee-game').evaluate((game) => game.invite());
      assert.equal(await (await friend.goto(link)).headerValue('content-encoding'), 'br');
      await friend.waitForFunction('document.querySelector("yahtzee-game")?.game.online?.seat === 1');
      assert.equal((await friend.goto(`${url}/health`)).status(), 200);

      const players = await gather(url, 2, {}, LOCAL_CERTIFICATE);
      await play(players);
      assert.equal(players[1].state.phase, 'won');
    },
  );
}

test(
  'through Caddy, a visitor cannot choose the address that they are counted under',
  { timeout: 120_000 },
  async (t) => {
    const url = await startCaddy(t, snippet('own-name'), (await startUnit(t, installed())).url);
    for (let count = 0; ; count++) {
      assert.ok(count < 2 * HOST_LIMITS.wrongCodesPerHour, 'it is never refused');
      const headers = { 'x-forwarded-for': `10.0.${count >> 8}.${count & 255}` };
      const { refusal } = await join(url, 'CCCCCCCC', {}, { ...LOCAL_CERTIFICATE, headers });
      if (refusal.reason !== 'no-room') return assert.match(refusal.message, /wrong codes/);
    }
  },
);

test("the manual's restore brings the rooms back", async (t) => {
  const root = installed();
  const unit = await startUnit(t, root);
  const [player] = await gather(unit.url, 2, { game: 'yahtzee-game' });
  await player.move(ROLL);
  await unit.stop();
  rmSync(joinPath(root, 'var/lib/sixes-sevens/rooms.db'));
  execSync(under(root, snippet('restore').replace(/^systemctl.*/gm, '')));
  assert.deepEqual((await player.again((await startUnit(t, root)).url)).record, player.record);
});
