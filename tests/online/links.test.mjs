// Where an invitation leads, and which room a page comes back to.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PLAYER } from '../support/daily.mjs';
import { part, until, untilSeat, untilText, useDevices } from '../support/online.mjs';
import { TAGS } from '../support/pages.mjs';

const { device, folder, host, newPage, url } = await useDevices();
const TOKENS = '?login_token=A#access_token=B';

const newRoom = async (tag) => (await (await device(tag)).evaluate('game.invite()')).room;
const roomOf = (page) => page.evaluate('game.updateComplete.then(() => game.room)');
const linkFrom = (page, tag = '#game') =>
  page.locator(tag).evaluate((game) => game.invite().then(({ room, url }) => url.replace(room, 'CODE')));
const untilSeated = (page, tag) => until(page, `document.querySelector('${tag}')?.game.online?.seat === 1`);
const isInView = (page, id) =>
  page.evaluate(
    `${id}.getBoundingClientRect().top >= -1 && ${id}.getBoundingClientRect().bottom <= innerHeight + 1`,
  );

async function sharedLink(frame) {
  await frame.evaluate(`document.querySelector('yahtzee-game').id = 'game'; ${PLAYER.replace(/<\/?script>/g, '')};
    navigator.share = ({ text }) => (window.sent = text); play()`);
  await frame.locator('[part~=share][aria-disabled=false]').evaluate((button) => button.click());
  return /^\w+:\/\/.*/m.exec(await frame.evaluate('sent'))?.[0];
}

const canonical = (href) => `<link rel="canonical" href="${href}">`;
for (const [query, attributes, more, link, warnings] of [
  [TOKENS, '', '', 'a.html?game-room=CODE', 1],
  ['#!/dice?token=B', '', '', 'a.html?game-room=CODE#!/dice', 0],
  ['?p=7&token=A#/dice', '', canonical('a.html?p=7#top'), 'a.html?p=7&game-room=CODE#/dice', 0],
  [TOKENS, '', canonical('b.html?p=7'), 'a.html?game-room=CODE', 1],
  [TOKENS, '', canonical('https://example.org/a.html'), 'a.html?game-room=CODE', 1],
  ['?token=A#/dice', 'share-url="b.html?p=1#play"', canonical('a.html?p=7'), 'b.html?p=1&game-room=CODE#play', 0],
]) {
  test(`from ${query} ${attributes} ${more}, an invitation leads to ${link}`, async () => {
    const page = await device('sixes-sevens', attributes, { at: 'a.html', query, more });
    const warned = [];
    page.on('console', (message) => message.type() === 'warning' && warned.push(message.text()));
    assert.deepEqual([await linkFrom(page), await linkFrom(page)], [url + link, url + link]);
    assert.deepEqual(
      warned.map((text) => /share-url/.test(text) && !/token/.test(text)),
      Array(warnings).fill(true),
    );
  });
}

test('the server’s own page passes on the game and its look, and nothing of its visitor', async () => {
  const page = await newPage();
  const kept = 'game=pig&goal=30&theme=dark&--game-accent=crimson&lang=de';
  await page.goto(
    `${host.url}?player-one=Red&${kept}&storage-key=mine&coach&share-url=https://example.org&login_token=A#/b`,
  );
  assert.equal(await linkFrom(page, 'sixes-sevens'), `${host.url}?${kept}&game-room=CODE`);
  await page.goto(`${host.url}?share-url=%2Fwelcome`);
  assert.equal(await linkFrom(page, 'sixes-sevens'), `${host.url}?share-url=%2Fwelcome&game-room=CODE`);
});

test('a frame’s result links to the page round it if asked, and to no stranger’s', async () => {
  const embed = `${host.url}embed.html?game=yahtzee&daily`;
  for (const [shareUrl, link] of [
    [`${url}puzzles`, `${url}puzzles`],
    ['https://example.org/', embed],
  ]) {
    const more = `<iframe src="${embed}&pace=instant&players=Red&share-url=${shareUrl}" height="600"></iframe>`;
    assert.equal(await sharedLink((await device('sixes-sevens', '', { more })).frames()[1]), link);
  }
});

test('from a saved page, an invitation leads to the server’s own, and a result has no link', async () => {
  const [page, guest] = [await newPage(), await newPage()];
  const file = join(folder, 'saved.html');
  const scripts = '<script src="dist/yahtzee-game.js"></script><script src="dist/online.js"></script>';
  writeFileSync(
    file,
    `${scripts}<yahtzee-game id="game" pace="instant" server="${host.url.replace('http', 'ws')}"></yahtzee-game>`,
  );
  await page.goto(pathToFileURL(file).href);
  const { room, url: link } = await page.evaluate('game.invite()');
  assert.equal(link, `${host.url}?game=yahtzee&game-room=${room}`);
  await guest.goto(link);
  await untilSeated(guest, 'yahtzee-game');
  await page.evaluate('game.daily = true');
  assert.equal(await sharedLink(page), undefined);
});

