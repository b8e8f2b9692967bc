// Who gets a seat, and what the players are told of each other.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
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

const { device, pair, host } = await useDevices();
const press = (page, name) => page.getByRole('button', { name }).dispatchEvent('click');
const lastTurn = (page) => part(page, 'last-turn').textContent();
const untilAway = (page, seat) => until(page, `!game.game.online.present[${seat}]`);

async function invite(tag, attributes) {
  const inviter = await device(tag, attributes);
  const { room } = await inviter.evaluate('game.invite()');
  return [inviter, (more = '') => device(tag, more, { query: `?game-room=${room}` })];
}

/** Plays one turn of Yahtzee. */
async function score(page, row) {
  await until(page, 'game.game.active === game.game.online.seat && game.roll()');
  await until(page, `game.score('${row}')`);
}

for (const tag of TAGS) {
  test(`<${tag}>: a friend who closes one browser and opens another has the seat, unless a name was typed`, async () => {
    const [inviter, guest] = await invite(tag);
    const chatApp = await guest('player-one="Blue" players="Blue"');
    await untilSeat(chatApp, 1);
    await chatApp.close();
    await untilAway(inviter, 1);
    const browser = await guest();
    await untilSeat(browser, 1);

    await press(browser, 'Add your name');
    assert.equal(await browser.getByRole('img', { name: 'QR code of the link' }).count(), 0);
    // Safari ends a composition first, and marks its Enter only by the code.
    await browser.locator('#name:focus').dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
    await browser.locator('#name:focus').fill('Blue');
    await browser.keyboard.press('Enter');
    await until(inviter, 'game.game.names[1] === "Blue"');
    await browser.close();
    await untilAway(inviter, 1);
    await untilSeat(await guest(), tag === 'yahtzee-game' ? 2 : null);
  });

  test(`<${tag}>: the released scripts play a whole game against today’s`, async () => {
    const earlier = await device(tag, 'goal="25"', { scripts: [`released-${tag}`, 'released-online'] });
    const { room } = await earlier.evaluate('game.invite()');
    const pages = [earlier, await device(tag, `room="${room}"`)];
    for (const page of pages) await until(page, 'game.game.online?.present[1]');
    await Promise.all(pages.map((page) => page.evaluate('moveOnce()')));
    await until(earlier, 'heard.some(({ type }) => type === "roll")');
    await untilSeat(await device(tag, `room="${room}"`), null);
    await Promise.all(pages.map((page) => page.evaluate('playOn()')));
    for (const page of pages) await untilWon(page);
    assert.deepEqual(await sharedGame(earlier), await sharedGame(pages[1]));
  });
}

test('a friend whose second browser came too soon is seen to wait, and is given the seat', async () => {
  const [inviter, guest] = await invite('sixes-sevens');
  const chatApp = await guest();
  await untilSeat(chatApp, 1);
  const browser = await guest('player-one="Blue"');
  await untilText(inviter, 'last-turn', 'Blue is waiting for a seat.');
  chatApp.proxy.cut('down');
  await untilText(browser, 'last-turn', 'Ask a player to give you the empty seat.');
  await press(browser, 'You are watching');
  await untilText(browser, 'invitation', 'There is no seat for you now');
  await press(browser, 'Continue');
  await press(inviter, 'Give the seat…');
  assert.deepEqual(await axeViolations(inviter, '#game'), []);
  await press(inviter, 'Give the seat to Blue');
  await untilSeat(browser, 1);
  chatApp.proxy.state = 'up';
  await untilText(chatApp, 'last-turn', 'You lost your seat while you were away.');
});

test('in Yahtzee a ghost’s seat can be freed, the first roll is warned of, and a guest gets the instructions', async () => {
  const [inviter, guest] = await invite('yahtzee-game');
  const ghost = await guest();
  await untilSeat(ghost, 1);
  const friend = await guest();
  await untilSeat(friend, 2);
  await ghost.close();
  await untilText(inviter, 'last-turn', 'Player 2 is away.');
  await press(inviter, 'Free the seat…');
  await press(inviter, /^Free the seat$/);
  await untilSeat(friend, 1);
  await untilText(inviter, 'last-turn', 'Anyone who comes after the first roll can only watch.');
  await score(inviter, 'chance');
  await until(friend, 'game.roll()');
  await untilText(friend, 'last-turn', 'Press a die to hold it.');
});

