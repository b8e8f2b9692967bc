import assert from 'node:assert/strict';
import { test } from 'node:test';
import { webLink } from '../../src/core/options.ts';
import { findCode } from '../../src/features/online/client/find-code.ts';
import { routeOf } from '../../src/ui/sharing/page-link.ts';

const CODE = 'CFHJ2345';
const LINK = `https://example.org/games?game-room=${CODE}`;

test('a code is found in whatever is pasted with it', () => {
  for (const text of [
    ...[
      '.',
      ')',
      '>',
      '!',
      '%29',
      '%20come%20and%20play',
      ' come and play',
      ' 2 of us',
      '快来',
      '?utm_source=x',
    ].map((end) => LINK + end),
    `Ring 98765432 or open (${LINK}#/play).`,
    `https://example.org/?classroom=5B&game-room=${CODE}`,
    `https://example.org/?room=23456789&amp;game-room=${CODE}&p=98765432`,
    `https://example.org/embed.html?room=${CODE}`,
    `https://mail.example/?url=${encodeURIComponent(LINK)}&data=100%`,
    `\u202a${CODE}\u202c`,
    '\u2066cfhj 2345\u2069\u200f',
    'CFHJ\u00ad2345\ufeff',
    'The code is “cfhj-2345”.',
    'c f h j–2 3 4 5',
    'ＣＦＨＪ٢٣٤٥',
  ])
    assert.equal(findCode(text), CODE, text);
});

test('no code is made up of part of something else, or chosen from two', () => {
  for (const text of [
    '',
    'kitchen',
    'CFHJ234',
    'CFHJ23456',
    `${LINK}6`,
    `A${CODE}`,
    `${CODE} or 98765432`,
    '?game-room=&p=23456789',
  ])
    assert.equal(findCode(text), null, text);
});

test('a hash is a route only if it looks like one, and carries no values', () => {
  for (const [hash, route] of [
    ['#/games/dice', '#/games/dice'],
    ['#!/games?token=A', '#!/games'],
    ['#/access_token=B', ''],
    ['#/a&b', ''],
    ['#access_token=B', ''],
    ['#chapter', ''],
  ])
    assert.equal(routeOf(new URL(hash, LINK)), route, hash);
});

test('share-url takes a web address as people write it, and nothing else', () => {
  for (const [text, value] of [
    [' “https://example.org/?p=1” ', 'https://example.org/?p=1'],
    ['www.example.org/games', 'https://www.example.org/games'],
    ['games.html?p=1', 'games.html?p=1'],
    ['../games', '../games'],
    ['', null],
    ['javascript:alert(1)', undefined],
    ['file:///games.html', undefined],
    ['http://[', undefined],
  ])
    assert.equal(webLink.parse(text), value, text);
});