test('a link joins with what a chat has added, typed or followed, and when a script sets the address', async () => {
  const room = await newRoom('yahtzee-game');
  await untilSeat(await device('yahtzee-game', '', { query: `?classroom=5B&game-room=${room}).%20Come` }), 1);

  const pasting = await device('yahtzee-game');
  await part(pasting, 'online').click();
  await pasting.getByLabel('Have a code?').fill(`${url}?classroom=5B&game-room=${room} come and play`);
  await pasting.keyboard.press('Enter');
  await untilSeat(pasting, 2);

  const [popped, pushed] = [await device('yahtzee-game'), await device('yahtzee-game')];
  await popped.addInitScript('navigation = undefined');
  await popped.reload();
  const push = `history.pushState(null, '', '?game-room=${room}')`;
  await popped.evaluate(
    `game.updateComplete.then(() => { ${push}; dispatchEvent(new PopStateEvent('popstate')) })`,
  );
  await popped.locator('[part~=badge]').first().waitFor();
  await pushed.evaluate(push);
  await pushed.locator('[part~=badge]').first().waitFor();
});

test('a page comes back to its room with or without tracking, and another page or route does not', async () => {
  const page = await device('sixes-sevens', '', { at: 'b.html', query: '?p=1&utm_source=chat#/one' });
  const { room } = await page.evaluate('game.invite()');
  await untilSeat(page, 0);
  for (const [address, wanted] of [
    ['?p=1#/one', room],
    ['?fbclid=X&p=1#/one?tab=2', room],
    ['?p=2#/one', null],
    ['?p=1#/two', null],
    ['?p=1', null],
  ]) {
    await page.goto('about:blank');
    await page.goto(`${url}b.html${address}`);
    assert.equal(await roomOf(page), wanted, address);
  }
});

test('the room and the seat that the released script remembered are found', async () => {
  const scripts = ['released-sixes-sevens', 'released-online'];
  const earlier = await device('sixes-sevens', '', { at: 'c.html', query: '?p=1&fbclid=X#/one', scripts });
  const { room } = await earlier.evaluate('game.invite()');
  await untilSeat(earlier, 0);
  const page = await device('sixes-sevens', '', { at: 'c.html', query: '?p=1#/one', beside: earlier });
  await untilSeat(page, 0);
  await page.reload();
  assert.equal(await roomOf(page), room);
});

test('an invitation brings its game into view, and so does a code that is typed into the other game', async () => {
  const room = await newRoom('yahtzee-game');
  const layout = {
    more: '<sixes-sevens id="other" server="SERVER"></sixes-sevens><div style="height: 200vh"></div>',
    scripts: [...TAGS, 'online'],
  };
  const linked = await device('yahtzee-game', '', { ...layout, query: `?game-room=${room}` });
  await untilSeat(linked, 1);
  assert.ok(await isInView(linked, 'game'));

  const typed = await device('yahtzee-game', '', layout);
  await typed.locator('#other [part~=online]').click();
  await typed.getByLabel('Have a code?').fill(room);
  await typed.keyboard.press('Enter');
  await untilSeat(typed, 2);
  assert.deepEqual([await isInView(typed, 'game'), await typed.locator('#other [part~=panel]').count()], [true, 0]);
});

test('a code for the other game leads to it on the server’s page: by a link from another page, and at once from that', async () => {
  const page = await device('sixes-sevens', `room="${await newRoom('yahtzee-game')}"`);
  const [opened] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Open that game' }).click(),
  ]);
  await untilSeated(opened, 'yahtzee-game');

  await opened.goto(`${host.url}?game=yahtzee&rules=triple&lang=de&game-room=${await newRoom('sixes-sevens')}`);
  await opened.locator('sixes-sevens [part~=badge]', { hasText: 'Du' }).waitFor();
});

test('a guest whose first connection fails is offered another try', async () => {
  const room = await newRoom('sixes-sevens');
  const page = await device('sixes-sevens');
  page.proxy.cut('down');
  await page.evaluate(`game.room = '${room}'`);
  await untilText(page, 'panel', 'cannot be reached');
  assert.equal(await page.getByRole('button', { name: 'Invite someone' }).count(), 0);
  page.proxy.state = 'up';
  await page.getByRole('button', { name: 'Try again' }).click();
  await untilSeat(page, 1);
});

test('an address that names the other game’s room, or one that is gone, costs no seat in the present room', async () => {
  const layout = { more: '<yahtzee-game id="other" server="SERVER"></yahtzee-game>', scripts: [...TAGS, 'online'] };
  const page = await device('sixes-sevens', '', layout);
  const { room } = await page.evaluate('game.invite()');
  const friend = await device('sixes-sevens', `room="${room}"`);
  await untilSeat(friend, 1);
  const goTo = (code) => page.evaluate(`history.pushState(null, '', '?game-room=${code}')`);

  await goTo(await newRoom('yahtzee-game'));
  await untilSeated(page, 'yahtzee-game');
  await until(page, `game.game.online?.room === '${room}' && game.game.online.seat === 0`);

  await goTo('CCCCCCCC');
  await untilText(page, 'panel', 'no room');
  await page.locator('#game').getByLabel('Have a code?').press('Enter');
  await untilSeat(page, 0);
  assert.equal(await roomOf(page), room);
});
