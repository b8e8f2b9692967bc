// What the Node server answers to requests as they come over the wire.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { before, test } from 'node:test';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { gather, ROLL } from './support/device.mjs';
import { fuzzing } from './support/fuzz.mjs';
import { NodeHost } from './support/hosts.mjs';

const UPGRADE = [
  'Connection: Upgrade',
  'Upgrade: websocket',
  'Sec-WebSocket-Version: 13',
  `Sec-WebSocket-Key: ${'A'.repeat(22)}==`,
];
const host = new NodeHost();
before(() => host.start());

/** Sends the lines of a request. With `then`, it sends those bytes too, and disconnects. */
async function ask(lines, then) {
  const socket = connect(new URL(host.url).port, '127.0.0.1').on('error', () => {});
  const chunks = [];
  socket.on('data', (chunk) => chunks.push(chunk));
  socket.write([...lines, 'Host: localhost', 'Connection: close', '', ''].join('\r\n'), 'latin1');
  if (then) socket.end(then);
  await once(socket, 'close').catch(() => {});
  const answer = Buffer.concat(chunks);
  const bodyAt = answer.indexOf('\r\n\r\n') + 4;
  const head = answer.toString('latin1', 0, bodyAt);
  const header = (name) => new RegExp(`^${name}: (.*)`, 'im').exec(head)?.[1];
  return { status: Number(head.split(' ')[1]), header, body: answer.subarray(bodyAt) };
}

for (const [target, status] of [
  ['http://[/', 200],
  ['http://example.org/online.js?v=2', 200],
  ['//online.js', 200],
  ['/%', 404],
  ['/../package.json', 404],
  ['/health?from=monitor', 200],
]) {
  test(`GET ${target} is answered ${status}`, async () => {
    assert.equal((await ask([`GET ${target} HTTP/1.1`])).status, status);
  });
}

for (const path of ['/', '/online.js']) {
  test(`${path} is compressed as the browser allows, and sent again only if it has changed`, async () => {
    const get = (...headers) => ask([`GET ${path} HTTP/1.1`, ...headers]);
    const plain = await get();
    for (const [accepted, encoding, decompress] of [
      ['gzip, deflate, br', 'br', brotliDecompressSync],
      ['gzip, br;q=0', 'gzip', gunzipSync],
    ]) {
      const { header, body } = await get(`Accept-Encoding: ${accepted}`);
      assert.deepEqual([header('content-encoding'), header('vary')], [encoding, 'accept-encoding']);
      assert.ok(decompress(body).equals(plain.body) && body.length < plain.body.length / 2);
    }
    const same = await get(`If-None-Match: ${plain.header('etag')}`);
    assert.deepEqual([plain.header('cache-control'), same.status, same.body.length], ['no-cache', 304, 0]);
    assert.equal((await get('If-None-Match: W/"older"')).status, 200);
  });
}

test('no request, and no bytes after it, end the server or trouble a room', async () => {
  const players = await gather(host.url, 2, { game: 'yahtzee-game' });
  const bytes = fc.string({ unit: fc.nat(255).map(String.fromCharCode), maxLength: 6 });
  const pieces = (...known) =>
    fc.array(fc.oneof({ arbitrary: fc.constantFrom(...known), weight: 8 }, bytes)).map((all) => all.join(''));
  const target = fc
    .tuple(
      fc.constantFrom('/', '/rooms/', 'http://', '*', ''),
      pieces(...'/ // [ ] : @ % %00 %e0 %2f .. \\ ? # new health dist online.js __proto__ CFHJ2345'.split(' ')),
    )
    .map((parts) => parts.join(''));
  const header = fc
    .tuple(
      fc.constantFrom('X-Forwarded-For', 'Origin', 'Host', 'Accept-Encoding', 'If-None-Match', 'Range', 'Expect'),
      pieces(...'127.0.0.1 ::1 [ ] : , %eth0 99999 * br ;q= " bytes= - 100-continue'.split(' ')),
    )
    .map((parts) => parts.join(': '));
  const method = fc.constantFrom('GET', 'GET', 'GET', 'HEAD', 'POST', 'CONNECT', 'OPTIONS', 'PRI');
  const request = fc.record({
    method,
    target,
    headers: fc.array(header, { maxLength: 3 }),
    upgrades: fc.boolean(),
  });
  const survives = fc.asyncProperty(
    request,
    fc.uint8Array(),
    async ({ method, target, headers, upgrades }, then) => {
      await ask([`${method} ${target} HTTP/1.1`, ...headers, ...(upgrades ? UPGRADE : [])], then);
      assert.deepEqual([(await ask(['GET /health HTTP/1.1'])).status, host.log], [200, '']);
    },
  );
  await fc.assert(survives, { ...fuzzing(400), endOnFailure: true });
  assert.deepEqual([await players[0].move(ROLL), players[0].present], [undefined, [true, true]]);
});
