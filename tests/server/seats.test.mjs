import assert from 'node:assert/strict';
import { test } from 'node:test';
import { winsOf } from '../../src/games/sixes/wins.js';
import { bare, CODE, connect, open, playOn, ROLL, wait, YAHTZEE } from './support/bare-room.mjs';

const SIXES = { game: 'sixes-sevens', terms: { goal: 20 } };
const NEW_GAME = { type: 'NEW_GAME' };
const CHANCE = { type: 'SCORE', row: 'chance', column: 0 };

const guest = (name, hello = YAHTZEE) => connect(name, { ...hello, name, claimed: false });
const namesIn = (device) => device.view().seats.map(({ name }) => name);
const free = (device, seat, to) => device.send({ type: 'free-seat', seat, to }).reason;
const firstWatcher = (player) => player.view().watchers.latest[0].id;

for (const hello of [SIXES, YAHTZEE]) {
  test(`in ${hello.game} an arrival takes the seat of one who only looked in, who is then a new arrival`, () => {
    const red = connect('red', { ...hello, claimed: false }, true);
    guest('scanner', hello).disconnect();
    red.disconnect();
    const friend = guest('friend', hello);
    assert.deepEqual(namesIn(friend), [null, 'friend']);
    assert.equal(guest('scanner', hello).view().seat, hello === SIXES ? null : 2);
  });
}

for (const [how, act, isClaimed] of [
  ['typing a name', (blue) => blue.send({ type: 'name', name: 'blue' }), true],
  ['saying so in a later hello', () => connect('blue').disconnect(), true],
  ['a name from the page', (blue) => blue.send({ type: 'name', name: 'Blue', claimed: false }), false],
  ['a move that is declined', (blue) => blue.move(ROLL), false],
]) {
  test(`a seat is ${isClaimed ? '' : 'not '}claimed by ${how}`, () => {
    connect('red', YAHTZEE, true);
    const blue = guest('blue');
    act(blue);
    blue.disconnect();
    guest('blue').disconnect();
    bare.gateway.reset();
    assert.equal(guest('green').view().seat, isClaimed ? 2 : 1);
  });
}

test('a move claims a seat, and so does a store that does not say', () => {
  const [red, blue] = [connect('red', YAHTZEE, true), guest('blue')];
  guest('green');
  for (const event of [ROLL, CHANCE]) red.move(event);
  blue.move(ROLL);
  const claims = () => bare.store.load(CODE).seats.map(({ claimed }) => claimed);
  assert.deepEqual(claims(), [true, true, false]);
  bare.sql.write(`UPDATE rooms SET room = json_remove(room, '$.seats[2].claimed')`);
  assert.deepEqual(claims(), [true, true, true]);
});

test('nobody takes an unclaimed seat whose player is there, or after the first move', () => {
  const [red, blue] = [connect('red', YAHTZEE, true), guest('blue')];
  assert.equal(guest('green').view().seat, 2);
  red.move(ROLL);
  blue.disconnect();
  assert.equal(guest('gold').view().seat, null);
});

test('before the first move a player may free an away seat: an unclaimed one at once, a claimed one after a minute', () => {
  const [red, blue] = open();
  const green = guest('green');
  assert.deepEqual([free(red, 0), free(red, 1), free(red, 2), free(red, 3)], Array(4).fill('not-now'));
  for (const each of [blue, green]) each.disconnect();
  assert.equal(free(red, 2), undefined);
  wait(59_999, red);
  assert.equal(free(red, 1), 'not-now');
  wait(1, red);
  assert.deepEqual([free(red, 1), namesIn(red)], [undefined, [null]]);
});

test('during a game a seat is given and not freed, the game goes on, and the old secret holds nothing', () => {
  const [red, blue] = open();
  for (const event of [ROLL, CHANCE]) red.move(event);
  const [green, gold] = [guest('green'), guest('gold')];
  const { count, latest } = red.view().watchers;
  assert.deepEqual(
    [count, latest.map(({ name }) => name), green.view().watchers],
    [2, ['green', 'gold'], undefined],
  );
  blue.disconnect();
  assert.equal(free(red, 1, latest[1].id), 'not-now');
  wait(60_000, red, green, gold);
  assert.deepEqual(
    [free(green, 1, latest[0].id), free(red, 1), free(red, 1, 'nobody')],
    ['not-yours', 'not-now', 'not-now'],
  );

  free(red, 1, latest[1].id);
  assert.deepEqual([gold.view().seat, gold.view().record.game.moves.length, red.view().watchers.count], [1, 2, 1]);
  const back = connect('blue');
  assert.deepEqual([back.view().seat, back.move(ROLL).reason], [null, 'not-yours']);
  gold.move(ROLL);
  assert.equal(back.received.findLast(({ type }) => type === 'moved').seat, 1);
});

