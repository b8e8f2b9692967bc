// The room with no host.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hash } from '../../src/core/dice.js';
import { CODE_SIGNS, readCode, roomAddress } from '../../src/features/online/protocol.js';
import { positionOf } from '../../src/features/online/seating.js';
import { DAY_MS, ROOM_LIMITS } from '../../src/server/limits.js';
import { routeConnection } from '../../src/server/routes.js';
import { yahtzeeMachine } from '../../src/games/yahtzee/machine.js';
import { bare, CODE, connect, everythingStored, open, ROLL, YAHTZEE } from './support/bare-room.mjs';

test('a code is read as people type it', () => {
  for (const text of ['cfhj 2345', ' CFHJ-2345\n', 'c f h j–2 3 4 5', 'ＣＦＨＪ２３４５', 'CFHJ٢٣٤٥'])
    assert.equal(readCode(text), CODE, text);
  for (const text of ['', 'CFHJ234', 'CFHJ23456', 'AFHJ2345', 'lobby']) assert.equal(readCode(text), null, text);
});

test("a room's address keeps the server's path", () => {
  for (const [server, address] of [
    ['https://example.org', 'wss://example.org/rooms/new'],
    ['http://example.org:8067/play/?lang=de#top', 'ws://example.org:8067/play/rooms/new'],
    ['wss://example.org/play', 'wss://example.org/play/rooms/new'],
  ])
    assert.equal(roomAddress(new URL(server), 'new'), address);
});

test('a connection is dead after eight silent seconds', () => {
  const [red, blue] = open();
  bare.now += 8000;
  red.send({ type: 'check' });
  assert.equal(blue.isClosed, false);
  bare.now += 1;
  assert.deepEqual([red.send({ type: 'check' }).seats[1].awayFor, blue.isClosed, red.isClosed], [0, true, false]);
});

test('whoever arrives is sent who is really there', () => {
  open();
  bare.now += 8001;
  assert.deepEqual(
    connect('green').received[0].seats.map(({ awayFor }) => awayFor),
    [0, 0, null],
  );
});

test('the minute is a whole one, and begins again after a return', () => {
  const [red, blue] = open();
  const askAfter = (ms) => {
    bare.now += ms;
    return blue.send({ type: 'stand-in', seat: 0 });
  };
  red.disconnect();
  assert.equal(askAfter(59_999).reason, 'not-now');
  connect('red').disconnect();
  assert.equal(askAfter(59_999).reason, 'not-now');
  assert.equal(askAfter(1).event.type, 'SCORE');
});

test('in Pig, the stand-in rolls and passes as medium does', (t) => {
  // Every random byte is 2, so every die is a three, and the first seat starts.
  t.mock.method(crypto, 'getRandomValues', (bytes) => bytes.fill(2));
  const [red, blue] = open({ game: 'sixes-sevens', terms: { rules: 'pig', goal: 100 } });
  red.disconnect();
  bare.now += 60_000;
  blue.send({ type: 'stand-in', seat: 0 });
  assert.deepEqual(
    blue.received.flatMap(({ event }) => event?.type ?? []),
    [...Array(7).fill('ROLL'), 'PASS'],
  );
});

for (const rules of ['official', 'house', 'triple']) {
  test(`in ${rules} Yahtzee, the stand-in takes over with all five dice held, and fills the card`, (t) => {
    let draws = 0;
    t.mock.method(crypto, 'getRandomValues', (words) => words.map(() => hash(`${rules} ${draws++}`)));
    const [red, blue] = open({ ...YAHTZEE, terms: { rules } });
    red.move(ROLL);
    for (let index = 0; index < 5; index++) red.move({ type: 'HOLD', index });
    red.disconnect();
    bare.now += 60_000;
    blue.send({ type: 'stand-in', seat: 0 });
    // Loading replays the stand-in's moves, and refuses any that the rules do not allow.
    for (let { hostedGame } = bare.store.load(CODE); !hostedGame.isOver; { hostedGame } = bare.store.load(CODE))
      for (const event of hostedGame.mediumPresses()) assert.equal(blue.move(event).type, 'moved');
    const rows = blue.received.filter(({ seat, event }) => seat === 0 && event?.type === 'SCORE');
    assert.equal(rows.length, rules === 'triple' ? 39 : 13);
  });
}

test('a player is told which moves a stand-in made, also after a restart, and nobody else is', () => {
  const [red, blue] = open();
  const playTurn = (player, row) =>
    [ROLL, { type: 'SCORE', row, column: 0 }].forEach((event) => player.move(event));
  const moves = () => bare.store.load(CODE).hostedGame.movesKept;
  playTurn(red, 'ones');
  playTurn(blue, 'ones');
  red.disconnect();
  bare.now += 60_000;
  blue.send({ type: 'stand-in', seat: 0 });
  playTurn(blue, 'twos');
  const spans = [[4, moves()]];
  bare.gateway.reset();
  const [back] = connect('red').received;
  assert.deepEqual(back.absences, { game: back.record.id, spans });
  assert.equal(connect('blue').received[0].absences, undefined);
});

test('stand-ins do not play on in an empty room', () => {
  const [red, blue] = open();
  const green = connect('green');
  for (const each of [red, blue]) each.disconnect();
  bare.now += 60_000;
  for (const seat of [0, 1]) green.send({ type: 'stand-in', seat });
  const { hostedGame, seats, number } = bare.store.load(CODE);
  bare.store.save(CODE, { hostedGame, seats: seats.map((seat) => ({ ...seat, standIn: true })), number });
  bare.gateway.reset();
  assert.deepEqual(
    connect('watcher').received.map((message) => [message.type, message.number]),
    [['room', number]],
  );
});

