// Games over lines that are slow, cut or silently stalled.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { CHROME_ARGS } from '../../scripts/lib/browsers.mjs';
import { ensureProgram } from '../../scripts/lib/programs.mjs';
import {
  errorsHeard,
  movesHeard,
  part,
  sharedGame,
  until,
  untilStatus,
  untilText,
  useDevices,
} from '../support/online.mjs';
import { gameIn, TAGS, untilPhase } from '../support/pages.mjs';

const { device, pair, host, url } = await useDevices();
const rollsIn = async (page) => (await movesHeard(page)).filter(({ type }) => type === 'roll').length;
const movesIn = (page) => page.evaluate('game.save().game.moves.length');
const showAgain = (page) =>
  page.evaluate('document.dispatchEvent(new Event("visibilitychange", { bubbles: true }))');

for (const tag of TAGS) {
  test(`<${tag}> ends the same for both, over a slow line that is cut again and again`, async () => {
    const pages = (await pair(tag, 'goal="40"')).slice(0, 2);
    for (const page of pages) {
      page.proxy.delay = 5;
      let rolls = 0;
      await page.exposeFunction('cut', () => rolls++ % 5 === 1 && page.proxy.cut());
      await page.evaluate('game.addEventListener("game-roll", () => cut())');
    }
    await Promise.all(pages.map((page) => page.evaluate('playOn()')));
    for (const page of pages)
      await until(page, 'game.game.online.present.every(Boolean) && game.game.online.status === "connected"');
    const game = await sharedGame(pages[0]);
    await pages[1].reload();
    await untilStatus(pages[1], 'connected');
    assert.deepEqual([game.phase, await sharedGame(pages[1])], ['won', game]);
    assert.ok(pages[0].proxy.lines + pages[1].proxy.lines > 4);
  });
}

test('a press shows at once on a stalled line, which is noticed by both, and the move is then made once', async () => {
  const [mover, other] = await pair('yahtzee-game');
  mover.proxy.stall();
  assert.deepEqual(await mover.evaluate('[game.roll(), game.game.phase, game.game.dice, game.roll()]'), [
    true,
    'rolling',
    null,
    false,
  ]);
  await untilText(mover, 'status', 'No connection.');
  await untilText(other, 'status', 'Player 1 is away.');
  await untilText(other, 'badge', 'Away');
  assert.equal(await rollsIn(other), 0);
  mover.proxy.cut();
  await showAgain(mover);
  for (const page of [mover, other]) await untilPhase(page, ['choosing']);
  assert.deepEqual(
    [await rollsIn(mover), await rollsIn(other), await sharedGame(mover)],
    [1, 1, await sharedGame(other)],
  );
});

test('a move whose answer is lost is not made twice, and a page that is shown again checks its line', async () => {
  const [mover, other] = await pair('yahtzee-game');
  mover.proxy.stall('down');
  await mover.evaluate('game.roll()');
  await untilPhase(other, ['choosing']);
  mover.proxy.state = 'up';
  await showAgain(mover);
  await untilPhase(mover, ['choosing']);
  assert.deepEqual([await movesIn(mover), await sharedGame(mover)], [1, await sharedGame(other)]);
});

test('moves that had not reached the server outlast a reload', async () => {
  const [mover, other] = await pair('yahtzee-game');
  await mover.evaluate('game.roll()');
  await untilPhase(mover, ['choosing']);
  mover.proxy.stall();
  await mover.evaluate('game.toggleHold(1); game.score("chance")');
  mover.proxy.state = 'up';
  await mover.reload();
  for (const page of [mover, other]) await until(page, 'game.game.active === 1');
  assert.deepEqual([await movesIn(other), await sharedGame(mover)], [2, await sharedGame(other)]);
});

test('a paused device sends nothing, and then shows every move that it was there for', async () => {
  const [mover, other] = await pair('yahtzee-game');
  await other.evaluate('game.paused = true');
  await mover.evaluate('game.roll()');
  await untilPhase(mover, ['choosing']);
  await mover.evaluate('game.score("chance")');
  await until(mover, 'heard.some(({ type }) => type === "score")');
  assert.deepEqual(await other.evaluate('[game.game.phase, game.roll(), (game.paused = false)]'), [
    'ready',
    false,
    false,
  ]);
  await until(other, 'game.game.active === 1');
  assert.deepEqual(await movesHeard(other), await movesHeard(mover));
});

test('a seat in a room outlasts a server that is down, and there is a way to leave meanwhile', async () => {
  const [page] = await pair('sixes-sevens');
  page.proxy.cut('down');
  await page.reload();
  await untilStatus(page, 'offline');
  assert.deepEqual(
    (await errorsHeard(page)).map(({ code }) => code),
    ['network'],
  );
  assert.equal(await part(page, 'score').first().isVisible(), false, 'no score is made up');
  await part(page, 'play-online').click();
  await part(page, 'leave').dispatchEvent('click');
  assert.deepEqual(await page.evaluate('[game.game.online, game.game.opponent]'), [undefined, 'computer']);
});

test('after a minute away the computer may stand in, until the player returns, and the server may restart', async () => {
  const [away, other] = await pair('yahtzee-game');
  away.proxy.cut('down');
  await untilText(other, 'status', 'Player 1 is away.');
  const offer = other.getByRole('button', { name: 'Let the computer play' });
  assert.equal(await offer.count(), 0);
  await host.restart(61_000);
  await offer.click();
  await until(other, 'game.game.active === 1');
  await untilText(other, 'badge', 'Computer');
  assert.equal((await movesHeard(other)).at(-1).type, 'score');

  away.proxy.state = 'up';
  await showAgain(away);
  await until(other, 'game.game.online.present[0]');
  await other.evaluate('game.roll()');
  await untilPhase(other, ['choosing']);
  await other.evaluate('game.score("chance")');
  await untilText(away, 'status', 'Your turn.');
  assert.equal(Object.keys((await gameIn(away)).cards[0][0]).length, 1);
});

test('Back brings a page out of the cache, in its seat, with what it missed', async (t) => {
  const inviter = await device('yahtzee-game');
  const { url: link } = await inviter.evaluate('game.invite()');
  // Playwright turns the cache off.
  const browser = await puppeteer.launch({ executablePath: await ensureProgram('chromium'), args: CHROME_ARGS });
  t.after(() => browser.close());
  const guest = await browser.newPage();
  await guest.goto(link);
  await guest.waitForFunction('game.game.online?.seat === 1');
  await guest.evaluate("addEventListener('pageshow', ({ persisted }) => (window.cached = persisted))");
  await guest.goto(`${url}dist/embed.html`);
  await untilText(inviter, 'badge', 'Away');
  await inviter.evaluate('game.roll()');
  await untilPhase(inviter, ['choosing']);
  await guest.goBack();
  await guest.waitForFunction('game.game.dice');
  assert.deepEqual(await guest.evaluate('[cached, game.game.online.seat, game.game.dice]'), [
    true,
    1,
    (await gameIn(inviter)).dice,
  ]);
});

test('a seat that was left while offline is freed when the line is back, and the code is offered as the way in', async () => {
  const [other, leaver, room] = await pair('yahtzee-game');
  leaver.proxy.cut('down');
  await untilStatus(leaver, 'offline');
  await leaver.evaluate('game.room = null');
  leaver.proxy.state = 'up';
  await untilText(other, 'badge', 'Free seat');
  await part(leaver, 'online').click();
  assert.equal((await leaver.getByLabel('Have a code?').inputValue()).replace(' ', ''), room);
});
