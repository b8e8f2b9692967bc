// Every test here runs against both hosts.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { readJson, readText } from '../../scripts/lib/project.mjs';
import { MAX_NAME, NEW_ROOM, PING, readCode, STAND_IN_AFTER_MS } from '../../src/features/online/protocol.js';
import { DAY_MS, ROOM_LIMITS } from '../../src/server/limits.js';
import { winsOf } from '../../src/games/sixes/wins.js';
import { assertSameConversation } from './support/conversation.mjs';
import { Device, gather, inStep, invite, join, play, ROLL } from './support/device.mjs';
import { NodeHost, WorkerHost } from './support/hosts.mjs';

const YAHTZEE = { game: 'yahtzee-game' };
const CHANCE = { type: 'SCORE', row: 'chance', column: 0 };
const NEW_GAME = { type: 'NEW_GAME' };
const LEAVE = { type: 'leave' };
const NO_SUCH_ROOM = 'CCCCCCCC';

const winsIn = ({ state }) => winsOf(state.tally.human);
const namesIn = ({ seats }) => seats.map(({ name }) => name);

for (const Host of [NodeHost, WorkerHost]) {
  describe(Host.name, () => {
    const host = new Host();
    before(() => host.start());
    after(() => host.stop());

    for (const [game, terms, count] of [
      ['sixes-sevens', { rules: 'sixes-sevens', goal: 30 }, 2],
      ['sixes-sevens', { rules: 'pig', goal: 40 }, 2],
      ['sixes-sevens', { rules: 'two-dice-pig', goal: 25 }, 2],
      ['yahtzee-game', { rules: 'official' }, 6],
      ['yahtzee-game', { rules: 'house' }, 2],
      ['yahtzee-game', { rules: 'triple' }, 2],
    ]) {
      test(`${count} devices play ${terms.rules} to the end, and their charts agree with the stored room`, async () => {
        const players = await gather(host.url, count, { game, terms });
        assert.deepEqual(
          players.map(({ seat }) => seat),
          [...players.keys()],
        );
        await play(players);
        await host.restart();
        const latecomer = await join(host.url, players[0].room, { game });
        const { phase, game: played } = latecomer.state;
        assert.deepEqual(
          [phase, played.rules, played.goal, played.seats.length],
          ['won', terms.rules, terms.goal, count],
        );
        for (const player of players) assert.deepEqual(player.record, latecomer.record);
      });
    }

    test("the room's terms hold, and nothing else that a device asks for", async () => {
      const first = await invite(host.url, { terms: { goal: 75, seed: 'known', opponent: 'computer' } });
      const { game } = (await join(host.url, first.room, { terms: { rules: 'pig', goal: 5 } })).state;
      assert.deepEqual(
        [game.rules, game.goal, game.opponent, game.stream.seed],
        ['sixes-sevens', 75, 'human', null],
      );
    });

    test('no game begins with one player', async () => {
      assert.equal(await (await invite(host.url, YAHTZEE)).move(ROLL), 'not-now');
    });

    test("a move for another's seat, out of turn, repeated or malformed changes nothing", async () => {
      const [first, second] = await gather(host.url, 2, YAHTZEE);
      const roll = { type: 'move', number: first.number + 1, event: ROLL };
      assert.equal(await second.objectionTo({ ...roll, seat: 0 }), 'not-yours');
      assert.equal(await first.objectionTo(roll), undefined);
      const watcher = await join(host.url, first.room, YAHTZEE);
      await first.ask();
      const [{ record, number }, from] = [watcher, watcher.heard.length];
      const next = (event) => ({ type: 'move', number: number + 1, event });

      assert.deepEqual(await first.ask(roll), [{ type: 'declined', reason: 'out-of-date', number }]);
      assert.equal(await first.objectionTo({ ...roll, number: number + 2 }), 'out-of-date');
      for (const event of [ROLL, NEW_GAME]) assert.equal(await watcher.move(event), 'not-yours');
      for (const event of [NEW_GAME, { type: 'PASS' }, { type: 'UNDO' }, { type: 'HOLD', index: 5 }])
        assert.equal(await first.move(event), 'not-now', event.type);
      assert.equal(await first.move({ ...CHANCE, row: '__proto__' }), 'not-now');
      assert.equal(await first.objectionTo({ ...first.hello, secret: second.hello.secret }), 'not-now');
      for (const message of [
        ...['', '{', 'null', '[]', '7', { type: 'chat' }, { type: 'move' }, { type: 'name', name: 7 }],
        ...['LOAD', 'UPDATE', 'STEP', 'xstate.stop'].map((type) => next({ type })),
        ...[null, { type: 'HOLD', index: '1' }, { type: 'SCORE', row: ['chance'], column: 0 }].map(next),
        { ...next(ROLL), number: `${number + 1}` },
        { type: 'stand-in', seat: 'length' },
      ])
        assert.equal(await first.objectionTo(message), 'malformed', JSON.stringify(message));

      await watcher.ask();
      assert.deepEqual(
        watcher.heard.slice(from).filter(({ type }) => type !== 'declined'),
        [],
      );
      assert.deepEqual((await watcher.again()).record, record);
    });

    test('the server draws the dice and the starter', async () => {
      const [faces, starters] = [new Set(), new Set()];
      // By chance, this fails less than once in 10^11 runs.
      for (let rooms = 0; rooms < 200 && (faces.size < 6 || starters.size < 2); rooms++) {
        const mover = (await gather(host.url, 2)).find(({ isToMove }) => isToMove);
        const cheat = { type: 'move', number: mover.number + 1, event: { ...ROLL, dice: [5, 5] }, dice: [5, 5] };
        const [{ event, dice }] = await mover.ask(cheat);
        assert.deepEqual(event, ROLL);
        starters.add(mover.seat);
        for (const face of dice) faces.add(face);
      }
      assert.deepEqual([[...faces].sort(), starters.size], [[1, 2, 3, 4, 5, 6], 2]);
    });

    test("holds are seen live, and Undo takes back only one's own row, until the next roll", async () => {
      const [first, second] = await gather(host.url, 2, YAHTZEE);
      for (const event of [ROLL, { type: 'HOLD', index: 3 }]) await first.move(event);
      await second.ask();
      assert.deepEqual(second.state.game.held, [false, false, false, true, false]);
      await first.move(CHANCE);
      assert.equal(await second.move({ type: 'UNDO' }), 'not-yours');
      assert.equal(await first.move({ type: 'UNDO' }), undefined);
      assert.ok(first.isToMove);
      await first.move(CHANCE);
      await second.move(ROLL);
      assert.equal(await first.move({ type: 'UNDO' }), 'not-yours');
    });

    test("tabs share a seat, which is away only when all have gone, and nobody is sent another's secret", async () => {
      const [first, second] = await gather(host.url, 2, YAHTZEE);
      const tab = await first.again();
      assert.deepEqual([tab.seat, tab.seats.length], [0, 2]);
      const roll = { type: 'move', number: tab.number + 1, event: ROLL };
      const reasons = await Promise.all([first, tab].map((each) => each.objectionTo(roll)));
      assert.deepEqual(reasons.sort(), ['out-of-date', undefined]);

      first.socket.close();
      await first.until(() => first.isClosed);
      await second.ask();
      assert.deepEqual(second.present, [true, true]);
      tab.cut();
      await second.until(() => !second.present[0]);
      const back = await first.again();
      await second.until(() => second.present[0]);
      assert.deepEqual([back.seat, back.number, back.record], [0, roll.number, second.record]);
      const heard = JSON.stringify([first, second, tab, back].map((each) => each.heard));
      for (const { hello } of [first, second]) assert.ok(!heard.includes(hello.secret));
    });

    test('whoever finds no free seat, or a game under way, watches', async () => {
      assert.equal((await gather(host.url, 3)).at(-1).seat, null);
      assert.equal((await gather(host.url, 7, YAHTZEE)).at(-1).seat, null);
      const [first] = await gather(host.url, 2, YAHTZEE);
      await first.move(ROLL);
      const watcher = await join(host.url, first.room, YAHTZEE);
      await first.move(CHANCE);
      await watcher.ask();
      assert.deepEqual([watcher.seat, watcher.record], [null, first.record]);
    });

    test('names stay text, are cut between characters, and can be typed later', async () => {
      const odd = `<img src=x onerror=alert(1)>, "Red"'); --`;
      const first = await invite(host.url, { ...YAHTZEE, name: ` ${odd} ` });
      const second = await join(host.url, first.room, YAHTZEE);
      assert.deepEqual([namesIn(second), second.state.game.seats.length], [[odd, null], 2]);
      await first.move(ROLL);
      await second.ask({ type: 'name', name: `a${'🎲'.repeat(100)}` });
      await first.ask();
      assert.equal(namesIn(first)[1], `a${'🎲'.repeat(MAX_NAME / 2 - 1)}`);
      await second.ask({ type: 'name', name: ' ' });
      for (const name of ['Blue', 'Green']) await join(host.url, first.room, { ...second.hello, name });
      await first.ask();
      assert.deepEqual(namesIn(first), [odd, 'Blue']);
    });

    test('leaving before the first move frees the seat, for every tab, and a watcher takes it', async () => {
      const [first, second, watcher] = await gather(host.url, 3);
      const tab = await first.again();
      await watcher.ask({ type: 'name', name: 'Green' });
      await first.ask(LEAVE);
      await tab.until(() => tab.isClosed);
      await inStep([second, watcher]);
      assert.deepEqual([first.refusal.reason, tab.refusal.reason], ['left', 'left']);
      assert.deepEqual([second.seat, watcher.seat, namesIn(second)], [0, 1, [null, 'Green']]);
    });

    test('leaving after the first move is being away, until the next game', async () => {
      const [first, second, third] = await gather(host.url, 3, YAHTZEE);
      await first.move(ROLL);
      await second.ask(LEAVE);
      await first.ask();
      assert.deepEqual(first.present, [true, false, true]);
      const back = await second.again();
      await play([first, back, third]);
      await first.ask(LEAVE);
      assert.equal(await third.move(NEW_GAME), undefined);
      assert.deepEqual([third.seat, third.seats.length, third.state.game.seats.length], [1, 2, 2]);
    });

    test('a seat that was only looked in on goes to the next to come, after a restart too, and one can be given', async () => {
      const guest = { ...YAHTZEE, claimed: false };
      const inviter = await invite(host.url, guest);
      const scanner = await join(host.url, inviter.room, guest);
      await host.restart();
      const friend = await join(host.url, inviter.room, guest);
      const back = await inviter.again(host.url);
      assert.deepEqual([friend.seat, back.seat, back.seats.length], [1, 0, 2]);

      await back.move(ROLL);
      const watcher = await scanner.again(host.url);
      friend.cut();
      await back.until(() => !back.present[1]);
      const [{ id }] = back.heard.at(-1).watchers.latest;
      assert.equal(await back.objectionTo({ type: 'free-seat', seat: 1, to: id }), undefined);
      await watcher.ask();
      assert.deepEqual([watcher.seat, watcher.record], [1, back.record]);
      assert.equal((await friend.again()).seat, null);
    });

    test('play again keeps the terms and the wins, is done once, and gives a newcomer no wins', async () => {
      const players = await gather(host.url, 3, { terms: { rules: 'pig', goal: 6 } });
      const [first, second, watcher] = players;
      await play(players);
      const [wins, { id }] = [winsIn(first), first.state.game];
      const again = { type: 'move', number: first.number + 1, event: NEW_GAME };
      assert.equal(await watcher.objectionTo(again), 'not-yours');
      assert.deepEqual(
        [await second.objectionTo(again), await first.objectionTo(again)],
        [undefined, 'out-of-date'],
      );
      const { phase, game } = first.state;
      assert.deepEqual([phase, game.rules, game.goal, game.id === id], ['ready', 'pig', 6, false]);
      assert.deepEqual([winsIn(first), wins[0] + wins[1]], [wins, 1]);
      await second.ask(LEAVE);
      await watcher.ask();
      assert.deepEqual([watcher.seat, winsIn(watcher)], [1, [0, 0]]);
    });

    test('medium stands in after a minute, if a player asks, and until the seat has its player back', async () => {
      const [first, second, third] = await gather(host.url, 3, YAHTZEE);
      const standIn = (seat) => ({ type: 'stand-in', seat });
      await first.move(ROLL);
      for (const player of [first, third]) player.cut();
      await second.until(() => !second.present[0] && !second.present[2]);
      await host.restart(STAND_IN_AFTER_MS);
      const [waiting, watcher] = [await second.again(host.url), await join(host.url, first.room, YAHTZEE)];
      assert.ok(waiting.seats[0].awayFor >= STAND_IN_AFTER_MS);
      assert.equal(await watcher.objectionTo(standIn(0)), 'not-yours');
      for (const seat of [1, 2, 3]) assert.equal(await waiting.objectionTo(standIn(seat)), 'not-now');

      await waiting.ask(standIn(0));
      assert.ok(waiting.isToMove && waiting.seats[0].standIn);
      assert.equal(await waiting.objectionTo(standIn(1)), 'not-now');
      for (const event of [ROLL, CHANCE]) await waiting.move(event);
      await waiting.ask(standIn(2));
      const rowsWritten = () => waiting.state.game.board.sheets.map(({ cards }) => Object.keys(cards[0]).length);
      assert.deepEqual(rowsWritten(), [2, 1, 1]);

      const back = await first.again(host.url);
      for (const event of [ROLL, { ...CHANCE, row: 'ones' }]) await waiting.move(event);
      await play([waiting, back], () => back.isToMove);
      assert.deepEqual([back.seats[0].standIn, rowsWritten()], [false, [2, 2, 2]]);
    });

    test('a room is deleted after 30 idle days, counted from its last move', async () => {
      const [first] = await gather(host.url, 2, YAHTZEE);
      const comeBackAfter = async (days) => {
        await host.restart(days * DAY_MS);
        await host.expire(first.room);
        return first.again(host.url);
      };
      assert.equal(await (await comeBackAfter(29.9)).move(ROLL), undefined);
      assert.equal((await comeBackAfter(29.9)).state.phase, 'choosing');
      assert.equal((await comeBackAfter(30.1)).refusal.reason, 'no-room');
    });

    test('a code is read in any case, and each way of not getting in has its reason', async () => {
      const { room, hello } = await invite(host.url);
      assert.equal(readCode(room), room);
      assert.equal((await join(host.url, room.toLowerCase())).seat, 1);
      for (const [code, changes, reason] of [
        [NO_SUCH_ROOM, {}, 'no-room'],
        ['nonsense', {}, 'no-room'],
        [room, YAHTZEE, 'other-game'],
        [room, { version: 2, secret: { of: 'another shape' } }, 'old-server'],
        [NEW_ROOM, { game: 'backgammon' }, 'old-server'],
        [NEW_ROOM, { terms: { rules: 'hog' } }, 'old-server'],
        [NEW_ROOM, { terms: { goal: 1001 } }, 'old-server'],
        [room, { secret: 'short' }, 'malformed'],
        [room, { ...hello, type: 'leave' }, 'malformed'],
      ]) {
        const { heard, isClosed } = await join(host.url, code, changes);
        assert.deepEqual([heard.map((each) => each.reason), isClosed], [[reason], true], JSON.stringify(changes));
      }
    });

    test('a message too large, or a flood of them, closes that connection and no other', async () => {
      const [first, second, third] = await gather(host.url, 3, YAHTZEE);
      await first.ask({ type: 'name', name: 'x'.repeat(ROOM_LIMITS.messageSize) });
      await second.ask(...Array(ROOM_LIMITS.messageBurst - 100).fill({ type: 'check' }));
      assert.deepEqual([first.isClosed, second.isClosed], [true, false]);
      await second.ask(...Array(ROOM_LIMITS.messageBurst * 2).fill({ type: 'check' }));
      await third.until(() => !third.present[0] && !third.present[1]);
      assert.deepEqual([second.refusal.reason, namesIn(third)[0]], ['busy', null]);
    });

    test('past the limits on watchers and on tabs, a player still gets back in', async () => {
      const [first, second] = await gather(host.url, 2);
      const refusalsOf = async (count, connect) =>
        (await Promise.all(Array.from({ length: count }, connect))).flatMap(({ refusal }) => refusal?.reason ?? []);
      assert.deepEqual(await refusalsOf(ROOM_LIMITS.watchers + 1, () => join(host.url, first.room)), ['busy']);
      assert.deepEqual(await refusalsOf(ROOM_LIMITS.connectionsPerSeat, () => first.again()), ['busy']);
      assert.equal((await second.again()).seat, 1);
    });

    test('a connection that falls silent, or never says hello, is found out, and one that pings is not', async () => {
      const [first, second] = await gather(host.url, 2);
      const nameless = new Device(host.url, first.room, null);
      second.fallSilent();
      const checking = setInterval(() => first.send({ type: 'check' }), 500).unref();
      const pinging = await first.again();
      await first.until(() => !first.present[1]);
      await Promise.all([second, nameless].map((each) => each.until(() => each.isClosed)));
      clearInterval(checking);
      const { pongs } = pinging;
      pinging.send(PING);
      await pinging.until(() => pinging.pongs > pongs + 2);
      await pinging.ask({ type: 'check' });
      assert.deepEqual([pinging.isClosed, pinging.present], [false, [true, false]]);
    });

    test('a script of version 1 is still understood and answered', () =>
      assertSameConversation(host.url, readJson('tests/fixtures/conversation-v1.json')));

    test('it serves dist/, and at / the page with itself as the server', async () => {
      const get = (path) => fetch(host.url + path);
      const page = await get('?game=yahtzee');
      assert.match(page.headers.get('content-type'), /^text\/html/);
      assert.ok((await page.text()).includes('<main data-server=".">'));
      assert.ok((await (await get('embed.html')).text()) === readText('dist/embed.html'));
      for (const path of ['locales/de.js', 'dist/locales/de.js'])
        assert.equal(await (await get(path)).text(), readText('dist/locales/de.js'));
      for (const path of ['nothing.js', '..%2fpackage.json', 'locales/']) assert.equal((await get(path)).ok, false);
    });

    test('the page and the files are revalidated, and /health answers', async () => {
      for (const path of ['', 'online.js']) {
        const headers = { 'if-none-match': (await fetch(host.url + path)).headers.get('etag') };
        assert.equal((await fetch(host.url + path, { headers, cache: 'force-cache' })).status, 304, path);
      }
      const health = await fetch(`${host.url}health`);
      assert.deepEqual([health.status, health.headers.get('cache-control')], [200, 'no-store']);
    });

    test('with origins, only those sites and its own page may use it', async () => {
      const from = async (origin) => (await invite(host.url, {}, { origin })).refusal?.reason;
      assert.equal(await from('https://other.example'), undefined);
      await host.stop();
      await host.start({ origins: ['https://one.example', 'HTTPS://Two.example/games/'] });
      for (const origin of ['https://one.example', 'https://two.example', new URL(host.url).origin])
        assert.equal(await from(origin), undefined, origin);
      for (const origin of ['https://other.example', 'http://one.example', 'null', undefined])
        assert.equal(await from(origin), 'origin', origin);
    });
  });
}
