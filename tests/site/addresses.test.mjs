import assert from 'node:assert/strict';
import { test } from 'node:test';

globalThis.location = new URL('https://site.example/base/build.html');
const { reachOf, readCopy, readFolder } = await import('../../demo/addresses.ts');

test('a folder’s address is read as people type it', () => {
  for (const text of [
    'example.org/games',
    ' “https://example.org/games/” ',
    'HTTPS://EXAMPLE.ORG/games',
    '//example.org/games',
    'example.org/games/sixes-sevens.js',
    'example.org/games/index.php',
    'https://example.org/games/embed.html?game=pig#top',
    'ｅｘａｍｐｌｅ．ｏｒｇ/games',
  ])
    assert.equal(readFolder(text), 'https://example.org/games/', text);
  for (const host of ['localhost:8067', '127.0.0.1:8067', '192.168.1.5:8067', 'kitchen:8067', '[::1]:8067'])
    assert.equal(readFolder(host), `http://${host}/`);
});

test('what is no address, could be a folder or a file, or has a password is refused', () => {
  for (const text of [
    'games',
    'my games',
    'www.example,org',
    'games.html',
    'ftp://example.org',
    'javascript:alert(1)',
    'https://me:secret@example.org',
    'C:\\games',
    'https://',
    'https//example.org',
  ])
    assert.deepEqual([readFolder(text), readCopy(text)], [null, null], text);
});

test('one’s own copy may be a folder of the page’s site', () => {
  assert.deepEqual(['.', './', '../games', '/games/sixes-sevens.js'].map(readCopy), [
    './',
    './',
    '../games/',
    '/games/',
  ]);
});

test('an address says who cannot reach it', () => {
  for (const host of ['localhost', '127.0.0.1:8067', '[::1]', 'a.localhost'])
    assert.match(reachOf(`http://${host}/`), /this computer alone/);
  for (const host of ['192.168.0.2', '10.1.2.3', 'den.local'])
    assert.match(reachOf(`http://${host}/`), /your own network/);
  assert.match(reachOf('http://example.org/'), /does not use https/);
  assert.deepEqual(['https://example.org/', 'https://127.example.org/', './'].map(reachOf), ['', '', '']);
});