test('a code that is drawn twice does not replace the first room', () => {
  open();
  bare.gateway.reset();
  const stored = everythingStored();
  assert.equal(connect('green', YAHTZEE, true).received[0].reason, 'busy');
  assert.deepEqual(everythingStored(), stored);
});

test('however long a game is, fewer than a hundred moves wait to be replayed', () => {
  const [red] = open();
  red.move(ROLL);
  for (let holds = 0; holds < 251; holds++) red.move({ type: 'HOLD', index: 0 });
  const { hostedGame, number } = bare.store.load(CODE);
  assert.deepEqual([everythingStored()[1].length, number, hostedGame.record.game.held], [54, 254, 1]);
});

test('a move keeps a room from being idle, and an idle room leaves nothing behind', () => {
  const [red] = open();
  bare.now += 20 * DAY_MS;
  red.move(ROLL);
  bare.now += 30 * DAY_MS - 1;
  assert.deepEqual(bare.store.deleteIdle(), []);
  bare.now += 1;
  assert.deepEqual([bare.store.deleteIdle(), everythingStored()], [[CODE], [[], []]]);
});

for (const [change, reason, words] of [
  [`UPDATE rooms SET room = substr(room, 9)`, 'damaged', /JSON/],
  [`UPDATE rooms SET room = json_set(room, '$.seats[1].secret', 7)`, 'damaged', /room\.seats\[1\]\.secret/],
  [`UPDATE rooms SET room = json_set(room, '$.record.tag', 'chess')`, 'damaged', /room\.record\.tag/],
  [`UPDATE rooms SET room = json_set(room, '$.record.game.held', 99)`, 'damaged', /record\.game\.held/],
  [`UPDATE rooms SET room = json_set(room, '$.record.game.opponent', 'computer')`, 'damaged', /between people/],
  [`DELETE FROM moves WHERE number = 4`, 'damaged', /moves\[4\] must be the next move/],
  [`UPDATE moves SET move = '{"event":{"type":"UNDO"}}'`, 'damaged', /moves\[3\] .* rules allow/],
  [`UPDATE moves SET move = json_remove(move, '$.dice')`, 'damaged', /moves\[3\] must be stored with its dice/],
  [`UPDATE rooms SET room = json_set(room, '$.version', 2)`, 'old-server', /newer server/],
  [`UPDATE rooms SET room = json_set(room, '$.record.version', 99)`, 'old-server', /newer server/],
]) {
  test(`a room is refused, and left as it is, after ${change}`, () => {
    const [red] = open();
    for (const event of [ROLL, { type: 'HOLD', index: 0 }, ROLL]) red.move(event);
    bare.gateway.reset();
    bare.sql.write(change);
    const stored = everythingStored();
    const [refusal] = connect('red').received;
    assert.equal(refusal.reason, reason);
    assert.match(refusal.message, words);
    assert.deepEqual(everythingStored(), stored);
  });
}

test('a fault in the chart is logged, sends the move to nobody, and the room comes back as it was stored', (t) => {
  const [red, blue] = open();
  const { number } = red.move(ROLL);
  const broken = t.mock.method(yahtzeeMachine, 'transition', () => assert.fail('A broken chart'));
  red.move(ROLL);
  broken.mock.restore();
  assert.deepEqual([red.isClosed, blue.isClosed, blue.received.at(-1).number], [true, true, number]);
  assert.equal(bare.logged.calls[0].arguments[1].message, 'A broken chart');
  assert.equal(connect('red').move(ROLL).number, number + 1);
});

test('a connection that has been closed is ignored', () => {
  const [red, blue] = open();
  red.disconnect();
  red.move(ROLL);
  assert.equal(blue.received.at(-1).type, 'room');
});

test('a code that spells something nasty is drawn again', (t) => {
  const draws = ['2KKK2345', '2345FCK2', CODE];
  const draw = () => [...draws.shift()].map((sign) => CODE_SIGNS.indexOf(sign));
  t.mock.method(crypto, 'getRandomValues', draw);
  assert.equal(routeConnection({ path: '/rooms/new' }, []).code, CODE);
});

test('a roll is declined if the hold before it was', () => {
  const [red] = open();
  const tab = connect('red');
  const { number } = red.move(ROLL);
  const holding = (die) => positionOf({ history: [{}], held: [0, 1, 2, 3, 4].map((each) => each === die) });
  tab.move({ type: 'HOLD', index: 4 });
  red.send({ type: 'move', number: number + 1, event: { type: 'HOLD', index: 0 }, position: holding(null) });
  const roll = { type: 'move', number: number + 2, event: ROLL };
  assert.equal(red.send({ ...roll, position: holding(0) }).reason, 'out-of-date');
  assert.equal(red.send({ ...roll, position: holding(4) }).type, 'moved');
});

test('a rename counts for as many messages as its room makes it cost', (t) => {
  t.mock.method(performance, 'now', () => 0);
  const renamesTaken = (player) => {
    let count = 0;
    while (player.send({ type: 'name', name: `${count}` }).type === 'room') count++;
    assert.equal(player.received.at(-1).reason, 'busy');
    return count;
  };
  const [red, blue] = open();
  assert.ok(renamesTaken(red) > ROOM_LIMITS.messageBurst - 10);
  blue.disconnect();
  const player = connect('red');
  player.move(ROLL);
  for (let count = 0; count < ROOM_LIMITS.watchers; count++) connect(`watcher ${count}`);
  assert.ok(renamesTaken(player) < 100);
});