test('the players are sent a watcher’s name, and their leaving', () => {
  const [red] = open(SIXES);
  const green = guest('green', SIXES);
  green.send({ type: 'name', name: 'Green' });
  assert.equal(red.view().watchers.latest[0].name, 'Green');
  green.disconnect();
  assert.equal(red.view().watchers, undefined);
});

test('a seat that is given after a game is one in the next, and brings no wins', () => {
  const [red, blue] = open(SIXES);
  const green = guest('green', SIXES);
  playOn([red, blue]);
  blue.send({ type: 'leave' });
  free(red, 1, firstWatcher(red));
  const { seat, record } = green.view();
  assert.deepEqual([seat, record.phase, winsOf(record.tally.human)], [1, 'ready', [0, 0]]);
});

test('a watcher may start the next game once every player has left or been away a minute, and sits in it', () => {
  const [red, blue] = open(SIXES);
  const [green, gold, grey] = ['green', 'gold', 'grey'].map((name) => guest(name, SIXES));
  playOn([red, blue]);
  red.send({ type: 'leave' });
  assert.equal(grey.move(NEW_GAME).reason, 'not-yours');
  blue.disconnect();
  wait(59_999, green, gold, grey);
  assert.equal(grey.move(NEW_GAME).reason, 'not-yours');
  wait(1);
  assert.deepEqual([grey.move(NEW_GAME).record.phase, namesIn(gold)], ['ready', ['grey', 'green']]);
});

test('a watcher cannot end a game that its players have left unfinished', () => {
  const players = open();
  players[0].move(ROLL);
  for (const player of players) player.send({ type: 'leave' });
  assert.equal(guest('green').move(NEW_GAME).reason, 'not-yours');
});

test('the computer stands in at once for one who has left, and not for one who is only away', () => {
  const [red, blue] = open();
  red.move(ROLL);
  const standIn = { type: 'stand-in', seat: 0, hasLeft: true };
  red.disconnect();
  assert.equal(blue.send(standIn).reason, 'not-now');
  connect('red').send({ type: 'leave' });
  assert.deepEqual([blue.view().leaver, blue.send(standIn).event.type], [{ seat: 0, name: null }, 'SCORE']);
});

test('whoever comes back is sent once how many turns were played for them', () => {
  const [red, blue] = open();
  red.disconnect();
  wait(60_000, blue);
  blue.send({ type: 'stand-in', seat: 0 });
  for (const event of [ROLL, CHANCE]) blue.move(event);
  bare.gateway.reset();
  assert.deepEqual([connect('red').view().turnsMissed, connect('red').view().turnsMissed], [2, undefined]);
});

test('whoever comes back to the next game is sent how the last one ended, by the seats as they were', () => {
  const [red, blue] = [connect('red', { ...SIXES, name: 'Red' }, true), connect('blue', SIXES)];
  playOn([red, blue]);
  const { id, scores } = bare.store.load(CODE).hostedGame.result;
  blue.disconnect();
  red.move(NEW_GAME);
  red.send({ type: 'leave' });
  bare.gateway.reset();
  const { seat, lastGame } = connect('blue', SIXES).view();
  assert.deepEqual([seat, lastGame], [0, { id, scores, names: ['Red', null], seat: 1 }]);
  assert.ok(Math.max(...scores) >= 20);
});

test('once the next game is over too, nobody is sent the one before it', () => {
  const [red, blue] = open(SIXES);
  playOn([red, blue]);
  red.move(NEW_GAME);
  assert.ok(connect('blue', SIXES).view().lastGame);
  playOn([red, blue]);
  assert.equal(connect('blue', SIXES).view().lastGame, undefined);
});

test('with a class watching, a player who comes back in another browser can be given their seat', () => {
  const [red, blue] = open();
  red.move(ROLL);
  const pupils = Array.from({ length: 30 }, (_, count) => guest(`pupil ${count}`));
  blue.disconnect();
  wait(60_000, red, ...pupils);
  const back = guest('blue again');
  free(red, 1, red.view().watchers.latest.find(({ name }) => name === 'blue again').id);
  assert.equal(back.view().seat, 1);
});