test('a claimed seat is kept for a minute, which is counted down, and can then be given in mid-game', async () => {
  const [away, other, room] = await pair('yahtzee-game');
  await away.evaluate('game.roll()');
  await untilPhase(other, ['choosing']);
  await away.close();
  await untilText(other, 'last-turn', /In \d+ seconds the computer may play for Player 1\./);
  const first = await lastTurn(other);
  await part(other, 'last-turn').filter({ hasNotText: first }).waitFor();
  assert.equal(await other.locator('[role=log] p', { hasText: 'seconds' }).count(), 1);

  const watcher = await device('yahtzee-game', `room="${room}"`);
  await press(other, 'Give the seat…');
  await untilText(other, 'panel', /Their seat is kept for \d+ more seconds\./);
  assert.ok(await other.getByRole('button', { name: 'Give the seat to Watcher 1' }).isDisabled());
  await host.restart(60_000);
  await untilText(other, 'play-online', 'Give the seat…');
  await other.getByRole('button', { name: 'Give the seat…' }).click();
  await other
    .getByRole('button', { name: 'Give the seat to Watcher 1' })
    .and(other.locator(':not([aria-disabled])'))
    .dispatchEvent('click');
  await untilSeat(watcher, 0);
  await until(watcher, 'game.score("chance")');
});

test('a leaver is named, the computer may play at once, and on returning they hear what it did', async () => {
  const [stayer, leaver, room] = await pair('yahtzee-game');
  await stayer.evaluate('game.roll()');
  await untilPhase(leaver, ['choosing']);
  await leaver.evaluate('game.room = null');
  await untilText(stayer, 'last-turn', 'Player 2 has left.');
  await untilText(stayer, 'badge', 'Left');
  await until(stayer, 'game.score("chance")');
  await press(stayer, 'Let the computer play');
  await score(stayer, 'ones');
  await until(stayer, 'Object.keys(game.game.cards[1][0]).length === 2');

  await leaver.evaluate(`game.room = '${room}'`);
  await untilText(leaver, 'last-turn', /The computer played 2 turns for you\.\s+You scored/);
  await score(stayer, 'twos');
  await until(leaver, 'game.roll()');
  await untilPhase(leaver, ['choosing']);
  assert.doesNotMatch(await lastTurn(leaver), /computer played/);
});

test('a leaver whose seat has been given away is told so on returning', async () => {
  const [stayer, leaver, room] = await pair('yahtzee-game');
  await score(stayer, 'chance');
  const watcher = await device('yahtzee-game', `room="${room}"`);
  await untilSeat(watcher, null);
  await leaver.evaluate('game.room = null');
  await press(stayer, 'Give the seat…');
  await press(stayer, 'Give the seat to Watcher 1');
  await untilSeat(watcher, 1);
  await leaver.evaluate(`game.room = '${room}'`);
  await untilText(leaver, 'last-turn', 'You lost your seat while you were away.');
});

test('the result of a game that ended while one was away is told, once, and not to one who saw it', async () => {
  // At this goal the stand-in banks its first turn, so it cannot win the next game before its player is back.
  const [away, other] = await pair('sixes-sevens', 'goal="50"');
  away.proxy.cut('down');
  await untilText(other, 'badge', 'Away');
  await host.restart(60_000);
  await press(other, 'Let the computer play');
  await other.evaluate('playOn()');
  const { scores, winner, online } = await gameIn(other);
  await until(other, '(game.newGame(), game.game.phase !== "won")');
  away.proxy.state = 'up';
  const words =
    winner === online.seat
      ? `Player ${winner + 1} won the last game with ${scores[winner]} points.`
      : `You won the last game with ${scores[winner]} points.`;
  await untilText(away, 'last-turn', words);
  for (const page of [away, other]) {
    await page.reload();
    await untilStatus(page, 'connected');
    assert.doesNotMatch(await lastTurn(page), /last game/);
  }
});

