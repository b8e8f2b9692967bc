// Whole games between separate browsers, and the ways into a room and out of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  errorsHeard,
  movesHeard,
  part,
  sharedGame,
  until,
  untilSeat,
  untilStatus,
  untilText,
  untilWon,
  useDevices,
} from '../support/online.mjs';
import { axeViolations, gameIn, TAGS, untilPhase } from '../support/pages.mjs';

const { device, pair, host, newPage, url } = await useDevices();
const NAME = { 'sixes-sevens': 'player-one', 'yahtzee-game': 'players' };
/** Three windows draw hundreds of moves, so they are small and still. */
const SMALL = { viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' };

for (const [tag, terms] of [
  ['sixes-sevens', 'goal="30"'],
  ['sixes-sevens', 'rules="pig" goal="30"'],
  ['sixes-sevens', 'rules="two-dice-pig" goal="30"'],
  ['yahtzee-game', 'rules="house"'],
  ['yahtzee-game', 'rules="triple"'],
]) {
  test(`<${tag} ${terms}> is played to its end by two, with a watcher, and all hear the same`, async () => {
    const inviter = await device(tag, `${terms} ${NAME[tag]}="Red" seed="a" opponent="computer" coach`, SMALL);
    const { room, url: link } = await inviter.evaluate('game.invite()');
    assert.equal(link, `${inviter.url()}?game-room=${room}`);
    const guest = await device(tag, `${NAME[tag]}="Red" start-at="1 2"`, {
      query: `?game-room=${room}`,
      scripts: ['online', tag],
      ...SMALL,
    });
    const players = [inviter, guest];
    for (const page of players) await until(page, 'game.game.online?.present[1]');
    await Promise.all(players.map((page) => page.evaluate('moveOnce()')));
    await until(inviter, 'heard.some(({ type }) => type === "roll")');
    const watcher = await device(tag, `room="${room.toLowerCase()}"`, SMALL);
    await untilStatus(watcher, 'connected');
    assert.deepEqual(await watcher.evaluate('[game.game.online.seat, moveOnce()]'), [null, false]);

    await Promise.all(players.map((page) => page.evaluate('playOn()')));
    for (const page of [...players, watcher]) await untilWon(page);
    const [game, moves] = [await sharedGame(inviter), await movesHeard(inviter)];
    assert.deepEqual(
      [game.names, game.coached, terms.includes(game.rules ?? game.goal)],
      [['Red', 'Red 2'], false, true],
    );
    assert.deepEqual(
      [await sharedGame(guest), await sharedGame(watcher), await movesHeard(guest)],
      [game, game, moves],
    );
    assert.deepEqual((await movesHeard(watcher)).slice(-3), moves.slice(-3));
    assert.deepEqual([await errorsHeard(inviter), await errorsHeard(guest)], [[], []]);
  });
}

test('each has their own result and review, and Play again keeps the room and its wins', async () => {
  const pages = (await pair('sixes-sevens', 'goal="25"')).slice(0, 2);
  await Promise.all(pages.map((page) => page.evaluate('playOn()')));
  for (const page of pages) await untilWon(page);
  const { winner, wins, online } = await gameIn(pages[0]);
  const [won, lost] = online.seat === winner ? pages : pages.toReversed();
  await untilText(won, 'status', 'You win!');
  await untilText(lost, 'status', `Player ${winner + 1} wins!`);
  await untilText(lost, 'last-turn', 'Better luck');
  for (const page of pages) {
    const others = await page.evaluate(
      'game.review().then(({ mistakes }) => mistakes.filter(({ player }) => player !== game.game.online.seat))',
    );
    assert.deepEqual(others, []);
  }

  await part(lost, 'review').dispatchEvent('click');
  await won.evaluate('game.resetWins(); game.newGame()');
  await untilPhase(won, ['ready']);
  assert.equal((await gameIn(lost)).phase, 'won', 'an open review is not taken away');
  await part(lost, 'close').click();
  await untilPhase(lost, ['ready']);
  assert.deepEqual([(await gameIn(lost)).wins, await sharedGame(lost)], [wins, await sharedGame(won)]);
});

test('in Yahtzee holds are seen live, any card can be read, and Undo takes back only one’s own row', async () => {
  const [mover, other] = await pair('yahtzee-game');
  assert.equal(await other.evaluate('game.roll()'), false);
  await mover.evaluate('game.roll()');
  await untilPhase(other, ['choosing']);
  await untilPhase(mover, ['choosing']);
  await untilText(other, 'status', 'Player 1 to play.');
  assert.match(await other.locator('[role=log]').textContent(), /Player 1 rolled/);
  await part(other, 'player').nth(1).click();
  await mover.evaluate('game.toggleHold(3)');
  await until(other, 'game.game.held[3]');
  assert.equal(await other.locator('.owner b').textContent(), 'Your card');
  assert.deepEqual(await other.evaluate('[game.toggleHold(0), game.score("chance")]'), [false, false]);

  await mover.evaluate('game.score("chance")');
  await until(other, 'game.game.active === 1');
  assert.deepEqual([await other.evaluate('game.undo()'), await mover.evaluate('game.undo()')], [false, true]);
  await until(other, 'game.game.active === 0 && game.game.totals[0] === 0');
});

for (const tag of TAGS) {
  test(`<${tag}> invites and joins by touch, with a typed code and name`, async () => {
    const phone = {
      viewport: { width: 360, height: 640 },
      hasTouch: true,
      permissions: ['clipboard-read', 'clipboard-write'],
    };
    const [inviter, guest] = [await device(tag, '', phone), await device(tag, '', phone)];
    await part(inviter, 'play-online').tap();
    await inviter.getByLabel('Your name').fill('<b>Red</b>');
    assert.equal(inviter.proxy.lines, 0, 'no request before there is a room');
    await inviter.getByRole('button', { name: 'Invite someone' }).last().dispatchEvent('click');
    await inviter.getByLabel('Your name').dispatchEvent('change');
    const code = await inviter.locator('.code').textContent();
    await inviter.getByRole('img', { name: 'QR code of the link' }).waitFor();
    await part(inviter, 'share').dispatchEvent('click');
    await inviter.getByText('The link is copied.').waitFor();
    assert.equal(
      await inviter.evaluate('navigator.clipboard.readText()'),
      `${inviter.url()}?game-room=${code.replace(' ', '')}`,
    );
    assert.deepEqual(await axeViolations(inviter, '#game'), []);

    await part(guest, 'online').tap();
    await guest.getByLabel('Have a code?').fill(` ${code.toLowerCase()} `);
    await guest.keyboard.press('Enter');
    await untilStatus(guest, 'connected');
    if (tag === 'yahtzee-game') await guest.getByRole('button', { name: 'Continue' }).tap();
    await guest.getByRole('button', { name: 'Add your name' }).dispatchEvent('click');
    await guest.locator('#name:focus').waitFor();
    await guest.keyboard.type('Blue');
    await guest.keyboard.press('Enter');
    await part(guest, 'panel').waitFor({ state: 'detached' });
    assert.equal((await gameIn(guest)).phase, 'ready');
    await until(inviter, 'game.game.names.join() === "<b>Red</b>,Blue"');
    assert.equal(
      await part(inviter, 'panel').count(),
      tag === 'yahtzee-game' ? 1 : 0,
      'the invitation closes once the seats are full',
    );
  });

  test(`<${tag}> returns to its room until Leave, and then the local game is as it was`, async () => {
    const inviter = await device(tag);
    const { room } = await inviter.evaluate('game.invite()');
    await untilStatus(inviter, 'connected');
    await inviter.reload();
    await untilStatus(inviter, 'connected');
    assert.deepEqual((await gameIn(inviter)).online, {
      room,
      seat: 0,
      status: 'connected',
      present: [true, false],
    });
    assert.equal(await inviter.evaluate('game.roll()'), false, 'nobody plays alone');

    for (const key of ['', 'storage-key="k"']) {
      const guest = await device(tag, `${key} starter="one"`);
      await guest.evaluate('game.rollDie = () => 2; game.roll()');
      await untilPhase(guest, ['choosing']);
      const [local, stored] = await guest.evaluate('[game.game, localStorage.k]');
      await guest.evaluate(`history.replaceState(null, '', '?a&game-room=${room}#b'); game.room = '${room}'`);
      await until(inviter, 'game.game.online.present[1]');
      await untilStatus(guest, 'connected');
      await assert.rejects(guest.evaluate('game.load(game.save())'), /in a room/);
      await part(guest, 'online').click();
      await part(guest, 'leave').dispatchEvent('click');
      assert.deepEqual(
        await guest.evaluate('[game.game, localStorage.k, game.room, location.search + location.hash]'),
        [local, stored, null, '?a#b'],
      );
      await untilText(inviter, 'badge', 'Free seat');
    }
    await inviter.evaluate('game.removeAttribute("room")');
    await until(inviter, '!game.game.online');
    await inviter.reload();
    assert.equal(await inviter.evaluate('game.updateComplete.then(() => game.room)'), null);
  });
}

test('one’s own link, in another tab, is the same seat and says so', async () => {
  const inviter = await device('sixes-sevens');
  const { room } = await inviter.evaluate('game.invite()');
  const tab = await device('sixes-sevens', '', { beside: inviter, query: `?game-room=${room}` });
  await untilText(tab, 'last-turn', 'the same seat');
  assert.deepEqual((await gameIn(tab)).online, { room, seat: 0, status: 'connected', present: [true, false] });
  await inviter.evaluate('game.room = null');
  await until(tab, '!game.game.online');
  await tab.evaluate('game.updateComplete');
  assert.doesNotMatch(await part(tab, 'last-turn').textContent(), /the same seat/);
});

for (const tag of TAGS) {
  test(`<${tag}> tells a watcher who is given a seat at the next game`, async () => {
    const [stayer, leaver, room] = await pair(tag, tag === 'sixes-sevens' ? 'goal="25"' : '');
    await stayer.evaluate('game.roll()');
    await until(stayer, 'heard.some(({ type }) => type === "roll")');
    const watcher = await device(tag, `room="${room}"`);
    await untilText(watcher, 'play-online', 'You are watching');
    await Promise.all([stayer, leaver].map((page) => page.evaluate('playOn()')));
    await untilWon(stayer);
    await leaver.evaluate('game.room = null');
    await until(stayer, 'game.game.online.present.includes(false)');
    await stayer.evaluate('game.newGame()');
    await untilText(watcher, 'last-turn', 'You have a seat now');
    assert.match(await watcher.locator('[role=log]').textContent(), /You have a seat now/);
    assert.doesNotMatch(await stayer.locator('[role=log]').textContent(), /You have a seat now/);
  });
}

test('a link is taken by the page’s first game of the room’s kind, and the others say nothing', async () => {
  const { room } = await (await device('yahtzee-game')).evaluate('game.invite()');
  const more =
    '<sixes-sevens id="a" server="SERVER"></sixes-sevens><yahtzee-game></yahtzee-game><yahtzee-game id="b" server="SERVER"></yahtzee-game>';
  const page = await device('yahtzee-game', '', {
    more,
    scripts: [...TAGS, 'online'],
    query: `?game-room=${room}`,
  });
  await until(page, 'b.game.online?.seat === 1 && !a.game.online');
  assert.deepEqual(
    [await page.evaluate('game.room'), await errorsHeard(page), await page.locator('[part~=panel]').count()],
    [null, [], 0],
  );
});

test('each failure gets a plain message and an event, and leaves the local game alone', async () => {
  const { room } = await (await device('yahtzee-game')).evaluate('game.invite()');
  const page = await device('sixes-sevens', 'starter="one"');
  await page.evaluate('game.rollDie = () => 2; game.roll()');
  await untilPhase(page, ['choosing']);
  const local = await gameIn(page);
  const tooOld = JSON.stringify({ type: 'refused', reason: 'old-server', message: 'Too old.' });
  await page.routeWebSocket(/old/, (socket) => socket.onMessage(() => socket.send(tooOld)));
  for (const [act, code, words] of [
    ['game.room = "kitchen"', 'room', 'That is not a room code.'],
    ['game.room = "ABCD EF0O"', 'room', 'There is no room with that code.'],
    ['game.room = "CCCC-CCCC"', 'room', 'There is no room with that code.'],
    [`game.room = "${room}"`, 'room', 'That room is for another game.'],
    [() => (page.proxy.cut('down'), page.evaluate('game.room = "CCCCCCCC"')), 'network', 'cannot be reached'],
    ['heard.length = 0; game.server = "http://["; game.invite().catch(() => {})', 'network', 'cannot be reached'],
  ]) {
    await page.evaluate('heard.length = 0');
    await (typeof act === 'string' ? page.evaluate(act) : act());
    await until(page, 'heard.some(({ type }) => type === "online-error")');
    await untilText(page, 'panel', words);
    assert.deepEqual([(await errorsHeard(page)).map((error) => error.code), await gameIn(page)], [[code], local]);
  }
  await page.reload();
  await assert.rejects(page.evaluate('game.server = "/old"; game.invite()'), /Too old/);
  await untilText(page, 'panel', 'The game server is too old');
});

test('without online.js the game plays, and says what is missing', async () => {
  const page = await device('yahtzee-game', '', { scripts: ['yahtzee-game'], query: '?game-room=CCCCCCCC' });
  await untilText(page, 'last-turn', 'online.js has not loaded');
  assert.deepEqual(
    (await errorsHeard(page)).map(({ code }) => code),
    ['network'],
  );
  await assert.rejects(page.evaluate('game.invite()'), /online\.js/);
  await part(page, 'online').click();
  await untilText(page, 'panel', 'online.js has not loaded');
  assert.deepEqual([await page.evaluate('game.roll()'), page.proxy.lines], [true, 0]);
});

test('a word about online play does not use up the warning that the game is not being saved', async () => {
  const page = await device('yahtzee-game', 'storage-key="kept"', { scripts: ['yahtzee-game'] });
  await assert.rejects(page.evaluate('game.invite()'), /online\.js/);
  await page.evaluate('Storage.prototype.setItem = () => { throw new Error("Full"); }; game.roll()');
  await page.locator('[role=log]').filter({ hasText: 'This game is not being saved' }).waitFor();
});

test('the server’s own page plays online, and embed.html takes no server from its address', async () => {
  const [inviter, guest, embedded] = [await newPage(), await newPage(), await newPage()];
  const game = (page, act) => page.locator('yahtzee-game').evaluate(act);
  await inviter.goto(`${host.url}?game=yahtzee`);
  await guest.goto((await game(inviter, (element) => element.invite())).url);
  await until(guest, 'document.querySelector("yahtzee-game").game.online?.seat === 1');
  await embedded.goto(`${url}dist/embed.html?game=yahtzee&server=${host.url}`);
  assert.equal(await game(embedded, (element) => element.server), null);
});

test('a dead link does not take a player out of their next room', async () => {
  const page = await device('sixes-sevens', '', { query: '?game-room=CCCCCCCC' });
  await untilText(page, 'panel', 'There is no room');
  const { room } = await page.evaluate('game.invite()');
  await untilStatus(page, 'connected');
  await page.reload();
  await untilStatus(page, 'connected');
  assert.equal(await page.evaluate('game.room'), room);
});

test('in Yahtzee a look at a card ends with one’s own move', async () => {
  const [mover] = await pair('yahtzee-game');
  await part(mover, 'player').nth(1).click();
  await mover.evaluate('game.roll()');
  await untilPhase(mover, ['choosing']);
  await mover.evaluate('game.score("chance")');
  assert.equal(await mover.locator('.owner b').textContent(), 'Your card');
});

test('a room ignores real dice, and a device sends none', async () => {
  const red = await device('yahtzee-game', 'real-dice');
  const { room } = await red.evaluate('game.invite()');
  const blue = await device('yahtzee-game', `real-dice room="${room}"`);
  await untilSeat(blue, 1);
  await red.evaluate(() => {
    const { send } = WebSocket.prototype;
    window.sent = [];
    WebSocket.prototype.send = function (text) {
      window.sent.push(text);
      send.call(this, text);
    };
  });
  await until(red, 'game.roll([6, 6, 6, 6, 6])');
  await until(blue, 'game.game.dice');
  const moves = (await red.evaluate('sent')).filter((text) => text.includes('ROLL'));
  assert.deepEqual([moves.length, /dice|6,6/.test(moves[0]), (await gameIn(red)).realDice], [1, false, undefined]);
});