test('when both players have left a finished game, a watcher starts the next, and sits in it', async () => {
  const [one, two, room] = await pair('sixes-sevens', 'goal="10"');
  const watcher = await device('sixes-sevens', `room="${room}"`);
  await Promise.all([one, two].map((page) => page.evaluate('playOn()')));
  await untilPhase(watcher, ['won']);
  assert.ok(await part(watcher, 'new-game').isDisabled());
  for (const page of [one, two]) await page.evaluate('game.room = null');
  await untilText(watcher, 'last-turn', 'You can start the next game.');
  await press(watcher, 'Play again');
  await untilSeat(watcher, 0);
});

test('the remark about tabs leaves the last turn in view, and goes when that seat moves in any tab', async () => {
  const [mover, other, room] = await pair('yahtzee-game');
  await score(mover, 'chance');
  const tab = await device('yahtzee-game', '', { beside: other, query: `?game-room=${room}` });
  await untilText(tab, 'last-turn', /the same seat in every tab\.\s+Player 1 scored/);
  await until(other, 'game.roll()');
  await untilPhase(tab, ['choosing']);
  assert.doesNotMatch(await lastTurn(tab), /same seat/);
});

test('a hidden tab’s title shows when it is one’s turn, and is then the page’s own again', async () => {
  const [mover, other] = await pair('yahtzee-game');
  const hide = (hidden) =>
    other.evaluate(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'))`);
  await other.evaluate('document.title = "Games"');
  await hide(true);
  assert.equal(await other.title(), 'Games');
  await score(mover, 'chance');
  await until(other, 'document.title === "● Your turn. Games"');
  await hide(false);
  assert.equal(await other.title(), 'Games');
});

test('a roll is not made on dice other than those that the player saw held', async () => {
  const [mover, other, room] = await pair('yahtzee-game');
  await until(mover, 'game.roll()');
  await untilPhase(mover, ['choosing']);
  // The same seat in another browser, with a line of its own.
  const twin = await device('yahtzee-game');
  const stored = await mover.evaluate('Object.entries(localStorage).find(([key]) => key.includes(".seat."))[1]');
  await twin.evaluate(
    ([key, text]) => (localStorage[key] = text),
    [`sixes-sevens.online.seat.${new URL(twin.proxy.url).host}/${room}`, stored],
  );
  await twin.evaluate(`game.room = '${room}'`);
  await untilSeat(twin, 0);

  mover.proxy.stall();
  assert.ok(await mover.evaluate('game.toggleHold(0) && game.roll()'));
  await twin.evaluate('game.toggleHold(4)');
  await until(other, 'game.game.held[4]');
  mover.proxy.cut();
  await until(mover, 'game.game.phase === "choosing" && game.game.held[4] && game.toggleHold(1)');
  await until(other, 'game.game.held[1]');
  assert.equal((await gameIn(other)).rollsLeft, 2);
});

test('a device that waits for another’s move leaves the room in peace for half a minute at a time', async () => {
  const [, waiting] = await pair('yahtzee-game');
  const sentAfter = (seconds) =>
    waiting.evaluate(async (later) => {
      const [{ now }, { send }, sent] = [Date, WebSocket.prototype, []];
      Date.now = () => now() + later * 1000;
      // A page that is shown again pings at once, and anything that follows is sent as the pong is heard.
      await new Promise((answered) => {
        WebSocket.prototype.send = function (text) {
          sent.push(text);
          this.addEventListener('message', answered);
          send.call(this, text);
        };
        dispatchEvent(new Event('online'));
      });
      WebSocket.prototype.send = send;
      return sent.filter((text) => text !== 'ping');
    }, seconds);
  assert.deepEqual([await sentAfter(30), await sentAfter(4)], [['{"type":"check"}'], []]);
});
